"""The search for proofs about the contexts of words, and for the contexts that tell words apart."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import product

from distlearn import Context, Grammar, Nonterminal, Progress, Word, cancellative
from distlearn.certificates.inclusion import InclusionProof
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.congruence import Congruence, spelt
from distlearn_proofs.certificates.contexts.constructions import (
    Part,
    contexts_of,
    filled,
    hole_of,
    words_of,
)
from distlearn_proofs.certificates.contexts.grounds import (
    ByAutomaton,
    ByInclusions,
    ByNts,
    ByReduction,
    Grounds,
    Pairs,
    both_ways,
)
from distlearn_proofs.certificates.contexts.implication import Implication, shared
from distlearn_proofs.checks.grammars.congruence.cases import STEPS, cover, included, regular
from distlearn_proofs.checks.grammars.congruence.samples import sample_contexts, sample_words
from distlearn_proofs.checks.grammars.nts.critical_pairs import certify_nts

_MOST_WORDS = 8
"""How many words of a nonterminal are taken to stand for all of them."""


class ContextSearch:
    """The work on one trim grammar. Run it inside `with search.budget`, which ends it quietly."""

    def __init__(self, grammar: Grammar, progress: Progress) -> None:
        self.grammar, self.progress, self.hole = grammar, progress, hole_of(grammar)
        self.budget = Budget(STEPS, progress=progress, step="seeking a proof", every=64)
        self.contexts = cache(self._contexts)
        self.words = cache(lambda own: sample_words(words_of(grammar, own), progress))

    def rejecting(self, accepted: Sequence[Word], others: Sequence[Word]) -> Context | None:
        """A context of the sample that accepts all of some words, and not all of the others."""
        contexts = list(dict.fromkeys(each for word in accepted for each in self.contexts(word)))
        for word in accepted if len(accepted) > 1 else ():
            fits = self.fit(each.wrap(word) for each in contexts)
            contexts = [each for each, fit in zip(contexts, fits, strict=True) if fit]
        for word in others:
            if not all(fits := self.fit(each.wrap(word) for each in contexts)):
                return contexts[fits.index(False)]
        return None

    def separates(self, u: Word, v: Word) -> bool:
        """Whether some context of the sample accepts just one of the two."""
        return u != v and bool(self.rejecting([u], [v]) or self.rejecting([v], [u]))

    def fit(self, words: Iterable[Word]) -> list[bool]:
        """Which of the words the language has."""
        return self.grammar.accepts(words, progress=self.progress)

    def implication(self, words: tuple[Word, ...], filler: Part) -> Implication | None:
        """A proof that each context which accepts all the words accepts all of the filler."""

        def prove(contexts: Part, *, quick: bool) -> InclusionProof | None:
            words = filled(contexts.words(), self.hole, filler)
            return included(words, self.grammar, self.budget, quick=quick)

        attempts = [(False, True)]
        if max(map(len, words)) > 1:
            # The hole does best on the side towards which the rules recurse.
            leaning = sum((b[-1:] == (h,)) - (b[:1] == (h,)) for h, b in self.grammar.rules)
            attempts = list(product((True, False), (leaning >= 0, leaning < 0)))
        for quick, late in attempts:
            goal = shared(self.grammar, words, late, self.budget)
            if covering := cover(goal, partial(prove, quick=quick), self.budget):
                return Implication(words, late, covering)
        return None

    def closure(self, own: Nonterminal, filler: Part) -> Implication | None:
        """A proof that the filler fits every context that a few words of the nonterminal share."""
        chosen = self.enough(self.words(own), sample_words(filler.words(), self.progress))
        return None if chosen is None else self.implication(chosen, filler)

    def enough(self, words: Sequence[Word], others: Sequence[Word]) -> tuple[Word, ...] | None:
        """A few of the words, whose shared contexts seem to accept all the others."""
        chosen = list(words[:1])
        while chosen and (context := self.rejecting(chosen, others)) is not None:
            fits = self.fit(map(context.wrap, words))
            if all(fits) or len(chosen) == _MOST_WORDS:
                return None
            chosen.append(words[fits.index(False)])
        return tuple(chosen) or None

    def congruence(self, pairs: Pairs) -> Congruence | None:
        """A proof that the two words of each pair are congruent, on the cheapest grounds."""
        pairs = tuple(dict.fromkeys((u, v) for u, v in pairs if u != v))
        if not pairs:
            return Congruence()
        grounds = self._grounds(pairs)
        return None if grounds is None else Congruence(pairs, grounds)

    def classes(self, words: Mapping[Nonterminal, Word]) -> Congruence | None:
        """A proof that the words of each of these nonterminals are congruent to the one given."""
        pairs = rule_pairs(self.grammar, words)
        if pairs is None or (proof := self.congruence([pair for _, pair in pairs])) is None:
            return None
        return Congruence(proof.pairs, proof.grounds, dict(words))

    def _grounds(self, pairs: Pairs) -> Grounds | None:
        grammar, budget = self.grammar, self.budget
        if not any(self.occurs(word) for pair in pairs for word in pair):
            return self._by_inclusions(pairs)
        if self._nts is not None:
            reduced = self._nts.reducer(grammar, budget)
            if all(reduced(u) == reduced(v) for u, v in pairs):
                return self._nts
        if any(self.separates(u, v) for u, v in pairs):
            return None
        if (automaton := regular(grammar, budget)) is not None:
            moving = ByAutomaton(automaton)
            return None if moving.apart(pairs, budget) else moving
        if self._reduction is not None and not self._reduction.apart(grammar, pairs, budget):
            return self._reduction
        return self._by_inclusions(pairs)

    def _by_inclusions(self, pairs: Pairs) -> ByInclusions | None:
        proofs = []
        for u, v in both_ways(pairs):
            if (proof := self.implication((u,), Part.word(v))) is None:
                return None
            proofs.append(proof)
        return ByInclusions(tuple(proofs))

    @cached_property
    def _nts(self) -> ByNts | None:
        proof = certify_nts(self.grammar, self.progress)
        return None if proof is None else ByNts(proof)

    @cached_property
    def _reduction(self) -> ByReduction | None:
        proof = cancellative.prove(self.grammar, progress=self.progress)
        return None if proof is None else ByReduction(proof)

    def occurs(self, word: Word) -> bool:
        """Whether the word has any context."""
        return bool(contexts_of(self.grammar, word, self.budget).starts)

    def _contexts(self, word: Word) -> list[Context]:
        contexts = contexts_of(self.grammar, word, self.budget)
        return sample_contexts(contexts, self.hole, self.progress)


def rule_pairs(
    grammar: Grammar, words: Mapping[Nonterminal, Word]
) -> list[tuple[Nonterminal, tuple[Word, Word]]] | None:
    """A, w(A) and w(α), for each rule A → α whose head has a word. None if some body has none."""
    pairs = []
    for head, body in grammar.rules:
        if head in words:
            if (word := spelt(body, words)) is None:
                return None
            pairs.append((head, (words[head], word)))
    return pairs
