"""Convergence at every length, for the learners that a theorem covers: a proof, or a failure."""

from collections.abc import Sequence
from dataclasses import replace

from distlearn import LEARNERS, Progress, Word
from distlearn.learners.substitutable.variants import K, L
from distlearn_proofs.certificates.convergence import WIDTHS, flaw
from distlearn_proofs.certificates.dispatch import PROOFS, checker_for
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.primes import UniquePrimes
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.substitutability.check import exact_verdict
from distlearn_proofs.convergence.failure import Failure
from distlearn_proofs.convergence.proving import prove_convergence
from distlearn_proofs.convergence.refuting import far_failure
from distlearn_proofs.convergence.strong_task import StrongTask
from distlearn_proofs.convergence.task import Task
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, ReplayError, Verdict


def decide_convergence(
    task: Task, base: Sequence[Word], run: Run, progress: Progress
) -> Verdict[Failure] | Failure | None:
    """The verdict with a checked proof, or a failure of any size, or None if neither is found."""
    name, grammar = task.learner.name, task.grammar
    # An entry of the same name from elsewhere may build something else.
    if grammar is None or name not in WIDTHS or task.learner is not LEARNERS[name]:
        return None
    k, l = (task.settings[K], task.settings[L]) if WIDTHS[name] else (0, 0)
    premise = exact_verdict(task.target, Variant(k=k, l=l), replace(run, up_to=0), progress)
    if (
        premise
        and premise.certificate
        and checker_for(PROOFS, "substitutable", premise.certificate.to_data())
    ):
        canonical = task.certified_primes(progress) if isinstance(task, StrongTask) else None
        if canonical is not None or not isinstance(task, StrongTask):
            target = UniquePrimes(premise.certificate, canonical)
            if proof := prove_convergence(grammar, target, base, (k, l), progress):
                own = {"k": k, "l": l} if WIDTHS[name] else {}
                options = {"learner": name, "settings": own, "sample": proof.sample}
                claim = Obligation("converges", {"language": task.target}, options, progress)
                if (reason := flaw(claim, proof)) is not None:
                    raise ReplayError(f"the proof of convergence does not check: {reason}")
                said = "for every larger sample, by induction on the hypothesis's derivations"
                return Verdict(Outcome.PROVED, method="induction", certificate=proof, reason=said)
    return far_failure(task, base, None if premise is None else premise.witness, progress)
