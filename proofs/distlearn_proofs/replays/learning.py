"""Witnesses about what a learner builds. The learner is run again, on the witness's sample."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import replace
from typing import cast

from distlearn import LEARNERS, AnyLearner, InputError, Needs, Settings, Word, any_language
from distlearn.text.json_data import Json
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Tokens, Witness
from distlearn_proofs.checks.grammars.very_simple.witness import NoVerySimpleGrammar
from distlearn_proofs.checks.substitutability.table.choosing import require_kind
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.over_formalisms import own_sample
from distlearn_proofs.convergence.setting_up import base_sample, has_string_task, task_for
from distlearn_proofs.running.examples import window_examples

_WORD_FAULTS = (Fault.MISSING_WORD, Fault.EXCESS_WORD)


class _Failure(Witness):
    sample: list[object]
    word: object
    fault: Fault

    def failure(self, claim: Obligation) -> Failure[Hashable]:
        kind = claim.kind("language")
        *sample, word = (kind.from_data(cast(Json, each)) for each in (*self.sample, self.word))
        return Failure(tuple(sample), word, self.fault, kind)


def _learner(claim: Obligation) -> tuple[AnyLearner, dict[str, object]]:
    """A built-in learner of the language's kind, and its own options."""
    learner = LEARNERS[str(claim.options["learner"])]
    options = dict(cast(Mapping[str, object], claim.options["settings"]))
    if learner.needs is not Needs.TEXT:
        raise InputError(f"the {learner.name} learner does not learn from positive examples")
    require_kind(learner, claim.kind("language"))
    for name in sorted(options.keys() - {"literal", *learner.options}):
        raise learner.refusal_of(f"{name!r:.40}")
    return learner, options


def _is_wrong(claim: Obligation, failure: Failure[Hashable]) -> str | None:
    """Why the learner does not make that mistake, from that sample of the language."""
    learner, options = _learner(claim)
    if flaw := claim.misplaced("language", failure.sample):
        return flaw
    claim.trust(f"the {learner.name} learner, which was run on the sample again")
    claim.facts.extend(str(failure).split("\n"))
    if has_string_task(learner):
        task = task_for(claim.language("language"), learner, options, claim.progress)
        if failure.fault not in _WORD_FAULTS:
            if failure.fault is not Fault.UNSETTLED:
                claim.trust("the construction of the target's primes")
            elif flaw := claim.misplaced("language", [failure.word]):
                return flaw
            is_so = learner.name == "strong" and task.replays(
                cast(Failure, failure), claim.progress
            )
            wrong = "settled" if failure.fault is Fault.UNSETTLED else "right about that prime"
            return None if is_so else f"the learner is {wrong}"
        hypothesis: object = task.hypothesis(cast(Collection[Word], failure.sample), claim.progress)
    else:
        settings = replace(learner.settings(options), progress=claim.progress)
        hypothesis = learner.build(set(failure.sample), settings)
    in_target = claim.has("language", failure.word)
    is_shown = failure.is_shown_by(in_target, claim.is_in(hypothesis, failure.word))
    return (
        None if is_shown and failure.fault in _WORD_FAULTS else "the learner makes no such mistake"
    )


def _diverges(claim: Obligation, witness: _Failure) -> str | None:
    failure, (learner, options) = witness.failure(claim), _learner(claim)
    base = cast(Collection[Hashable] | None, claim.options["sample"])
    if claim.flag("published") and (base is not None or learner.name != "strong"):
        raise InputError("only the strong learner has a published sample, in place of another")
    if base is None:
        claim.trust("the construction of the learner's characteristic sample")
        if has_string_task(learner):
            task = task_for(claim.language("language"), learner, options, claim.progress)
            base = base_sample(task, None, claim.flag("published"))
        else:
            settings = replace(learner.settings(options), progress=claim.progress)
            base = own_sample(claim.operand("language"), learner, settings)
    if not set(base) <= set(failure.sample):
        return "the witness's sample lacks an example of the base"
    return _is_wrong(claim, failure)


def _has_no_sample(claim: Obligation, witness: _Failure) -> str | None:
    """The whole window holds every sample within the bound, so it is enough to fail from that."""
    if claim.bound is None:
        raise InputError("this claim needs the verdict's bound")
    claim.trust("the listing of the language up to the bound")
    failure, language = witness.failure(claim), any_language(claim.operand("language"))
    sample, budget = set(failure.sample), claim.budget()
    for example in window_examples(language, claim.bound, claim.progress):
        budget.spend(language.kind.size(example) ** 2)
        sample.add(example)
    return _is_wrong(claim, replace(failure, sample=(*sorted(sample, key=language.kind.order),)))


class _Unshaped(Witness):
    inside: tuple[Tokens, ...]
    outside: tuple[Tokens, ...]


def _not_very_simple(claim: Obligation, saved: _Unshaped) -> str | None:
    claim.language("language")
    claim.facts.append("no very simple grammar agrees with all of these:")
    if flaw := claim.misplaced("language", saved.inside, saved.outside):
        return flaw
    claim.trust("the very-simple learner's list of the shapes that fit the words")
    witness = NoVerySimpleGrammar(saved.inside, saved.outside)
    is_conclusive = witness.is_conclusive(Settings(progress=claim.progress))
    return None if is_conclusive else "some very simple grammar agrees with all of these"


FAILURE = Checker(_Failure.read, _diverges, ("learner", "settings", "sample", "published"))
NO_SAMPLE = Checker(_Failure.read, _has_no_sample, ("learner", "settings"))
NO_VERY_SIMPLE_GRAMMAR = Checker(_Unshaped.read, _not_very_simple)
