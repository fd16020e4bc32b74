"""Chains for a learner that merges the prefixes of its sample: each step swaps an ending."""

from collections.abc import Collection, Iterator

from distlearn.analysis.explanations.chain import Substitution, SubstitutionChain
from distlearn.automata.automaton import Automaton
from distlearn.automata.table import START
from distlearn.words.word import Context, Token, Word, shortlex

_Move = tuple[int, Word, Token | None]
"""A state, the last tokens that were read, and the next token or else the end of the word."""


class ByEndings:
    """Finds chains for one sample and the automaton that was learned from it.

    Two prefixes were merged if they reach the same state and share their last `width` tokens.
    """

    def __init__(self, sample: Collection[Word], result: Automaton, width: int) -> None:
        self._result, self._width = result, width
        self._first: dict[_Move, tuple[Word, int]] = {}
        for word in sorted(sample, key=shortlex):
            for place, move in enumerate(self._moves(word)):
                if move not in self._first:
                    self._first[move] = word, place

    def chain(self, word: Word) -> SubstitutionChain | None:
        """Follow one word of the sample for as long as it agrees, and then change to another."""
        if not self._first or word not in self._result:
            return None
        moves, steps = list(self._moves(word)), []
        start = followed = self._first[moves[0]][0]
        at = 0
        for place, move in enumerate(moves):
            if followed[at : at + 1] != word[place : place + 1]:
                other, other_at = self._first[move]
                step = Substitution(
                    place=Context(word[:place], ()),
                    old=followed[at:],
                    new=other[other_at:],
                    old_context=Context(followed[:at], ()),
                    new_context=Context(other[:other_at], ()),
                )
                steps.append(step)
                followed, at = other, other_at
            at += 1
        return SubstitutionChain(start, tuple(steps))

    def _moves(self, word: Word) -> Iterator[_Move]:
        state, width = START, self._width
        for place, token in enumerate((*word, None)):
            yield state, word[max(0, place - width) : place], token
            if token is not None:
                state = self._result.moves[state][token]
