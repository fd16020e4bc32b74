"""Witnesses that speak of a language's minimal automaton, which is built again."""

from collections.abc import Sequence
from typing import cast

from msgspec import field

from distlearn import Automaton, InputError, Labelled, Language, Settings, WordList
from distlearn.automata import json_format
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Tokens, Witness
from distlearn_proofs.checks.primes.witness import TwoDecompositions
from distlearn_proofs.running.descriptions import small_automaton


def _minimal(claim: Obligation, language: Language) -> Automaton:
    if (automaton := small_automaton(language, claim.progress)) is None:
        raise UndecidedError("the witness is about an automaton, and the language's gives none")
    claim.trust("the construction of the language's minimal automaton")
    return automaton


class _Decompositions(Witness):
    word: Tokens = field(name="class")
    decompositions: tuple[tuple[Tokens, ...], tuple[Tokens, ...]]
    language: tuple[Tokens, ...] = ()

    def flaw(self, claim: Obligation, language: Language) -> str | None:
        witness = TwoDecompositions(self.word, *self.decompositions, self.language or None)
        claim.facts.extend(str(witness).split("\n"))
        if witness.refutes(_minimal(claim, language), claim.progress):
            return None
        return "these are not two different products of primes that both give the class"


def _in_language(claim: Obligation, witness: _Decompositions) -> str | None:
    if witness.language:
        return "the witness is about a language of its own"
    return witness.flaw(claim, claim.language("language"))


def _in_universe(claim: Obligation, witness: _Decompositions) -> str | None:
    alphabet = set(claim.word("alphabet"))
    if not all(word and alphabet.issuperset(word) for word in witness.language):
        return "the language is not one of non-empty words over the alphabet"
    if claim.flag("substitutable") and not _is_substitutable(witness.language, claim):
        return "the language is not substitutable"
    return witness.flaw(claim, WordList(witness.language))


def _is_substitutable(words: Sequence[Tokens], claim: Obligation) -> bool:
    claim.budget().spend(sum(len(word) ** 3 for word in words))
    contexts: dict[Tokens, set[tuple[Tokens, Tokens]]] = {}
    for word in words:
        for end in range(1, len(word) + 1):
            for start in range(end):
                contexts.setdefault(word[start:end], set()).add((word[:start], word[end:]))
    distinct = set(map(frozenset, contexts.values()))
    return sum(map(len, distinct)) == len(frozenset().union(*distinct))


class _Smaller(Witness):
    automaton: object


def _not_smallest(claim: Obligation, witness: _Smaller) -> str | None:
    from distlearn.learners.regular import rpni

    smaller, settings = Automaton(*json_format.from_data(witness.automaton)), Settings()
    sample = cast(Sequence[Labelled] | None, claim.operand("sample"))
    if claim.operand("language") is not None:
        target = _minimal(claim, claim.language("language"))
    elif sample is None:
        raise InputError("the claim needs a language, a sample, or both")
    else:
        claim.trust("RPNI, which was run on the sample again")
        target = rpni.build(sample, settings)
    if sample is None:
        claim.trust("the construction of RPNI's characteristic sample")
        sample = rpni.characteristic_sample(target, settings)
    for each in sample:
        if claim.is_in(smaller, each.word) != each.is_positive:
            return f"the automaton does not fit {each}"
    if len(smaller.moves) >= len(target.moves):
        return "the automaton has no fewer states than the language's"
    heading = f"this fits every label with {len(smaller.moves)} of {len(target.moves)} states"
    claim.facts.extend([heading, *str(smaller).split("\n")])
    return None


TWO_DECOMPOSITIONS = Checker(_Decompositions.read, _in_language)
IN_UNIVERSE = Checker(_Decompositions.read, _in_universe, ("substitutable",))
SMALLER_AUTOMATON = Checker(_Smaller.read, _not_smallest)
