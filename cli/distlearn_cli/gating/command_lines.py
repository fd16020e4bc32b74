"""Turning the keys of a table into a `distlearn check` command line."""

import shlex
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING

import typer
from typer.core import TyperOption

from distlearn import InputError
from distlearn.work import deadline
from distlearn_cli.arguments.checking import outcomes_of
from distlearn_cli.arguments.learner_flags import DEFAULT_LEARNER, learner_flags
from distlearn_cli.checks.group import check_group
from distlearn_cli.output.files import STANDARD
from distlearn_proofs import Outcome

if TYPE_CHECKING:
    from typer._click.core import Command

_THE_GATES_OWN = ("as_json", "output")


@dataclass(frozen=True)
class CommandLine:
    """`distlearn check PROPERTY WORDS...`, which the subcommand's parser has accepted."""

    property: str
    words: tuple[str, ...]

    def run(self, *options: str) -> set[Outcome]:
        """Run it in this process, and return the outcomes of the verdicts that it reached."""
        command = _command(self.property)
        with command.make_context(self.property, [*options, *self.words]) as context:
            command.invoke(context)
            return outcomes_of(context)

    def __str__(self) -> str:
        return shlex.join(("distlearn", "check", self.property, *self.words))


def command_line(
    name: str, arguments: Sequence[str], options: Mapping[str, object], others: Collection[str]
) -> CommandLine:
    """A key is an option without its dashes. `others` are keys to suggest for a misspelt one."""
    command = _command(name)
    learner = str(options.get("learner", DEFAULT_LEARNER))
    flags = {
        flag.lstrip("-"): (flag, option)
        for option in (*command.params, *learner_flags(command.params, learner))
        if isinstance(option, TyperOption) and option.name not in _THE_GATES_OWN
        for flag in (*option.opts, *option.secondary_opts)
    }
    words: list[str] = []
    for key, value in options.items():
        words += _words(*flags[require_among(key, [*others, *flags], "key")], value)
    if any(each.startswith("-") for each in arguments):
        words = [*words, "--", *arguments]
    else:
        words = [*arguments, *words]
    if any("\0" in each for each in words):
        raise InputError("a value cannot hold the character U+0000")
    try:
        parsed = command.make_context(name, list(words)).params
    except typer.TyperException as error:
        cause = " ".join(error.format_message().split()).rstrip(".")
        raise InputError(
            f"{cause} (see distlearn check {name} --help; a key is an option without its dashes, "
            "and the rest go in arguments)"
        ) from None
    deadline(parsed.get("timeout"))  # refuses one that is not positive
    return CommandLine(name, tuple(words))


def require_among(value: object, known: Sequence[str], kind: str) -> str:
    """The value, if it is one of those known."""
    if isinstance(value, str) and value in known:
        return value
    close = get_close_matches(str(value), known, n=1)
    mend = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known)}"
    raise InputError(f"there is no {kind} {value!r}; {mend}")


@cache
def _command(name: str) -> "Command":
    return typer.main.get_command(check_group([name]))


def _words(flag: str, option: TyperOption, value: object) -> Iterator[str]:
    key = flag.lstrip("-")
    if option.is_flag:
        if not isinstance(value, bool):
            raise InputError(f"{key} takes true or false, not {value!r}")
        opposites = option.secondary_opts if flag in option.opts else option.opts
        yield from [flag] if value else opposites[:1]
        return
    for each in value if option.multiple and isinstance(value, list) else [value]:
        if isinstance(each, bool) or not isinstance(each, str | int | float):
            raise InputError(f"{key} takes one number or string")
        if each == STANDARD and option.metavar == "FILE":
            raise InputError(f"{key} must name a file, not {STANDARD}")
        yield from (flag, str(each))
