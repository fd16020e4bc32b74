"""Conjunctive grammars from text and queries: a reconstruction of Yoshinaka 2015."""

from collections.abc import Collection
from itertools import chain

from distlearn.automata.automaton import Automaton
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.context_free.grammar import Grammar
from distlearn.formalisms.shapes import RANK
from distlearn.languages.classes import Family
from distlearn.languages.word_kind import WORDS
from distlearn.learners.conjunctive.construction import ConjunctiveShapes, conjunctions
from distlearn.learners.over_shapes import DUAL, OverShapes, generators, generators_option
from distlearn.learners.primal_dual import STRINGS
from distlearn.learners.querying.regular_fallback import (
    FALLBACK_STATES,
    listed,
    regular_attempt,
    right_linear,
)
from distlearn.learners.querying.repair import Repair, unchanged
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.material import Generators
from distlearn.teachers.oracle import Oracle
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word

_SHAPES = OverShapes(
    WORDS,
    lambda sample, _: ConjunctiveShapes(Alphabet(chain.from_iterable(sample))),
    more_rules=lambda dual, settings: conjunctions(dual.extents, settings.max_rules),
)


def literal_grammar(
    oracle: Oracle[Word],
    naming: Collection[Word],
    filtering: Collection[Word],
    settings: Settings,
    *,
    merged: bool = True,
) -> ConjunctiveGrammar:
    """build(naming, filtering): the dual learner's rules, and every conjunction that K allows."""
    return _SHAPES.literal_grammar(
        oracle, generators(DUAL, settings), naming, filtering, settings, merged=merged
    )


def _find(run: Repair[Word, ConjunctiveGrammar], most: Generators) -> ConjunctiveGrammar:
    """The same attempts as the dual learner's, except that the selection may use conjunctions."""
    attempts = [
        STRINGS.search(run, most, _of_grammar, is_quick=True),
        *regular_attempt(run, _of_automaton, is_quick=True),
        _SHAPES.selection(run, most, unchanged, share=2, prunes=False),
        STRINGS.search(run, most, _of_grammar, is_quick=False),
        *regular_attempt(run, _of_automaton, is_quick=False),
        _SHAPES.definition(run, most),
    ]
    return run.first_approved(attempts, listed(run.sample, _of_automaton))


def _of_grammar(grammar: Grammar) -> ConjunctiveGrammar:
    rules = (ConjunctiveRule(head, (body,)) for head, body in grammar.rules)
    return ConjunctiveGrammar(grammar.starts, rules)


def _of_automaton(automaton: Automaton) -> ConjunctiveGrammar:
    return _of_grammar(right_linear(automaton))


CONJUNCTIVE = _SHAPES.learner(
    "conjunctive",
    DUAL,
    Family.CONJUNCTIVE,
    "A nonterminal is up to k contexts, and may be the intersection of two others",
    "Yoshinaka 2015",
    spec="distlearn.spec.conjunctive",
    parameters=(generators_option("contexts"), RANK, FALLBACK_STATES),
    find=_find,
    page="primal-dual",
    checks=("equivalent",),
)
