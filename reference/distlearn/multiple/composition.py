"""Rules put inside rules."""

from collections.abc import Mapping
from functools import cache

from distlearn.languages.tidying import Expand
from distlearn.multiple.numbered import NumberedRule, renamed
from distlearn.multiple.rules import Patterns, Variable, variables


def expander(definitions: Mapping[int, NumberedRule]) -> Expand[int, Patterns]:
    """The function that replaces each child that has a definition by that rule.

    Children come out in order of first use. Unused ones go, so each must derive something.
    """
    compose = cache(composed)

    def expand(rule: NumberedRule) -> NumberedRule:
        head, patterns, children = rule
        inner = [definitions.get(child) for child in children]
        patterns, sources = compose(patterns, *[each and each[1] for each in inner])
        below = [own[2] if own else (c,) for c, own in zip(children, inner, strict=True)]
        return head, patterns, tuple([below[child][place] for child, place in sources])

    return expand


def composed(outer: Patterns, *inner: Patterns | None) -> tuple[Patterns, list[tuple[int, int]]]:
    """The patterns, and for each new child the old one that it came from, and its place there."""
    places: dict[tuple[int, int], int] = {}
    names = {}
    for each in variables(outer):
        own = inner[each.child]
        symbols = (Variable(0, each.component),) if own is None else own[each.component]
        names[each] = [
            s
            if isinstance(s, str)
            else Variable(places.setdefault((each.child, s.child), len(places)), s.component)
            for s in symbols
        ]
    return renamed(outer, names), list(places)


def count_symbols(patterns: Patterns) -> int:
    """Terminals and variables together."""
    return sum(map(len, patterns))
