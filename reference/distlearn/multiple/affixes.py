"""A token that starts or ends a component in all its tuples moves to the rules that use it.

Nonterminals that differ only by such a margin then have the same rules, and can be merged.
"""

from collections import defaultdict
from typing import TypeAlias

from distlearn.graphs import reachable
from distlearn.multiple.numbered import Numbered, renamed
from distlearn.multiple.rules import Variable, variables
from distlearn.words.word import Token

_Component: TypeAlias = tuple[int, int]

_WIDEST_MARGIN = 20


def without_margins(grammar: Numbered) -> list[Numbered]:
    """Two grammars for the same language, in which no component has become empty.

    A component ab can lose either token but not both. So one grammar moves prefixes first, and the
    other suffixes.
    """
    return [
        _without_suffixes(_without_prefixes(grammar)),
        _without_prefixes(_without_suffixes(grammar)),
    ]


def _without_prefixes(grammar: Numbered) -> Numbered:
    for _ in range(_WIDEST_MARGIN):
        if not (firsts := _shared_firsts(grammar)):
            break
        grammar = _without(grammar, firsts)
    return grammar


def _without_suffixes(grammar: Numbered) -> Numbered:
    return _mirrored(_without_prefixes(_mirrored(grammar)))


def _mirrored(grammar: Numbered) -> Numbered:
    rules = [(head, tuple(p[::-1] for p in own), children) for head, own, children in grammar.rules]
    return Numbered(grammar.starts, rules)


def _shared_firsts(grammar: Numbered) -> dict[_Component, Token]:
    """The components whose strings all start with one token, and go on after it."""
    opened_by: defaultdict[_Component, list[_Component]] = defaultdict(list)
    by_token: defaultdict[Token, list[_Component]] = defaultdict(list)
    fixed = [(start, 0) for start in grammar.starts]
    for head, patterns, children in grammar.rules:
        for index, pattern in enumerate(patterns):
            if pattern and isinstance(first := pattern[0], Variable):
                opened_by[children[first.child], first.component].append((head, index))
            elif len(pattern) > 1:
                by_token[str(pattern[0])].append((head, index))
            else:
                fixed.append((head, index))
    firsts: dict[_Component, Token] = {}
    for token, components in by_token.items():
        for component in reachable(components, opened_by.__getitem__):
            if firsts.setdefault(component, token) != token:
                fixed.append(component)
    stuck = set(reachable(fixed, opened_by.__getitem__))
    return {component: token for component, token in firsts.items() if component not in stuck}


def _without(grammar: Numbered, firsts: dict[_Component, Token]) -> Numbered:
    rules = []
    for head, patterns, children in grammar.rules:
        names: dict[Variable, list[Token | Variable]] = {}
        for each in variables(patterns):
            first = firsts.get((children[each.child], each.component))
            names[each] = [each] if first is None else [first, each]
        whole = enumerate(renamed(patterns, names))
        rules.append((head, tuple(p[1:] if (head, i) in firsts else p for i, p in whole), children))
    return Numbered(grammar.starts, rules)
