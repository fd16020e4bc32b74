"""How far the proofs reach among the true claims about one context-free language."""

from collections.abc import Iterable
from typing import NamedTuple

from distlearn.catalogue import TARGETS
from distlearn_proofs.claims.running import ClaimResult
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.logic import OnInstances
from distlearn_proofs.verdicts.verdict import Outcome


class Reach(NamedTuple):
    """The names of those claims, by their verdict."""

    proved: list[str]
    bounded: list[str]
    on_instances: list[str]


def is_about_one_language(check: Check) -> bool:
    """Whether it names just one language of the catalogue, and that is context-free.

    A check that names none counts if it writes out a grammar.
    """
    if not (named := TARGETS.keys() & check.languages):
        return bool(check.languages)
    return len(named) == 1 and TARGETS[named.pop()].is_context_free


def reach(results: Iterable[ClaimResult]) -> Reach:
    """Sort the true claims that are about one context-free language."""
    found = Reach([], [], [])
    for result in results:
        claim, verdict = result.claim, result.verdict
        if claim.expected is Outcome.REFUTED or not is_about_one_language(claim.check):
            continue
        if isinstance(verdict, OnInstances):
            found.on_instances.append(claim.name)
        elif verdict.outcome is Outcome.PROVED:
            found.proved.append(claim.name)
        else:
            found.bounded.append(claim.name)
    return found
