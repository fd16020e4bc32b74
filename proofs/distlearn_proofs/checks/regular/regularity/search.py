"""The search for a proof that a self-embedding grammar's language is regular, or that it is not."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from distlearn import Grammar, LimitError, Progress, trim
from distlearn.work import Budget
from distlearn_proofs.certificates.regular import pumping
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.pumping import NotRegular
from distlearn_proofs.checks.regular.regularity.families import families
from distlearn_proofs.checks.regular.regularity.weighing import proposals
from distlearn_proofs.verdicts.verdict import require_replay

MAX_STEPS = 600_000
_FIRST_FAMILIES = 12


def regularity(grammar: Grammar, progress: Progress) -> Acceptor | NotRegular | None:
    """The question is undecidable, so there may be no answer. A `NotRegular` is already checked."""
    attempts = _attempts(grammar, progress)
    if proof := next(filter(None, islice(attempts, _FIRST_FAMILIES)), None):
        return proof
    # L* comes with the learners, which are slow to load.
    from distlearn_proofs.checks.regular.regularity.guessing import guessed_acceptor

    with suppress(LimitError):
        if acceptor := guessed_acceptor(grammar, progress):
            return acceptor
    return next(filter(None, attempts), None)


def _attempts(grammar: Grammar, progress: Progress) -> Iterator[NotRegular | None]:
    """The outcome for each family in turn."""
    with Budget(MAX_STEPS, progress=progress) as budget:
        for inner, family in families(trim(grammar), budget):
            proof = next(proposals(grammar, inner, family, budget), None)
            if proof is not None:
                require_replay(pumping.flaw(grammar, proof, progress) is None, "pumping", proof)
            yield proof
