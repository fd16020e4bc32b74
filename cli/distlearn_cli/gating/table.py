"""From the text of a pyproject.toml to its checks. Every error is found before one is run."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from distlearn import InputError
from distlearn_cli.gating.command_lines import CommandLine, command_line, require_among
from distlearn_proofs import Outcome
from distlearn_proofs.registry import CHECKS

_OWN_KEYS = ("name", "property", "arguments", "expect")
_EXPECTATIONS = (Outcome.HOLDS, Outcome.PROVED, Outcome.REFUTED)


@dataclass(frozen=True)
class GatedCheck:
    """One entry of the table."""

    name: str
    expected: Outcome
    line: CommandLine


def parse_checks(text: str) -> list[GatedCheck]:
    """The checks, in the file's order. There is at least one, and no two have one name."""
    found: dict[str, GatedCheck] = {}
    for number, entry in enumerate(_entries(text), start=1):
        name = entry.get("name")
        if not (isinstance(name, str) and name.strip()):
            raise InputError(f'check {number} needs a name, as in name = "sums are unambiguous"')
        if name in found:
            raise InputError(f"two checks are named {name!r}")
        with naming_check(name):
            found[name] = _check(name, entry)
    return list(found.values())


def select(listed: Collection[GatedCheck], names: Collection[str]) -> list[GatedCheck]:
    """The checks with those names or, if there are no names, all of them."""
    for name in names:
        require_among(name, [check.name for check in listed], "check")
    return [check for check in listed if check.name in names or not names]


@contextmanager
def naming_check(name: str) -> Iterator[None]:
    """Say which check an error is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"check {name!r}: {error}") from None


def _entries(text: str) -> list[dict[str, object]]:
    try:
        tools = tomllib.loads(text).get("tool")
    except ValueError as error:
        raise InputError(f"malformed TOML: {error}") from None
    except RecursionError:
        raise InputError("the TOML is nested too deeply") from None
    table = tools.get("distlearn") if isinstance(tools, dict) else None
    mend = "begin each check with the line [[tool.distlearn.checks]]"
    if not isinstance(table, dict):
        raise InputError(f"there is no [tool.distlearn] table; {mend}")
    if unknown := [key for key in table if key != "checks"]:
        raise InputError(f"[tool.distlearn] takes no key {unknown[0]!r}; {mend}")
    entries = table.get("checks")
    if not (entries and isinstance(entries, list) and all(isinstance(e, dict) for e in entries)):
        raise InputError(f"[tool.distlearn] has no list of checks; {mend}")
    return entries


def _check(name: str, entry: Mapping[str, object]) -> GatedCheck:
    if "property" not in entry:
        raise InputError(f"it needs a property, one of {', '.join(CHECKS)}")
    property_name = require_among(entry["property"], list(CHECKS), "property")
    expected = entry.get("expect", Outcome.HOLDS)
    if expected == Outcome.UNKNOWN:
        raise InputError("unknown is never a pass, so it cannot be expected")
    outcome = Outcome(require_among(expected, _EXPECTATIONS, "verdict"))
    arguments = entry.get("arguments", [])
    if isinstance(arguments, str):
        arguments = [arguments]
    if not (isinstance(arguments, list) and all(isinstance(each, str) for each in arguments)):
        raise InputError('arguments is a list of strings, as in arguments = ["grammar.cfg"]')
    options = {key: value for key, value in entry.items() if key not in _OWN_KEYS}
    return GatedCheck(name, outcome, command_line(property_name, arguments, options, _OWN_KEYS))
