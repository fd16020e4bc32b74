"""Evidence about the smallest automaton for a sample. RPNI supplies what the claim leaves out."""

from collections.abc import Sequence
from typing import cast

from distlearn import Automaton, InputError, Labelled, Language, Settings
from distlearn.automata import json_format
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.told_apart import ToldApart, claim_flaw
from distlearn_proofs.certificates.witnesses.shapes import Witness


def _subject(claim: Obligation) -> tuple[Language, Sequence[Labelled], Automaton | None]:
    """The language, the sample, and the minimal automaton if the sample was made from it."""
    sample = cast(Sequence[Labelled] | None, claim.operand("sample"))
    has_language = claim.operand("language") is not None
    if has_language and sample is not None:
        return claim.language("language"), sample, None
    # A claim that states both needs no learner, so none is loaded for it.
    from distlearn.learners.regular import rpni
    from distlearn_proofs.replays.automata import minimal

    settings = Settings(progress=claim.progress)
    if sample is not None:
        claim.trust("RPNI, which was run on the sample again")
        return rpni.build(sample, settings), sample, None
    if not has_language:
        raise InputError("the claim needs a language, a sample, or both")
    target = minimal(claim, language := claim.language("language"))
    claim.trust("the construction of RPNI's characteristic sample")
    return language, rpni.characteristic_sample(target, settings), target


def _not_told_apart(claim: Obligation, proof: ToldApart) -> str | None:
    language, sample, _ = _subject(claim)
    return claim_flaw(claim, proof, language, sample)


class _Smaller(Witness):
    automaton: object


def _not_smaller(claim: Obligation, witness: _Smaller) -> str | None:
    from distlearn_proofs.replays.automata import minimal

    smaller = Automaton(*json_format.from_data(witness.automaton))
    language, sample, target = _subject(claim)
    if target is None:
        target = minimal(claim, language)
    for each in sample:
        if claim.is_in(smaller, each.word) != each.is_positive:
            return f"the automaton does not fit {each}"
    if len(smaller.moves) >= len(target.moves):
        return "the automaton has no fewer states than the language's"
    heading = f"this fits every label with {len(smaller.moves)} of {len(target.moves)} states"
    claim.facts.extend([heading, *str(smaller).split("\n")])
    return None


TOLD_APART = Checker(ToldApart.from_data, _not_told_apart)
SMALLER_AUTOMATON = Checker(_Smaller.read, _not_smaller)
