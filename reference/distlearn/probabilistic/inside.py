"""The inside algorithm, in fractions. Cycles of unit rules and ε-rules are summed exactly."""

import heapq
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import prod
from typing import TypeAlias

from distlearn.context_free.binary_form import ROOT, BinaryForm, Step
from distlearn.errors import InputError
from distlearn.graphs import grouped, reachable, strong_components
from distlearn.words.word import Word

Vector: TypeAlias = dict[int, Fraction]
ONE = -1  # the unknown that stands for the constant 1


class Inside:
    """The weighted steps of one grammar, arranged for many words."""

    def __init__(self, form: BinaryForm, weights: Mapping[Step, Fraction]) -> None:
        self._numbers = form.numbers
        used = reachable([ROOT], lambda head: (c for s in form.steps_of[head] for c in s.body))
        steps = {step: weights[step] for head in used for step in form.steps_of[head]}
        self._empty = _empty_probabilities(form, steps)
        self._pairs: defaultdict[int, list[tuple[int, int, Fraction]]] = defaultdict(list)
        self._above: defaultdict[int, Vector] = defaultdict(lambda: defaultdict(Fraction))
        self._closures: dict[int, Vector] = {}
        for (head, _, body), weight in steps.items():
            if len(body) == 2:
                self._pairs[body[1]].append((head, body[0], weight))
            for at, child in enumerate(body):
                siblings = (*body[:at], *body[at + 1 :])
                if share := weight * prod(self._empty.get(each, 0) for each in siblings):
                    self._above[child][head] += share

    def probability(self, word: Word) -> Fraction:
        """The sum over all trees of the word, whose tokens the grammar must know."""
        if not word:
            return self._empty.get(ROOT, Fraction(0))
        # ending[j][B][i] is the probability that B derives the tokens from i to j.
        ending: list[dict[int, Vector]] = [{}]
        for end, token in enumerate(word, start=1):
            column: defaultdict[int, Vector] = defaultdict(dict)
            pending = {end - 1: defaultdict(Fraction, {self._numbers[token]: Fraction(1)})}
            starts = [1 - end]
            while starts:
                start = -heapq.heappop(starts)
                for right, value in self._closed(pending.pop(start)).items():
                    column[right][start] = value
                    for head, left, weight in self._pairs.get(right, ()):
                        scale = weight * value
                        for earlier, other in ending[start].get(left, {}).items():
                            if earlier not in pending:
                                pending[earlier] = defaultdict(Fraction)
                                heapq.heappush(starts, -earlier)
                            pending[earlier][head] += scale * other
            ending.append(column)
        return ending[-1].get(ROOT, {}).get(0, Fraction(0))

    def _closed(self, found: Vector) -> Vector:
        """Add the symbols that derive the same span through one child."""
        closed: Vector = {}
        for symbol, value in found.items():
            for head, share in self._closure(symbol).items():
                term = value if share == 1 else share * value
                closed[head] = closed[head] + term if head in closed else term
        return closed

    def _closure(self, symbol: int) -> Vector:
        if symbol not in self._closures:
            heads = reachable([symbol], self._above.__getitem__)
            equations: dict[int, Vector] = {head: {} for head in heads}
            equations[symbol][ONE] = Fraction(1)
            for child in heads:
                for head, share in self._above[child].items():
                    equations[head][child] = share
            self._closures[symbol] = solve(equations)
        return self._closures[symbol]


def _empty_probabilities(form: BinaryForm, steps: Mapping[Step, Fraction]) -> Vector:
    """For each nullable symbol, the probability that it derives ε."""
    own = grouped((s.head, s) for s in steps if all(child in form.empty_steps for child in s.body))
    known: Vector = {}
    for group in strong_components(list(own), lambda head: (c for s in own[head] for c in s.body)):
        equations: dict[int, Vector] = {head: defaultdict(Fraction) for head in group}
        for step in (step for head in group for step in own[head]):
            unknown, *more = [child for child in step.body if child not in known] or [ONE]
            if more:
                raise InputError(
                    "a nonterminal derives ε through two copies of itself, so probabilities "
                    "may be irrational; write the grammar without that ε-rule"
                )
            equations[step.head][unknown] += steps[step] * prod(known.get(c, 1) for c in step.body)
        known |= solve(equations)
    return known


def solve(equations: Mapping[int, Vector]) -> Vector:
    """Gaussian elimination on x = A x + b, where b is the column of `ONE` and ρ(A) < 1."""
    values = {ONE: Fraction(1)}
    for group in strong_components(equations, lambda x: equations[x].keys() - {ONE}):
        rows = {unknown: dict(equations[unknown]) for unknown in group}
        for at, unknown in enumerate(group):
            scale = 1 - rows[unknown].pop(unknown, Fraction(0))
            row = rows[unknown] = {other: value / scale for other, value in rows[unknown].items()}
            for later in map(rows.__getitem__, group[at + 1 :]):
                if factor := later.pop(unknown, None):
                    for other, value in row.items():
                        later[other] = later.get(other, 0) + factor * value
        for unknown in reversed(group):
            terms = (value * values[other] for other, value in rows[unknown].items())
            values[unknown] = sum(terms, Fraction(0))
    del values[ONE]
    return values
