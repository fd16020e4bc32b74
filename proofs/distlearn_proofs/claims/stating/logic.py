"""Checks that are made of other checks. Each claims no more than its parts establish."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product, starmap
from textwrap import indent

from distlearn import Progress
from distlearn.progress import counting
from distlearn.work import UndecidedError
from distlearn_proofs.checks.grammars.finite_properties.verdict import DescriptionVerdict
from distlearn_proofs.checks.grammars.finite_properties.witness import NoDescription
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.given import Given
from distlearn_proofs.verdicts.forms import Record
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

_INSTANCES = "instances"


@dataclass(frozen=True)
class Finding:
    """What one part of a check gave. It is the evidence for the whole."""

    check: str
    verdict: Verdict[Evidence]

    def to_data(self) -> dict[str, object]:
        """The keys of the part's witness, or else of its verdict, and the part's text."""
        evidence = self.verdict if self.verdict.witness is None else self.verdict.witness
        return {**evidence.to_data(), "check": self.check}

    def __str__(self) -> str:
        return f"{self.check}\n{indent(str(self.verdict.witness or self.verdict), '  ')}"


@dataclass(frozen=True)
class Proofs(Record):
    """The parts of a check, each of them proved."""

    parts: tuple[Finding, ...]

    def __str__(self) -> str:
        return "\n".join(map(str, self.parts))


class OnInstances(Verdict[Evidence]):
    """A general statement that held. Its bound is the number of instances."""

    def __str__(self) -> str:
        noun = "instance" if self.bound == 1 else _INSTANCES
        return f"holds on {self.bound} {noun} ({self.method}): {self.reason}"


def _is_bounded(witness: Evidence | None) -> bool:
    """Whether it refutes only within a bound: a longer member may yet describe a nonterminal."""
    if isinstance(witness, Finding):
        return _is_bounded(witness.verdict.witness)
    return isinstance(witness, NoDescription)


def with_short_members(check: Check) -> Check:
    """A check of describing sets, for the statement that members within its bound are enough."""

    def run(progress: Progress) -> Verdict[Evidence]:
        verdict = check.run(progress)
        if not (isinstance(verdict, DescriptionVerdict) and verdict.no_short_description):
            return verdict
        witness, reason = verdict.no_short_description, verdict.reason
        return Verdict(
            Outcome.REFUTED,
            method=verdict.method,
            bound=witness.longest,
            witness=witness,
            reason=reason,
        )

    return Check(f"{check.text} with members within that bound", run, check.languages)


def fails(check: Check) -> Check:
    """The negation of a check. If that only holds in a window, the negation is `unknown`."""

    def run(progress: Progress) -> Verdict[Evidence]:
        verdict = check.run(progress)
        method = verdict.method
        if verdict.outcome is Outcome.PROVED:
            proofs = verdict.certificate
            if not isinstance(proofs, Proofs):
                proofs = Proofs((Finding(check.text, verdict),))
            return Verdict(Outcome.REFUTED, method=method, witness=proofs)
        if _is_bounded(verdict.witness):
            return Verdict(Outcome.HOLDS, method=method, bound=verdict.bound, reason=verdict.reason)
        if verdict.outcome is Outcome.REFUTED:
            return Verdict(Outcome.PROVED, method=method, certificate=verdict.witness)
        reason = verdict.reason if not verdict else "no counterexample lies within the bound"
        return Verdict(Outcome.UNKNOWN, method=method, reason=reason)

    return Check(f"not {check.text}", run, check.languages)


def _findings(checks: Iterable[Check], progress: Progress) -> list[Finding]:
    """Run the checks in turn, and stop after the first refutation."""
    found = []
    for check in counting(checks, "checking instances", progress, every=1):
        found.append(Finding(check.text, check.run(progress)))
        if found[-1].verdict.outcome is Outcome.REFUTED:
            break
    if not found:
        raise UndecidedError("there is no instance to check")
    return found


def _together(trusted: Iterable[str | None]) -> str | None:
    """All that some proofs trust, each thing once."""
    things = (thing for each in trusted if each for thing in each.split("; "))
    return "; ".join(dict.fromkeys(things)) or None


def _languages(parts: Iterable[Check | Given[object]]) -> frozenset[str]:
    return frozenset(name for part in parts for name in part.languages)


def _weakest(findings: Sequence[Finding]) -> Verdict[Evidence]:
    """The verdict on all of them together."""
    verdicts = [each.verdict for each in findings]
    if verdicts[-1].outcome is Outcome.REFUTED:
        return replace(verdicts[-1], witness=findings[-1])
    if unknown := [each for each in verdicts if not each]:
        return unknown[0]
    methods = {name for each in verdicts for name in re.split(", | and ", each.method)}
    method = ", ".join(sorted(methods))
    if not (bounded := [each for each in verdicts if each.outcome is Outcome.HOLDS]):
        proofs, trusts = Proofs(tuple(findings)), _together(each.trusts for each in verdicts)
        return Verdict(Outcome.PROVED, method=method, certificate=proofs, trusts=trusts)
    least = min(bounded, key=lambda each: (each.measure != _INSTANCES, each.bound))
    if isinstance(least, OnInstances):
        return least
    return Verdict(Outcome.HOLDS, method=method, bound=least.bound, measure=least.measure)


def all_of(*checks: Check) -> Check:
    """Several facts that together are the whole statement."""
    text = f"[{' and '.join(each.text for each in checks)}]"
    return Check(text, lambda progress: _weakest(_findings(checks, progress)), _languages(checks))


def argued(argument: str, *checks: Check) -> Check:
    """Facts from which the statement follows by that argument, which a proof trusts."""
    facts = checks[0] if len(checks) == 1 else all_of(*checks)

    def run(progress: Progress) -> Verdict[Evidence]:
        if (verdict := facts.run(progress)).outcome is not Outcome.PROVED:
            return verdict
        return replace(verdict, trusts=_together([verdict.trusts, f"the argument that {argument}"]))

    return Check(facts.text, run, facts.languages)


def cross_checked(check: Check, test: Check) -> Check:
    """The verdict of the check, unless a bounded test of what that takes for granted fails."""

    def run(progress: Progress) -> Verdict[Evidence]:
        tested = _weakest(_findings([test], progress))
        return check.run(progress) if tested else tested

    return Check(f"{check.text}, tested by {test.text}", run, _languages([check, test]))


def _general(
    text: str, instances: Callable[[Progress], Iterable[Check]], languages: frozenset[str]
) -> Check:
    def run(progress: Progress) -> Verdict[Evidence]:
        findings = _findings(instances(progress), progress)
        if not (verdict := _weakest(findings)):
            return verdict
        reason = "each decided exactly"
        if verdict.outcome is Outcome.HOLDS:
            reason = f"each at least up to {verdict.measure} {verdict.bound}"
        return OnInstances(
            Outcome.HOLDS,
            method=verdict.method,
            bound=len(findings),
            reason=reason,
            measure=_INSTANCES,
        )

    return Check(text, run, languages)


def instances(*checks: Check) -> Check:
    """Some cases of a general statement, which is therefore never proved."""
    return _general("; ".join(each.text for each in checks), lambda _: checks, _languages(checks))


def for_each(
    build: Callable[..., Check], **domains: str | range | Given[Iterable[object]]
) -> Check:
    """The instances for all values of the variables. A string lists values, with spaces between.

    `build` takes the values in order. It is also called with the variables' names, for the text.
    """
    given = [_domain(each) for each in domains.values()]

    def built(progress: Progress) -> Iterator[Check]:
        return (build(*values) for values in product(*(each.make(progress) for each in given)))

    ranges = (f"{name} in {each.text}" for name, each in zip(domains, given, strict=True))
    # Values that must be computed are not known yet, so the variable's name stands for them.
    known = ([name] if isinstance(it, Given) else _members(it) for name, it in domains.items())
    languages = _languages([*given, *starmap(build, product(*known))])
    return _general(f"{build(*domains).text} for {' and '.join(ranges)}", built, languages)


def _members(values: str | range) -> Sequence[object]:
    return values.split() if isinstance(values, str) else values


def _domain(values: str | range | Given[Iterable[object]]) -> Given[Iterable[object]]:
    if isinstance(values, Given):
        return values
    members = _members(values)
    return Given(", ".join(map(str, members)), lambda _: members)
