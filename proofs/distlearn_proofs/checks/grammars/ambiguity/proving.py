"""The methods that prove a grammar unambiguous, in the order in which they are tried."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from distlearn import Grammar, Progress
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity import approximation, lr, noncanonical
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.checks.grammars.ambiguity import supersets
from distlearn_proofs.checks.grammars.ambiguity.tables import lr_table, reachable_pairs
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict, require_replay

_STEPS = 40_000
"""What one attempt may take. A large grammar gets more for each of its symbols."""
_STEPS_FOR_A_SYMBOL = 100
_LALR_STEPS_FOR_A_SYMBOL = 1_000
_MOST_STEPS = 3_000_000

Proof = TypeVar("Proof", bound=Evidence)


def quick_proof(grammar: Grammar, progress: Progress) -> Verdict[Ambiguity] | None:
    """By LALR(1), which suits most grammars that people write, and fails early on the others."""
    search = partial(lr_table, k=1, is_mirrored=False, merges=True)
    return _attempt(grammar, progress, "LR", search, lr.flaw, _LALR_STEPS_FOR_A_SYMBOL)


def thorough_proof(grammar: Grammar, progress: Progress) -> Verdict[Ambiguity] | None:
    """By any other method. Those with the simplest certificates come first."""
    return next((each for each in _attempts(grammar, progress) if each is not None), None)


def _attempts(grammar: Grammar, progress: Progress) -> Iterator[Verdict[Ambiguity] | None]:
    def by_table(k: int, is_mirrored: bool, merges: bool) -> Verdict[Ambiguity] | None:
        search = partial(lr_table, k=k, is_mirrored=is_mirrored, merges=merges)
        return _attempt(grammar, progress, "LR", search, lr.flaw)

    yield by_table(1, is_mirrored=True, merges=True)
    for level in (1, 2, 3):
        yield by_table(level, is_mirrored=False, merges=False)
        yield by_table(level, is_mirrored=True, merges=False)
        regular = partial(supersets.approximation, unfoldings=level - 1)
        yield _attempt(grammar, progress, "approximation", regular, approximation.flaw)
        pairs = partial(reachable_pairs, depth=level)
        yield _attempt(grammar, progress, "noncanonical", pairs, noncanonical.flaw)


def _attempt(
    grammar: Grammar,
    progress: Progress,
    method: str,
    search: Callable[[Grammar, Budget], Proof | None],
    flaw: Callable[[Grammar, Proof, Progress], str | None],
    steps_for_a_symbol: int = _STEPS_FOR_A_SYMBOL,
) -> Verdict[Ambiguity] | None:
    """Search within a budget, and let the checker confirm what is found."""
    size = sum(1 + len(rule.body) for rule in grammar.rules)
    limit, proof = min(_STEPS + steps_for_a_symbol * size, _MOST_STEPS), None
    with Budget(limit, progress=progress, step="looking for a proof") as budget:
        proof = search(grammar, budget)
    if proof is None:
        return None
    require_replay((found := flaw(grammar, proof, progress)) is None, method, found)
    return Verdict(Outcome.PROVED, method=method, certificate=proof)
