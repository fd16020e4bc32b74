"""Checks of languages and learners, each of which returns a verdict."""

from distlearn_proofs.bounded.deepening import ReplayError
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.substitutability.check import check_substitutable
from distlearn_proofs.substitutability.violation import Violation
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

__all__ = [
    "Engine",
    "Evidence",
    "Outcome",
    "ReplayError",
    "Verdict",
    "Violation",
    "check_substitutable",
]
