"""The proofs that a regular language is k-reversible, and that it is k-testable.

A *leader* of a state is a string of k tokens that leads into it (Angluin 1982).
"""

from collections.abc import Callable, Iterator, Set
from functools import partial
from typing import NamedTuple

from distlearn import Automaton, Progress, Token, Word
from distlearn.graphs import grouped, reachable
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular import acceptor
from distlearn_proofs.certificates.regular.inside import steps


class Reversible(acceptor.Acceptor):
    """An automaton that is deterministic backwards, given a look at k tokens."""

    kind = "reversible-automaton"
    argument = (
        "No two states that one string of k tokens leads into both accept, or go to one state on\n"
        "one token. So prefixes that end alike and share a continuation lead to one state."
    )


class StrictlyTestable(acceptor.Acceptor):
    """An automaton whose state depends only on the last k − 1 tokens."""

    kind = "local-automaton"
    argument = "No string of k − 1 tokens leads into two states, so those tokens decide the rest."


class FullyTestable(acceptor.Acceptor):
    """An automaton that answers alike on all strings with one set of padded factors."""

    kind = "testable-automaton"
    argument = (
        "A prefix matters only by its state, its last k − 1 tokens and its set of factors:\n"
        "finitely many cases. In none is a string rejected that has the padded factors of a word."
    )


def reversible_flaw(
    language: object, k: int, certificate: acceptor.Acceptor, progress: Progress = silent
) -> str | None:
    """None only if prefixes that end in the same k tokens and share one continuation share all.

    Suppose that two such prefixes led to different states. Along the shared continuation the two
    runs keep a common leader, until they meet or both accept. Both are ruled out here.
    """
    automaton = certificate.automaton

    def stays_apart(states: Set[int]) -> bool:
        arcs = [arc for state in states for arc in automaton.moves[state].items()]
        return len(states & automaton.accepting) < 2 and len(set(arcs)) == len(arcs)

    if not _holds_after(automaton, k, stays_apart, steps(progress)):
        return "two states with one leader both accept, or go to one state on one token"
    return acceptor.flaw(language, certificate, progress)


def factors_flaw(
    language: object,
    k: int,
    certificate: acceptor.Acceptor,
    progress: Progress = silent,
    *,
    full: bool,
) -> str | None:
    """None only if the padded factors of k tokens decide a word, singly or as a `full` set."""
    automaton, budget = certificate.automaton, steps(progress)
    if k < 1:
        return "a factor has at least one token"
    if full and not _sets_decide(automaton, k, budget):
        return "a word and a non-word have the same padded factors"
    if not (full or _holds_after(automaton, k - 1, lambda states: len(states) < 2, budget)):
        return "one string of k − 1 tokens leads into two states"
    return acceptor.flaw(language, certificate, progress)


def _holds_after(
    automaton: Automaton, k: int, test: Callable[[Set[int]], bool], budget: Budget
) -> bool:
    """Whether, for each string of k tokens, the set of states that it leads into passes the test.

    A longer leader gives a subset of what its end gives. A subset of a passing set passes, and so
    it is enough that all pass at some length up to k.
    """
    blocks = {frozenset(range(len(automaton.moves)))}
    for _ in range(k):
        if all(map(test, blocks)):
            break
        arcs = [
            [arc for state in each for arc in automaton.moves[state].items()] for each in blocks
        ]
        budget.spend(len(blocks) + sum(map(len, arcs)))
        blocks = {frozenset(targets) for each in arcs for targets in grouped(each).values()}
    return all(map(test, blocks))


class _Prefix(NamedTuple):
    state: int | None
    """None after a missing arc."""
    tail: Word
    """The last k − 1 tokens, or all of them if there are fewer."""
    factors: frozenset[Word]
    """Those of k tokens, and the shorter prefixes, which stand for factors with left padding."""


def _sets_decide(automaton: Automaton, k: int, budget: Budget) -> bool:
    """Two strings have the same padded factors just if they agree in `tail` and `factors`."""

    def extended(prefix: _Prefix, token: Token) -> _Prefix:
        budget.spend(1 + len(prefix.factors) // 8 + len(prefix.tail))
        state = None if prefix.state is None else automaton.moves[prefix.state].get(token)
        factor = (*prefix.tail, token)
        return _Prefix(state, factor[1:] if len(factor) == k else factor, prefix.factors | {factor})

    def along_arcs(prefix: _Prefix) -> Iterator[_Prefix]:
        tokens = () if prefix.state is None else automaton.moves[prefix.state]
        return (extended(prefix, token) for token in tokens)

    def within(following: dict[Word, list[Token]], prefix: _Prefix) -> Iterator[_Prefix]:
        return (extended(prefix, token) for token in following.get(prefix.tail, ()))

    empty = _Prefix(0, (), frozenset())
    words = (each for each in reachable([empty], along_arcs) if each.state in automaton.accepting)
    for tail, factors in {(each.tail, each.factors) for each in words}:
        following = grouped((factor[:-1], factor[-1]) for factor in factors)
        for each in reachable([empty], partial(within, following)):
            is_alike = (each.tail, each.factors) == (tail, factors)
            if is_alike and each.state not in automaton.accepting:
                return False
    return True


def _reversible(claim: Obligation, certificate: acceptor.Acceptor) -> str | None:
    return reversible_flaw(
        claim.operand("language"), claim.number("k"), certificate, claim.progress
    )


def _testable(claim: Obligation, certificate: acceptor.Acceptor) -> str | None:
    language, k, full = claim.operand("language"), claim.number("k"), claim.flag("full")
    return factors_flaw(language, k, certificate, claim.progress, full=full)


REVERSIBLE = Checker(Reversible.from_data, _reversible, options=("k",))
STRICTLY_TESTABLE = Checker(StrictlyTestable.from_data, _testable, options=("k",))
FULLY_TESTABLE = Checker(FullyTestable.from_data, _testable, options=("k", "full"))
