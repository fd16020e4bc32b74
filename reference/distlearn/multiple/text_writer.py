"""Multiple context-free grammars as Horn clauses."""

import re
from collections.abc import Mapping
from functools import cache

from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.rules import MultipleRules, Patterns
from distlearn.multiple.text_clauses import FRAME
from distlearn.text.notation import quote
from distlearn.words.word import EPSILON

_LETTERS = "xyzuvw"


def write(starts: Starts, rules: MultipleRules, dimensions: Mapping[Nonterminal, int]) -> str:
    """One clause for each rule. `dimensions` has every nonterminal, with a rule or without."""
    name = {each: _name(each.name) for each in dimensions}
    arguments, formals = cache(_arguments), cache(_formals)
    heads = dict.fromkeys(rule.head for rule in rules)
    lines = []
    if ruleless := [name[each] for each in dimensions if each not in heads]:
        lines.append(" ".join(("%ruleless", *ruleless)))
    for head, patterns, children in rules:
        body = [name[c] + formals(place, dimensions[c]) for place, c in enumerate(children)]
        lines.append(name[head] + arguments(patterns) + (" :- " if body else "") + ", ".join(body))
    return FRAME.write(starts, list(heads), name.__getitem__, lines)


def _name(name: str) -> str:
    return name if re.fullmatch(r"\w(?:[\w^/-]|<(?!-)|>)*", name, re.ASCII) else quote(name)


def _variable(child: int, component: int) -> str:
    stem = _LETTERS[child] if child < len(_LETTERS) else f"x{child + 1}_"
    return f"{stem}{component + 1}"


def _formals(child: int, dimension: int) -> str:
    return f"({', '.join(_variable(child, component) for component in range(dimension))})"


def _arguments(patterns: Patterns) -> str:
    spelt = ([quote(s) if isinstance(s, str) else _variable(*s) for s in own] for own in patterns)
    return f"({', '.join(' '.join(symbols) or EPSILON for symbols in spelt)})"
