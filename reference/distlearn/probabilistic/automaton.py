"""The probabilistic deterministic finite automaton as users hold it."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import log2, prod
from types import MappingProxyType
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.automata.table import START, NamedArc
from distlearn.context_free.allowance import Allowance
from distlearn.context_free.rules import Rule
from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.printed import Format
from distlearn.probabilistic import json_format, text_format
from distlearn.probabilistic.grammar import MAX_WEIGHED, ProbabilisticGrammar
from distlearn.probabilistic.weights import ProbabilityLike, distribution
from distlearn.words.word import Token, Word, WordLike

_BITS_IN_A_STEP = 200  # reducing a fraction, and printing it, are quadratic in its digits


@dataclass(frozen=True, init=False, eq=False, repr=False)
class ProbabilisticAutomaton(Automaton):
    """Each state has a distribution on its arcs and on stopping.

    As an `Automaton` it is its support: an arc of probability 0 is left out.

    >>> runs = ProbabilisticAutomaton("q", {("q", "a", "q"): "1/3"}, {"q": "2/3"})
    >>> runs.probability("aa")
    Fraction(2, 27)
    >>> print(runs)
    automaton
    start 0
    accept 0 [2/3]
    0 'a' 0 [1/3]
    """

    arc_probabilities: Mapping[tuple[int, Token, int], Fraction]
    stop_probabilities: Mapping[int, Fraction]

    _text = Format(text_format.read_automaton, text_format.write_automaton)
    _json = Format(json_format.automaton_from_data, json_format.automaton_data)

    def __init__(
        self,
        start: Hashable,
        arcs: Mapping[NamedArc, ProbabilityLike],
        stops: Mapping[Hashable, ProbabilityLike],
    ) -> None:
        if not (isinstance(arcs, Mapping) and isinstance(stops, Mapping)):
            raise InputError("a probabilistic automaton maps arcs and accepting states to numbers")
        Automaton(start, arcs, stops)  # refuses what is no automaton
        given: defaultdict[Hashable, dict[NamedArc | None, ProbabilityLike]] = defaultdict(dict)
        given[start] = {}
        for arc, value in arcs.items():
            given[arc[0]][arc] = value
        for state, value in stops.items():
            given[state][None] = value
        rows = {state: distribution(row, f"the state {state}") for state, row in given.items()}
        kept = {arc[:2]: arc for row in rows.values() for arc in row if arc is not None}
        for _, _, target in kept.values():
            if target not in rows:
                cause = f"the state {target!s:.40} can neither go on nor stop"
                raise InputError(f"{cause}; give it an arc, or let it accept")
        super().__init__(start, kept.values(), [state for state in rows if None in rows[state]])
        name_of, moving = {START: start}, {}
        for source, token, target in self.arcs:
            arc = kept[name_of[source], token]
            name_of[target], moving[source, token, target] = arc[2], rows[arc[0]][arc]
        stopping = {state: rows[name_of[state]][None] for state in sorted(self.accepting)}
        object.__setattr__(self, "arc_probabilities", MappingProxyType(moving))
        object.__setattr__(self, "stop_probabilities", MappingProxyType(stopping))

    def to_grammar(self) -> ProbabilisticGrammar:
        """The right-linear grammar with the same distribution."""
        return self._grammar

    def probability(
        self, word: WordLike, *, state: int = START, max_length: int = MAX_WEIGHED
    ) -> Fraction:
        """The exact probability that the automaton emits the word from that state, and stops.

        `max_length` scales the work on a word, which may be of any length.
        """
        tokens, uses = self._split(word), defaultdict[tuple[int, Token, int], int](int)
        for token in tokens:
            if (target := self.moves[state].get(token)) is None:
                return Fraction(0)
            uses[state, token, target] += 1
            state = target
        if state not in self.stop_probabilities:
            return Fraction(0)
        powers = [(self.arc_probabilities[arc], times) for arc, times in uses.items()]
        bits = int(sum(log2(step.denominator) * times for step, times in powers))
        Allowance(len(tokens), max_length, MAX_WEIGHED).spend((bits // _BITS_IN_A_STEP) ** 2)
        numerator = prod(step.numerator**times for step, times in powers)
        denominator = prod(step.denominator**times for step, times in powers)
        return Fraction(numerator, denominator) * self.stop_probabilities[state]

    def random_words(
        self, count: int, *, seed: int = 0, up_to: int | None = None, max_length: int = MAX_LENGTH
    ) -> list[Word]:
        """Independent draws from the distribution, given that the length is at most `up_to`."""
        return self._grammar.random_words(count, seed=seed, up_to=up_to, max_length=max_length)

    @cached_property
    def _grammar(self) -> ProbabilisticGrammar:
        support = super().to_grammar()
        values = (*self.arc_probabilities.values(), *self.stop_probabilities.values())
        rules: dict[Rule, Fraction] = dict(zip(support.rules, values, strict=True))
        starts: dict[Nonterminal, int] = dict.fromkeys(support.starts, 1)
        return ProbabilisticGrammar(starts, rules)

    def _arguments(self) -> tuple[int, object, object]:
        return START, dict(self.arc_probabilities), dict(self.stop_probabilities)

    def __repr__(self) -> str:
        return f"ProbabilisticAutomaton{self._arguments()!r}"


Model: TypeAlias = ProbabilisticGrammar | ProbabilisticAutomaton
"""A language that has probabilities."""
