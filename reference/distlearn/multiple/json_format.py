"""Multiple context-free grammars as JSON. A variable is `{"v": [child, component]}`, from 0."""

import json
from functools import cache

from distlearn.context_free import json_format as grammar_json
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.rules import MultipleRule, MultipleRules, Patterns, Variable
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import is_name
from distlearn.words.word import Token

FORMALISM = "mcfg"


def write(starts: Starts, rules: MultipleRules) -> str:
    """One line of ASCII, without a line end."""
    tagged = cache(_tagged)
    entries = [
        {"head": head.name, "patterns": tagged(patterns), "children": [c.name for c in children]}
        for head, patterns, children in rules
    ]
    data = {"formalism": FORMALISM, **grammar_json.to_data(starts, ()), "rules": entries}
    return json.dumps(data, check_circular=False)


def _tagged(patterns: Patterns) -> Json:
    return [[{"t": s} if isinstance(s, str) else {"v": list(s)} for s in own] for own in patterns]


def read(text: str) -> tuple[Starts, MultipleRules]:
    """The version and empty lists of children may be missing, and unknown keys are ignored."""
    data = load(text)
    if not (isinstance(data, dict) and isinstance(entries := data.get("rules"), list)):
        raise InputError('a JSON multiple grammar is an object with "starts" and "rules"')
    if data.get("formalism", FORMALISM) != FORMALISM:
        raise InputError(f'the "formalism" of a multiple grammar is "{FORMALISM}"')
    starts = grammar_json.read_starts(data)
    return starts, tuple(_rule(entry, f"rules[{index}]") for index, entry in enumerate(entries))


def _rule(entry: Json, place: str) -> MultipleRule:
    if not (
        isinstance(entry, dict)
        and is_name(entry.get("head"))
        and isinstance(patterns := entry.get("patterns"), list)
        and patterns
        and all(isinstance(each, list) for each in patterns)
        and isinstance(children := entry.get("children", []), list)
        and all(map(is_name, children))
    ):
        raise InputError(
            f'{place} needs "head", a name, "patterns", a list of 1 or more lists, '
            'and "children", a list of names'
        )
    return MultipleRule(
        Nonterminal(entry["head"]),
        tuple([tuple([_symbol(each, len(children), place) for each in own]) for own in patterns]),
        tuple(map(Nonterminal, children)),
    )


def _symbol(item: Json, rank: int, place: str) -> Token | Variable:
    if isinstance(item, dict) and ("t" in item) != ("v" in item):
        if is_name(token := item.get("t")):
            return str(token)
        pair = item.get("v")
        if isinstance(pair, list) and list(map(type, pair)) == [int, int] and 0 <= pair[0] < rank:
            return Variable(*pair)
    raise InputError(
        f'each symbol in {place}.patterns must be {{"t": token}}, or {{"v": [child, component]}} '
        "for one of the rule's children, with both counted from 0"
    )
