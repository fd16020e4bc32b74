"""Words drawn from a probabilistic grammar, by leftmost derivation."""

import math
import random
from bisect import bisect
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import TypeAlias

from distlearn.context_free.binary_form import ROOT, Step
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Symbol
from distlearn.errors import InputError, LimitError
from distlearn.words.word import Token, Word

_IDLE_STEPS = 2_000_000
"""The most steps for one word. As many may be spent on words that turn out too long."""
# Each word that is kept allows this many more steps on words that are too long.
_LOST_FOR_EACH = 2000

_Expansion: TypeAlias = tuple[tuple[int | Token, ...], float]
"""A body, reversed, and what it adds to the length of the shortest word still possible."""


def draw(
    grammar: Grammar,
    weights: Mapping[Step, Fraction],
    count: int,
    seed: int,
    up_to: int | None,
    max_length: int,
) -> list[Word]:
    """Draw `count` words. A word that is longer than `up_to` is drawn again.

    Without `up_to`, a word over `max_length` is an error, as drawing again would bias the sample.
    """
    if grammar.is_empty():
        return []
    bounds, expansions = _tables(grammar, weights)
    longest = max_length if up_to is None else up_to
    uniform = random.Random(seed).random
    words: list[Word] = []
    lost = 0
    while len(words) < count:
        tokens: list[Token] = []
        waiting: list[int | Token] = [ROOT]
        least: float = 0
        steps = 0
        while waiting:
            symbol = waiting.pop()
            if isinstance(symbol, str):
                tokens.append(symbol)
                continue
            body, growth = expansions[symbol][bisect(bounds[symbol], uniform())]
            least += growth
            steps += 1
            if least > longest:
                break
            if steps > _IDLE_STEPS:
                raise InputError(f"a derivation did not end in {_IDLE_STEPS:,} steps; {_ADVICE}")
            waiting += body
        else:
            words.append(tuple(tokens))
            continue
        if up_to is None:
            raise _endless(least, max_length)
        lost += steps
        if lost > _IDLE_STEPS + _LOST_FOR_EACH * len(words):
            raise InputError(f"words of at most {up_to:,} tokens are too rare to draw; allow more")
    return words


_ADVICE = "`check consistent` says whether all do"


def _endless(least: float, max_length: int) -> InputError | LimitError:
    mend = "--up-to N draws among the words of at most N tokens"
    if least == math.inf:
        return InputError(f"the model is inconsistent: a derivation can never end; {mend}")
    cause = f"a draw grew too long, as if the model were inconsistent or nearly so; {mend}"
    return LimitError(cause, max_length, "max_length")


def _tables(
    grammar: Grammar, weights: Mapping[Step, Fraction]
) -> tuple[list[list[float]], list[list[_Expansion]]]:
    """For each symbol, its expansions and the points of [0, 1) between them.

    They are sorted, so that equal grammars draw the same words.
    """
    binary, acyclic = grammar.binary_form, grammar.acyclic_form
    symbol_of = {number: symbol for symbol, number in binary.numbers.items()}

    def shortest(symbol: Symbol) -> float:
        if (number := binary.numbers[symbol]) in binary.empty_steps:
            return 0
        return acyclic.shortest.get(acyclic.symbol_of.get(number, -1), math.inf)

    bounds: list[list[float]] = [[] for _ in range(binary.size)]
    expansions: list[list[_Expansion]] = [[] for _ in range(binary.size)]
    for head in (ROOT, *map(binary.numbers.__getitem__, grammar.nonterminals)):
        bodies = {
            step.rule.body if step.rule else (symbol_of[step.body[0]],): weights[step]
            for step in binary.steps_of[head]
        }
        ordered = sorted(bodies, key=lambda body: [(isinstance(s, str), str(s)) for s in body])
        bounds[head] = list(map(float, accumulate(map(bodies.__getitem__, ordered[:-1]))))
        own = 0 if head == ROOT else shortest(symbol_of[head])
        expansions[head] = [
            (
                tuple(s if isinstance(s, str) else binary.numbers[s] for s in reversed(body)),
                sum(map(shortest, body)) - own,
            )
            for body in ordered
        ]
    return bounds, expansions
