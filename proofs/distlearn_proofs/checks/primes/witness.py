"""A class with two prime decompositions, and its replay from the definitions."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from distlearn import Automaton, Progress, Word, show
from distlearn.graphs import reachable
from distlearn.primes.factors import Factors
from distlearn.progress import silent
from distlearn_proofs.verdicts.forms import plain

_Action: TypeAlias = frozenset[tuple[int, int]]
"""Where a string leads from each state of the minimal automaton. Congruent strings act alike."""


def show_classes(names: Sequence[Word]) -> str:
    """Classes by their least words.

    >>> show_classes([("a",), ("b", "c")])
    '[a] [b c]'
    """
    return " ".join(f"[{show(name)}]" for name in names)


@dataclass(frozen=True)
class TwoDecompositions:
    """The class of `word` is both products. Every class goes by its least word."""

    word: Word
    first: Factors
    second: Factors
    language: tuple[Word, ...] | None = None
    """The words of the language, if it was found in a universe."""

    def refutes(self, minimal: Automaton, progress: Progress = silent) -> bool:
        """Replay the witness on the language's minimal automaton, with no code of any engine."""
        factors = {*self.first, *self.second}
        if not (all(factors) and self.word and _action(minimal, self.word)):
            return False

        def equals(word: Word, product: Factors) -> bool:
            return _is_product(minimal, word, product, progress)

        cuts = ((each, (each[:at], each[at:])) for each in factors for at in range(1, len(each)))
        first, second = ([_action(minimal, u) for u in each] for each in (self.first, self.second))
        return (
            first != second
            and equals(self.word, self.first)
            and equals(self.word, self.second)
            and not any(equals(factor, halves) for factor, halves in cuts)
        )

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens."""
        found = {} if self.language is None else {"language": plain(self.language)}
        both = plain((self.first, self.second))
        return {**found, "class": plain(self.word), "decompositions": both}

    def __str__(self) -> str:
        words = [f"  {show(word)}" for word in self.language or ()]
        return "\n".join(
            [
                *(["in the language of the words", *words] if words else []),
                f"the class {show_classes([self.word])} has two prime decompositions",
                *(f"  {show_classes(each)}" for each in (self.first, self.second)),
            ]
        )


def _then(minimal: Automaton, action: _Action, word: Word) -> _Action:
    moves = minimal.moves
    for token in word:
        action = frozenset((p, moves[q][token]) for p, q in action if token in moves[q])
    return action


def _action(minimal: Automaton, word: Word) -> _Action:
    return _then(minimal, frozenset((q, q) for q in range(len(minimal.moves))), word)


def _is_product(minimal: Automaton, word: Word, factors: Factors, progress: Progress) -> bool:
    """Whether [word] = [u₁]⋯[uₙ]: read every string, with all its cuts into the factors so far."""
    whole, wanted = _action(minimal, word), [_action(minimal, each) for each in factors]
    if _action(minimal, tuple(chain.from_iterable(factors))) != whole:
        return False
    identity, sources = _action(minimal, ()), {p for p, _ in whole}
    State: TypeAlias = tuple[_Action, frozenset[tuple[int, _Action]]]

    def successors(state: State) -> list[State]:
        progress("replaying", 0, None)
        read, cuttings = state
        found = []
        for token in {token for _, q in read for token in minimal.moves[q]}:
            longer = _then(minimal, read, (token,))
            if sources <= {p for p, _ in longer}:
                grown = {(done, _then(minimal, part, (token,))) for done, part in cuttings}
                grown = {(done, part) for done, part in grown if part and done < len(factors)}
                ended = {(done + 1, identity) for done, part in grown if part == wanted[done]}
                found.append((longer, frozenset(grown | ended)))
        return found

    # Starting after one token leaves out ε, which is in no class.
    states = reachable(successors((identity, frozenset({(0, identity)}))), successors)
    return all((len(factors), identity) in cuttings for read, cuttings in states if read == whole)
