"""Context-determinism at every length: an inclusion for each occurrence of a nonterminal."""

from itertools import product

from distlearn import Automaton, Context, Grammar, Nonterminal, Progress, Word
from distlearn.context_free.characteristic import least_contexts, least_yields
from distlearn.graphs import grouped, reachable
from distlearn_proofs.certificates.contexts.congruence import Congruence, spelt
from distlearn_proofs.certificates.contexts.constructions import (
    Part,
    between,
    only,
    quotient,
    words_of,
)
from distlearn_proofs.certificates.contexts.determinism import Cut, Determinism, Place, flaw, places
from distlearn_proofs.certificates.contexts.transduction import Form
from distlearn_proofs.checks.grammars.congruence.beyond import Lead, confirm
from distlearn_proofs.checks.grammars.congruence.cases import included, regular
from distlearn_proofs.checks.grammars.congruence.proving import ContextSearch
from distlearn_proofs.checks.grammars.congruence.samples import LONGEST, sample_words
from distlearn_proofs.checks.grammars.congruence.supersets import regular_superset
from distlearn_proofs.checks.grammars.finite_properties.intrusion import Intrusion
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

METHOD = "inclusions"
_SIDES = 4
"""How many words are tried on each side of a place, in the search for a witness."""


def settle_determinism(
    grammar: Grammar, progress: Progress
) -> Verdict[Intrusion] | Lead[Intrusion] | None:
    """A checked proof, or a witness that the rules lead to. The grammar is trim."""
    search, words = ContextSearch(grammar, progress), least_yields(grammar, LONGEST)
    contexts = least_contexts(grammar, words, LONGEST)
    with search.budget:
        for place in places(grammar):
            above = Context((), ()) if place.parent is None else contexts[place.parent]
            if (lead := _lead(search, place, above)) is not None:
                return lead
        if (proof := _proof(search, words)) is not None:
            confirm(flaw(grammar, proof, progress), METHOD)
            reason = "each nonterminal derives all that its rules' contexts accept"
            return Verdict(Outcome.PROVED, method=METHOD, reason=reason, certificate=proof)
    return None


def _lead(search: ContextSearch, place: Place, above: Context) -> Lead[Intrusion] | None:
    grammar, progress = search.grammar, search.progress
    sides = (sample_words(Part(grammar, f).words(), progress) for f in (place.left, place.right))
    own = words_of(grammar, place.child)
    for left, right in product(*(words[:_SIDES] for words in sides)):
        allowed = quotient(place.above(grammar), Context(left, right), search.budget)
        strings = sample_words(allowed, progress)
        if not all(derived := own.accepts(strings, progress=progress)):
            context = Context(above.left + left, right + above.right)
            string = strings[derived.index(False)]
            return Lead(Intrusion(place.child, context, string), len(context.wrap(string)))
    return None


def _proof(search: ContextSearch, words: dict[Nonterminal, Word]) -> Determinism | None:
    """Siblings that are not regular go by one word each, if that is proved to be enough."""
    grammar, budget = search.grammar, search.budget
    beside = {s for p in places(grammar) for s in p.left + p.right if isinstance(s, Nonterminal)}
    irregular = [own for own in sorted(beside) if regular(words_of(grammar, own), budget) is None]
    children = grouped((h, s) for h, body in grammar.rules for s in body if not isinstance(s, str))
    below = reachable(irregular, children.__getitem__)
    siblings = search.classes({own: words[own] for own in below}) or Congruence()

    def side(form: Form) -> Automaton | None:
        if (word := spelt(form, siblings.words)) is not None:
            return only(word)
        return regular(regular_superset(Part(grammar, form).words()), budget)

    cuts = []
    for place in places(grammar):
        if (left := side(place.left)) is None or (right := side(place.right)) is None:
            return None
        allowed = between(place.above(grammar), left, right, budget)
        if (proof := included(allowed, words_of(grammar, place.child), budget)) is None:
            return None
        cuts.append(Cut(left, right, proof))
    return Determinism(tuple(cuts), siblings, tuple(map(str, places(grammar))))
