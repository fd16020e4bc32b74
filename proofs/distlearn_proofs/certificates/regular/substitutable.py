"""The proof that a regular language is substitutable, in any variant.

Strings that move the states of an automaton alike are congruent. So it is enough that any two parts
on which the variant has the same evidence move the states alike. That is finitely many cases: a
part matters only by its moves and its ends, and a context by the states on each side of the hole.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from distlearn import Automaton, Progress, Word
from distlearn.graphs import grouped, reachable
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular import acceptor
from distlearn_proofs.certificates.regular.inside import steps
from distlearn_proofs.certificates.variant import PLAIN, Scope, Variant

_Evidence: TypeAlias = Callable[[int, int], Iterable[Hashable]]
"""What the variant sees of each context in which a part leads from one state to another."""


class Substitutable(acceptor.Acceptor):
    """An automaton in which parts that the variant joins move the states alike."""

    kind = "substitutable-automaton"
    argument = (
        "A string matters only by its ends, and by how it moves the states: finitely many cases.\n"
        "In each, parts that the claim calls congruent move all states alike, and so they are."
    )

    def proves(self, language: object, variant: Variant = PLAIN) -> bool:
        """Whether `flaw` finds nothing wrong."""
        return flaw(language, variant, self) is None


def flaw(
    language: object, variant: Variant, certificate: acceptor.Acceptor, progress: Progress = silent
) -> str | None:
    """None only if the language is substitutable in that variant."""
    if other_language := acceptor.flaw(language, certificate, progress):
        return other_language
    automaton, budget = certificate.automaton, steps(progress)
    k, l = (0, 0) if variant.scope is Scope.LOCAL else (variant.k, variant.l)
    shortest = max(k + l, 0 if variant.empty else 1)
    evidence = _evidence(automaton, variant, budget)
    first: dict[Hashable, frozenset[tuple[int, int]]] = {}
    for moves, start, end, length in _parts(automaton, k, l, shortest, budget):
        if length == shortest:
            for seen in {each for source, target in moves for each in evidence(source, target)}:
                if (other := first.setdefault((start, end, seen), moves)) is not moves:
                    budget.spend(len(moves))
                    if other != moves:
                        return "two parts that must be congruent move the states differently"
    return None


class _Part(NamedTuple):
    moves: frozenset[tuple[int, int]]
    start: Word
    end: Word
    length: int
    """It stops growing once the part is long enough to count."""


def _parts(automaton: Automaton, k: int, l: int, shortest: int, budget: Budget) -> list[_Part]:
    """How each string that labels some path behaves, with its first k tokens and its last l."""

    def longer(part: _Part) -> Iterator[_Part]:
        rows = ((source, automaton.moves[middle]) for source, middle in part.moves)
        by_token = grouped((a, (source, row[a])) for source, row in rows for a in row)
        for token, moves in by_token.items():
            budget.spend(len(moves) + len(part.start) + len(part.end))
            start, end = (*part.start, token)[:k], _last((*part.end, token), l)
            yield _Part(frozenset(moves), start, end, min(part.length + 1, shortest))

    identity = frozenset((state, state) for state in range(len(automaton.moves)))
    return reachable([_Part(identity, (), (), 0)], longer)


def _evidence(automaton: Automaton, variant: Variant, budget: Budget) -> _Evidence:
    if variant.scope is Scope.LOCAL_CONTEXT:
        return lambda *_: [None]
    is_local = variant.scope is Scope.LOCAL
    k, l = (variant.k, variant.l) if is_local else (0, 0)
    into = grouped((target, (token, source)) for source, token, target in automaton.arcs)

    def forward(left: tuple[int, Word]) -> Iterator[tuple[int, Word]]:
        for token, target in automaton.moves[left[0]].items():
            budget.spend(1 + len(left[1]))
            yield target, _last((*left[1], token), k)

    def backward(right: tuple[frozenset[int], Word]) -> Iterator[tuple[frozenset[int], Word]]:
        for token, sources in grouped(arc for state in right[0] for arc in into[state]).items():
            budget.spend(len(sources) + len(right[1]))
            yield frozenset(sources), (token, *right[1])[:l]

    # A left side is the state that it reaches, and a right side the states that accept it.
    # A local variant sees only their tokens next to the hole, which are fewer at a word's end.
    lefts, rights = defaultdict[int, set[Hashable]](set), defaultdict[int, set[Hashable]](set)
    empty: Word = ()
    for state, before in reachable([(0, empty)], forward):
        if variant.padded or len(before) == k:
            lefts[state].add(before if is_local else state)
    for number, (states, after) in enumerate(reachable([(automaton.accepting, empty)], backward)):
        if variant.padded or len(after) == l:
            for state in states:
                rights[state].add(after if is_local else number)

    def contexts(source: int, target: int) -> Iterable[Hashable]:
        budget.spend(len(lefts[source]) * len(rights[target]))
        return product(lefts[source], rights[target])

    return contexts


def _last(word: Word, count: int) -> Word:
    return word[max(0, len(word) - count) :]


def _flaw(claim: Obligation, certificate: Substitutable) -> str | None:
    scope, k, l = Scope(str(claim.options["scope"])), claim.number("k"), claim.number("l")
    variant = Variant(scope, k, l, claim.flag("padded"), claim.flag("empty"))
    return flaw(claim.operand("language"), variant, certificate, claim.progress)


CHECKER = Checker(Substitutable.from_data, _flaw, options=("scope", "k", "l", "padded", "empty"))
