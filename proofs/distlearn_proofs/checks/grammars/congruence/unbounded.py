"""Congruence in a self-embedding grammar: a checked proof, or a context that the rules lead to."""

from collections.abc import Iterable

from distlearn import Grammar, Nonterminal, Progress, Word
from distlearn.context_free.characteristic import least_yields
from distlearn_proofs.certificates.contexts.congruence import (
    Congruence,
    congruent_flaw,
    congruential_flaw,
)
from distlearn_proofs.certificates.contexts.grounds import ByInclusions, ByNts, ByReduction
from distlearn_proofs.checks.grammars.congruence.beyond import Lead, confirm
from distlearn_proofs.checks.grammars.congruence.proving import ContextSearch, rule_pairs
from distlearn_proofs.checks.grammars.congruence.samples import LONGEST
from distlearn_proofs.checks.grammars.congruence.witness import Separation
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

_GROUNDS = {
    ByNts: ("reduction", "the grammar is NTS, and both strings reduce to one form"),
    ByReduction: ("cancellation", "the language is substitutable, and both are in one class"),
    ByInclusions: ("inclusions", "each string fits every context of the other"),
}


def settle_congruent(
    grammar: Grammar, u: Word, v: Word, progress: Progress
) -> Verdict[Separation] | Lead[Separation] | None:
    """For a trim grammar."""
    search = ContextSearch(grammar, progress)
    with search.budget:
        if (proof := search.congruence([(u, v)])) is None:
            return _lead(search, [(None, (u, v))])
        method, reason = _GROUNDS[type(proof.grounds)]
        if u == v:
            method, reason = "definition", "the two strings are the same"
        elif not search.occurs(u):
            method, reason = "factors", "neither string has a context"
        confirm(congruent_flaw(grammar, u, v, proof, progress), method)
        return _proved(proof, method, reason)
    return None


def settle_congruential(
    grammar: Grammar, progress: Progress
) -> Verdict[Separation] | Lead[Separation] | None:
    """For a trim grammar. It is congruential just if each body's least word is like its head's."""
    search, words = ContextSearch(grammar, progress), least_yields(grammar, LONGEST)
    with search.budget:
        if (proof := search.classes({own: words[own] for own in sorted(words)})) is None:
            return _lead(search, rule_pairs(grammar, words) or ())
        method, _ = _GROUNDS[type(proof.grounds)]
        reason = "the words of each nonterminal lie in one congruence class"
        if isinstance(proof.grounds, ByNts):
            method, reason = "critical pairs", "every NTS grammar is congruential"
        confirm(congruential_flaw(grammar, proof, progress), method)
        return _proved(proof, method, reason)
    return None


def _proved(proof: Congruence, method: str, reason: str) -> Verdict[Separation]:
    return Verdict(Outcome.PROVED, method=method, reason=reason, certificate=proof)


def _lead(
    search: ContextSearch, pairs: Iterable[tuple[Nonterminal | None, tuple[Word, Word]]]
) -> Lead[Separation] | None:
    found = (
        Separation(u, v, context, own)
        for own, pair in pairs
        for u, v in (pair, pair[::-1])
        if u != v and (context := search.rejecting([u], [v])) is not None
    )
    witness = min(found, key=lambda each: each.size, default=None)
    return None if witness is None else Lead(witness, witness.size)
