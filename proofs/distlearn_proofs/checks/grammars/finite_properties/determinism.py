"""The check that a grammar is context-deterministic (Shirakawa and Yokomori 1993)."""

from functools import partial
from typing import Unpack

from distlearn import Context, Grammar, Progress, shortlex, trim
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import context_order
from distlearn_proofs.certificates.contexts.constructions import hole_of, words_of
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry
from distlearn_proofs.checks.grammars.congruence.beyond import Lead, decide_with_leads
from distlearn_proofs.checks.grammars.finite_properties.intrusion import (
    Intrusion,
    derivation_contexts,
)
from distlearn_proofs.checks.grammars.finite_properties.symbolic import Unknowns
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.procedure import CheckOptions, Run
from distlearn_proofs.running.vacuity import unseen_rule
from distlearn_proofs.running.window import Lengths, window_words, word_lengths
from distlearn_proofs.solver.membership import generates, membership
from distlearn_proofs.solver.pieces import new_selection
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Verdict


@claiming("context-deterministic")
def check_context_deterministic(
    grammar: Grammar, up_to: int | None = None, **options: Unpack[CheckOptions]
) -> Verdict[Intrusion]:
    """Whether S ⇒* lAr and lwr ∈ L imply A ⇒* w, where lwr has at most `up_to` tokens.

    The witness has the shortest lwr; then the first A by name; then the least w and context.

    >>> print(check_context_deterministic(Grammar.from_text("S -> S S | a S b | ε"), 6))
    refuted (enumerate)
    S is derived in the context a □ b
      in the language:   a b a b
      not derived by S:  b a
    """
    up_to = chosen_bound(up_to, grammar)
    require_grammar(grammar, "a check of context-determinism", up_to)
    grammar = trim(grammar)

    def replay(witness: Intrusion, bound: int) -> bool:
        return witness.refutes(grammar, bound)

    def exactly(_: Run, progress: Progress) -> Verdict[Intrusion] | Lead[Intrusion] | None:
        from distlearn_proofs.checks.grammars.finite_properties.places import settle_determinism

        return settle_determinism(grammar, progress)

    return decide_with_leads(exactly, partial(_in_window, grammar), replay, up_to, options)


def _in_window(grammar: Grammar, run: Run) -> Verdict[Intrusion]:
    solve = partial(solve_for_intrusion, grammar, run.solver)
    return run.search(
        run.either_engine(grammar, solve, partial(enumerate_for_intrusion, grammar)),
        sizes=Lengths(0, word_lengths(grammar).most),
        replay=lambda witness, bound: witness.refutes(grammar, bound),
        vacuity=lambda _: unseen_rule(grammar, run.up_to),
    )


def enumerate_for_intrusion(grammar: Grammar, bound: int, progress: Progress) -> Intrusion | None:
    """Cut each word of exactly `bound` tokens in every way."""
    alphabet = Alphabet([*grammar.alphabet, hole_of(grammar)])
    hole = alphabet.letter_of[hole_of(grammar)]
    words = [alphabet.pack(w) for w in window_words(grammar, bound, progress) if len(w) == bound]
    for nonterminal in sorted(grammar.nonterminals) if words else ():
        forms = derivation_contexts(grammar, nonterminal)
        contexts = set(map(alphabet.pack, window_words(forms, bound + 1, progress)))
        own = set(map(alphabet.pack, window_words(words_of(grammar, nonterminal), bound, progress)))
        shapes = {(form.index(hole), len(form) - 1) for form in contexts}
        found = []
        for start, around in shapes:
            progress("cutting words", start, None)
            end = start + bound - around
            found += [
                (word[start:end], word[:start], word[end:])
                for word in words
                if word[start:end] not in own and word[:start] + hole + word[end:] in contexts
            ]
        if found:
            cuts = (map(alphabet.unpack, cut) for cut in found)
            intrusions = (Intrusion(nonterminal, Context(l, r), string) for string, l, r in cuts)
            return min(intrusions, key=lambda i: (shortlex(i.string), context_order(i.context)))
    return None


def solve_for_intrusion(
    grammar: Grammar, solver: Solver, bound: int, progress: Progress
) -> Intrusion | None:
    """Ask Z3 for a nonterminal, a context and a string. The hole's token occurs in none of them."""
    nonterminals, hole = sorted(grammar.nonterminals), hole_of(grammar)
    unknowns = Unknowns(grammar, sorted([*grammar.alphabet, hole]), progress)
    formula, context, string = unknowns.formula, unknowns.context(bound), unknowns.string(bound)
    formula.require(context.accepts(grammar, string))
    selection = new_selection(formula, len(nonterminals))
    form = (context.left, unknowns.known((hole,)), context.right)
    for chosen, each in zip(selection.literals, nonterminals, strict=True):
        contexts = derivation_contexts(grammar, each)
        formula.require(-chosen, membership(formula, contexts, form, bound + 1))
        formula.require(-chosen, -generates(formula, words_of(grammar, each), string))
    order = [selection.literals, *string.order(formula), *context.order(formula)]
    meaning = f"a derivation context accepts a string that is not derived, up to length {bound}"
    if (model := unknowns.least(solver, order, meaning)) is None:
        return None
    return Intrusion(nonterminals[selection.read(model)], context.read(model), string.read(model))


CONTEXT_DETERMINISTIC = CheckEntry(
    summary="Does every context of a nonterminal describe it?",
    details="Looks for a derived form l A r, and a word l w r of at most N tokens such that A "
    "does not derive w. The grammar may be decided at every length.",
    examples=("grammar.cfg --up-to 9",),
    operands=(GRAMMAR,),
    function=check_context_deterministic,
)
