"""Grammars as JSON. Tokens and names are taken exactly as they are written."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from distlearn.context_free.rules import Rule, Rules, Symbol
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import check_version, is_name

VERSION = 1


def read(text: str) -> tuple[Starts, Rules]:
    """The grammar in a JSON text."""
    return from_data(load(text))


def write(starts: Starts, rules: Rules) -> str:
    """One line of ASCII, without a line end.

    >>> print(write((Nonterminal("S"),), (Rule(Nonterminal("S"), ("a",)),)))
    {"version": 1, "starts": ["S"], "rules": [{"head": "S", "body": [{"t": "a"}]}]}
    """
    return json.dumps(to_data(starts, rules), check_circular=False)


def to_data(starts: Starts, rules: Rules) -> dict[str, Json]:
    """The JSON value, to embed in a larger document."""
    return {
        "version": VERSION,
        "starts": [start.name for start in starts],
        "rules": rules_data(rules),
    }


def rules_data(rules: Rules) -> Json:
    """The rules alone, as a tree or a witness has them. Equal symbols share one object."""
    tag = cache(tagged)
    return [{"head": head.name, "body": list(map(tag, body))} for head, body in rules]


def tagged(symbol: Symbol) -> Json:
    """A symbol, marked as a terminal or a nonterminal."""
    return {"t": symbol} if isinstance(symbol, str) else {"n": symbol.name}


def from_data(data: Json) -> tuple[Starts, Rules]:
    """The inverse of `to_data`. The version may be missing, and unknown keys are ignored."""
    if not isinstance(data, dict):
        raise InputError('a JSON grammar is an object with the keys "starts" and "rules"')
    starts, entries = read_starts(data), data.get("rules")
    if not isinstance(entries, list):
        raise InputError('a JSON grammar needs "rules", a list of rules')
    nonterminal = cache(Nonterminal)
    rules = []
    for index, entry in enumerate(entries):
        if not (
            isinstance(entry, dict)
            and is_name(head := entry.get("head"))
            and isinstance(body := entry.get("body"), list)
        ):
            raise InputError(f'rules[{index}] needs "head", a non-empty name, and "body", a list')
        rules.append(Rule(nonterminal(head), read_body(body, f"rules[{index}].body", nonterminal)))
    return starts, tuple(rules)


def read_starts(data: Mapping[str, Json]) -> Starts:
    """The start symbols of a grammar of any formalism, once its version is checked."""
    check_version(data, VERSION, "grammar")
    if not (isinstance(starts := data.get("starts"), list) and all(map(is_name, starts))):
        raise InputError('a JSON grammar needs "starts", a list of non-empty names')
    return tuple(map(Nonterminal, starts))


def read_body(
    body: Sequence[Json], place: str, nonterminal: Callable[[str], Nonterminal] = Nonterminal
) -> tuple[Symbol, ...]:
    """The symbols of a list that `tagged` ones make up. An error names the list as `place`."""
    symbols: list[Symbol] = []
    for item in body:
        if not (
            isinstance(item, dict)
            and (is_token := "t" in item) != ("n" in item)
            and is_name(name := item["t" if is_token else "n"])
        ):
            raise InputError(
                f'{place}[{len(symbols)}] must be {{"t": token}} or {{"n": name}}, '
                "with a non-empty string of valid Unicode"
            )
        symbols.append(name if is_token else nonterminal(name))
    return tuple(symbols)
