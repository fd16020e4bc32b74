"""Witnesses that speak of a language's minimal automaton, which is built again."""

from collections.abc import Sequence

from msgspec import field

from distlearn import Automaton, Language, WordList
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Tokens, Witness
from distlearn_proofs.checks.primes.witness import TwoDecompositions
from distlearn_proofs.running.descriptions import small_automaton


def minimal(claim: Obligation, language: Language) -> Automaton:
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
        if witness.refutes(minimal(claim, language), claim.progress):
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


TWO_DECOMPOSITIONS = Checker(_Decompositions.read, _in_language)
IN_UNIVERSE = Checker(_Decompositions.read, _in_universe, ("substitutable",))
