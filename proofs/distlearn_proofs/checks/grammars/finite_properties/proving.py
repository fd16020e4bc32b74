"""Proofs that the sets which a window proposes describe their nonterminals at every length."""

from collections.abc import Mapping, Sequence

from distlearn import Context, Grammar, Nonterminal, Progress, Word
from distlearn.certificates.recogniser import Recogniser
from distlearn_proofs.certificates.contexts.congruence import Congruence
from distlearn_proofs.certificates.contexts.constructions import Part, words_of
from distlearn_proofs.certificates.contexts.context_set import ContextSet, Within, accepted
from distlearn_proofs.certificates.contexts.description import (
    Descriptions,
    context_flaw,
    kernel_flaw,
)
from distlearn_proofs.certificates.contexts.implication import Implication
from distlearn_proofs.certificates.contexts.kernel import Kernel
from distlearn_proofs.certificates.contexts.transduction import Form
from distlearn_proofs.checks.grammars.congruence.beyond import confirm
from distlearn_proofs.checks.grammars.congruence.cases import cover, included
from distlearn_proofs.checks.grammars.congruence.proving import ContextSearch, rule_pairs
from distlearn_proofs.checks.grammars.finite_properties.trial import Member, strings_of

METHOD = "inclusions"


def prove_sets(
    grammar: Grammar,
    sets: Mapping[Nonterminal, Sequence[Member]],
    k: int,
    strong: bool,
    progress: Progress,
) -> Descriptions | None:
    """A checked proof. For a strong kernel, each set has contexts as well as strings."""
    search = ContextSearch(grammar, progress)
    strings = {own: tuple(found) for own, members in sets.items() if (found := strings_of(members))}
    with search.budget:
        classes = _classes(search, {own: s[0] for own, s in strings.items() if len(s) == 1})
        kernels, described = {}, {}
        for own, members in sets.items():
            if own in strings and own not in classes.words:
                if (kernel := _kernel(search, own, strings[own])) is None:
                    return None
                kernels[own] = kernel
            if contexts := tuple(each for each in members if isinstance(each, Context)):
                if (shown := _context_set(search, own, contexts, strong)) is None:
                    return None
                described[own] = shown
        proof = Descriptions(described, kernels, classes)
        flaw = kernel_flaw if strings else context_flaw
        confirm(flaw(grammar, k, strong, proof, progress), METHOD)
        return proof
    return None


def _classes(search: ContextSearch, words: dict[Nonterminal, Word]) -> Congruence:
    """The nonterminals that seem to lie in one class, as do all below them, if that is proved."""
    rules = search.grammar.rules
    while words:
        pairs = rule_pairs(search.grammar, words)
        if pairs is None:
            mixed = {
                h for h, b in rules if any(not isinstance(s, str) and s not in words for s in b)
            }
        elif not (mixed := {own for own, (u, v) in pairs if search.separates(u, v)}):
            return search.classes(words) or Congruence()
        words = {own: word for own, word in words.items() if own not in mixed}
    return Congruence()


def _kernel(search: ContextSearch, own: Nonterminal, strings: tuple[Word, ...]) -> Kernel | None:
    inside: list[Implication | None] = []
    for string in strings:
        is_derived = string in words_of(search.grammar, own)
        inside.append(None if is_derived else search.closure(own, Part.word(string)))
        if not (is_derived or inside[-1]):
            return None
    covers = search.implication(strings, Part(search.grammar, (own,)))
    return None if covers is None else Kernel(covers, tuple(inside))


def _context_set(
    search: ContextSearch, own: Nonterminal, contexts: tuple[Context, ...], strong: bool
) -> ContextSet | None:
    grammar, budget = search.grammar, search.budget
    accepting = []
    for left, right in contexts:
        form: Form = (*left, own, *right)
        is_derived = Recogniser(grammar, search.progress).generates(form)
        proof = None if is_derived else included(Part(grammar, form).words(), grammar, budget)
        if not (is_derived or proof):
            return None
        accepting.append(proof)

    def prove(part: Part) -> Within | None:
        proof = included(part.words(), words_of(grammar, own), budget)
        return proof if proof or strong else search.closure(own, part)

    covering = cover(accepted(grammar, contexts, budget), prove, budget)
    return None if covering is None else ContextSet(contexts, tuple(accepting), covering)
