"""The search for a string that a nonterminal does not derive, but that lies in its closure."""

from collections.abc import Sequence
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Progress, Word
from distlearn.context_free.characteristic import least_contexts, least_yields
from distlearn_proofs.certificates.contexts.congruence import Congruence
from distlearn_proofs.certificates.contexts.constructions import Part, quotient, words_of
from distlearn_proofs.certificates.contexts.implication import Implication
from distlearn_proofs.checks.grammars.congruence.proving import ContextSearch
from distlearn_proofs.checks.grammars.congruence.samples import LONGEST, sample_words

StrayProof: TypeAlias = Implication | Congruence
_STRINGS = 8
"""How many strings are tried for each nonterminal, and the most that are taken together."""


def find_stray(grammar: Grammar, progress: Progress) -> tuple[Nonterminal, Word, StrayProof] | None:
    """Try the strings that each nonterminal's least context accepts. The grammar is trim."""
    search = ContextSearch(grammar, progress)
    contexts = least_contexts(grammar, least_yields(grammar, LONGEST), LONGEST)
    with search.budget:
        for own in sorted(contexts):
            strings = sample_words(quotient(grammar, contexts[own], search.budget), progress)
            derived = words_of(grammar, own).accepts(strings, progress=progress)
            others = [each for each, is_own in zip(strings, derived, strict=True) if not is_own]
            for string in others[:_STRINGS]:
                if proof := _in_closure(search, string, search.words(own)):
                    return own, string, proof
    return None


def prove_stray(
    grammar: Grammar, string: Word, derived: Sequence[Word], progress: Progress
) -> StrayProof | None:
    """A proof that the string fits every context which accepts all the derived words."""
    search = ContextSearch(grammar, progress)
    with search.budget:
        return _in_closure(search, string, derived)
    return None


def _in_closure(search: ContextSearch, string: Word, derived: Sequence[Word]) -> StrayProof | None:
    if (chosen := search.enough(derived, [string])) is None:
        return None
    filler = Part.word(string)
    proof = search.congruence([(chosen[-1], string)]) or search.implication(chosen, filler)
    if proof is None and len(chosen) < len(derived) <= _STRINGS:
        return search.implication(tuple(derived), filler)  # the samples may have hidden a context
    return proof
