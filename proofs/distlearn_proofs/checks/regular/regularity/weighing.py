"""The search for limits on the weights of a family's words, from which non-regularity follows."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Symbol, Word
from distlearn.work import Budget
from distlearn_proofs.certificates.regular.pumping import (
    Family,
    NotRegular,
    Span,
    has_every_surplus,
)

_FAR = 12
"""An exponent that stands for a large one, when a few strings are parsed to rule a family out."""
_SLOPES = (1, 8)
_PARSING_STEPS = 20_000
_PATIENCE = 6
"""After so many changes, a limit that is still moving is taken to be infinite."""

_Range: TypeAlias = tuple[float, float]
_Spans: TypeAlias = defaultdict[tuple[Symbol, int], dict[int, set[_Range]]]
"""For a symbol and a source, the ranges of weights for each target."""


def proposals(
    grammar: Grammar, inner: Nonterminal, family: Family, budget: Budget
) -> Iterator[NotRegular]:
    """The proofs that this family gives. Their checker has not seen them yet."""
    x, u, w, v, y = family

    def are_words(order: int, *exponents: tuple[int, int]) -> list[bool]:
        pairs = (each[::order] for each in exponents)
        strings: list[Word] = [x + u * i + w + v * j + y for i, j in pairs]
        budget.spend(sum(map(len, strings)) * (1 + len(grammar.rules) // 4))
        return grammar.accepts(strings)

    # With the order 1 the second exponent is the larger, and with -1 the first.
    for order in (1, -1):
        if not any(are_words(order, (0, _FAR), (1, _FAR + 1))):
            for slope in _SLOPES:
                weights = (-slope, 1) if order == 1 else (1, -slope)
                if spans := _invariant(grammar, family, weights, budget, has_gap=False):
                    yield NotRegular(inner, family, weights, spans)
        elif are_words(order, (1, 0), (2, 1), (1, 2), (1, 3)) == [False, False, True, True]:
            weights = (-order, order)
            if spans := _invariant(grammar, family, weights, budget, has_gap=True):
                yield from _with_depth(grammar, NotRegular(inner, family, weights, spans), budget)


def _with_depth(grammar: Grammar, proof: NotRegular, whole: Budget) -> list[NotRegular]:
    """The proof with the least depth of stack that parses every surplus, if a small one does."""
    with Budget(_PARSING_STEPS, progress=lambda *_: whole.spend(100), every=100) as budget:
        for depth in range(1, 4 * max(len(rule.body) for rule in grammar.rules)):
            if has_every_surplus(grammar, deeper := replace(proof, depth=depth), budget):
                return [deeper]
    return []


def _invariant(
    grammar: Grammar, family: Family, weights: tuple[int, int], budget: Budget, *, has_gap: bool
) -> tuple[Span, ...] | None:
    """Spans in which no word weighs −1, or else in which the weights of words are bounded above."""
    spans: _Spans = defaultdict(dict)
    arcs = family.arcs(weights)
    for token, source, target, least, most in arcs:
        spans[token, source][target] = {(least if has_gap else -math.inf, most)}
    states = sorted({family.end, *(arc.source for arc in arcs)})
    changes = Counter[tuple[Symbol, int, int]]()
    ends = {(start, 0, family.end) for start in grammar.starts}
    before = -1
    while before < (before := changes.total()):
        for head, body in grammar.rules:
            for source in states:
                for target, found in sorted(_along(body, source, spans, budget)):
                    known, key = (
                        spans[head, source].setdefault(target, set()),
                        (head, source, target),
                    )
                    least, most = found if has_gap else (-math.inf, found[1])
                    if any(a <= least and most <= b for a, b in known):
                        continue
                    changes[key] += 1
                    if changes[key] > _PATIENCE:
                        least, most = _widened((least, most), known)
                    if key in ends and (least <= -1 <= most if has_gap else most == math.inf):
                        return None
                    known -= {(a, b) for a, b in known if least <= a and b <= most}
                    known.add((least, most))
    return tuple(
        Span(a, p, q, *each) for a, p, q in sorted(changes) for each in sorted(spans[a, p][q])
    )


def _along(
    body: tuple[Symbol, ...], source: int, spans: _Spans, budget: Budget
) -> set[tuple[int, _Range]]:
    reached: set[tuple[int, _Range]] = {(source, (0, 0))}
    for symbol in body:
        budget.spend(1 + len(reached))
        reached = {
            (target, (least + a, most + b))
            for state, (least, most) in reached
            for target, ranges in spans[symbol, state].items()
            for a, b in ranges
        }
        if not reached:
            break
    return reached


def _widened(new: _Range, known: set[_Range]) -> _Range:
    """A limit beyond all those that are known goes to infinity."""
    finite = [limit for each in known for limit in each if math.isfinite(limit)] or [0]
    return -math.inf if new[0] < min(finite) else new[0], math.inf if new[1] > max(finite) else new[
        1
    ]
