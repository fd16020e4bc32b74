"""Conjunctive grammars from text and queries: a reconstruction of Yoshinaka 2015."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import chain

from distlearn.automata.automaton import Automaton
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.context_free.grammar import Grammar
from distlearn.formalisms.shapes import RANK
from distlearn.formalisms.string_size import check_size
from distlearn.languages.classes import Family
from distlearn.learners.conjunctive.construction import ConjunctiveShapes, conjunctions
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.over_shapes import DUAL, generators, generators_option, presented, selecting
from distlearn.learners.primal_dual import STRINGS
from distlearn.learners.querying.by_definition import by_definition
from distlearn.learners.querying.regular_fallback import (
    FALLBACK_STATES,
    listed,
    regular_attempt,
    right_linear,
)
from distlearn.learners.querying.repair import Attempt, Repair, unchanged
from distlearn.settings import Settings
from distlearn.strategies.primal_dual import construction
from distlearn.teachers.consultation import MonitoredOracle, consulting
from distlearn.teachers.options import MAX_COUNTEREXAMPLES, QUERY_OPTIONS
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.trials import alphabet_of
from distlearn.teachers.wrappers import AboutParts
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word


def literal_grammar(
    oracle: Oracle[Word],
    naming: Collection[Word],
    filtering: Collection[Word],
    settings: Settings,
    *,
    merged: bool = True,
) -> ConjunctiveGrammar:
    """build(naming, filtering): the dual learner's rules, and every conjunction that K allows."""
    check_size([*naming, *filtering], settings, splits=True)
    alphabet, most = Alphabet(chain(*naming, *filtering)), generators(DUAL, settings)
    strings, asked = ConjunctiveShapes(alphabet), AboutParts(alphabet.unpack, oracle)
    named, filters = ([alphabet.pack(word) for word in words] for words in (naming, filtering))
    dual = construction.build(strings, asked, most, named, filters, settings, merged=merged)
    rules = [*dual.rules, *conjunctions(dual.extents, settings.max_rules)]
    return strings.conjunctive_grammar(dual.starts, rules)


def _selected(
    oracle: MonitoredOracle[Word], sample: Collection[Word], settings: Settings
) -> ConjunctiveGrammar:
    """The same attempts as the dual learner's, except that the selection may use conjunctions."""
    run = Repair[Word, ConjunctiveGrammar](oracle, sample, settings)
    most = generators(DUAL, settings)

    def with_conjunctions() -> ConjunctiveGrammar:
        strings, limits = ConjunctiveShapes(Alphabet(alphabet_of(oracle, sample))), run.share(2)
        _, learner = selecting(run, strings, strings.conjunctive_grammar, most, limits)
        return run.approved(
            learner, unchanged, limits, limits[MAX_COUNTEREXAMPLES] // 2, patience=2
        )

    attempts = [
        STRINGS.search(run, most, _of_grammar, is_quick=True),
        *regular_attempt(run, _of_automaton, is_quick=True),
        Attempt(with_conjunctions),
        STRINGS.search(run, most, _of_grammar, is_quick=False),
        *regular_attempt(run, _of_automaton, is_quick=False),
        by_definition(run, partial(_trimmed, oracle, merged=True)),
    ]
    return run.first_approved(attempts, listed(sample, _of_automaton))


def _of_grammar(grammar: Grammar) -> ConjunctiveGrammar:
    rules = (ConjunctiveRule(head, (body,)) for head, body in grammar.rules)
    return ConjunctiveGrammar(grammar.starts, rules)


def _of_automaton(automaton: Automaton) -> ConjunctiveGrammar:
    return _of_grammar(right_linear(automaton))


def _trimmed(
    oracle: Oracle[Word],
    settings: Settings,
    naming: Collection[Word],
    filtering: Collection[Word],
    *,
    merged: bool = False,
) -> ConjunctiveGrammar:
    return literal_grammar(oracle, naming, filtering, settings, merged=merged).trimmed()


def _generates(
    grammar: ConjunctiveGrammar, words: Collection[Word], settings: Settings
) -> list[bool]:
    return grammar.accepts(words, max_length=settings.max_length)


def _build(sample: Collection[Word], settings: Settings) -> ConjunctiveGrammar:
    with consulting(settings, sample) as oracle:
        if settings.literal:
            run = Repair[Word, ConjunctiveGrammar](oracle, sample, settings)
            return run.first_approved([by_definition(run, partial(_trimmed, oracle))], None)
        return _selected(oracle, sample, settings)


def _loop(
    presentation: Iterable[Word], oracle: MonitoredOracle[Word], settings: Settings
) -> Iterator[ConjunctiveGrammar]:
    literal = partial(_trimmed, oracle, settings)
    find = partial(_selected, oracle, settings=settings)
    return presented(literal, find, partial(literal, (), ()), _generates, presentation, settings)


CONJUNCTIVE = Learner(
    name="conjunctive",
    summary="A nonterminal is up to k contexts, and may be the intersection of two others",
    source="Yoshinaka 2015",
    spec="distlearn.spec.conjunctive",
    language_class=Family.CONJUNCTIVE,
    needs=Needs.MEMBERSHIP,
    parameters=(generators_option("contexts"), RANK, *QUERY_OPTIONS, FALLBACK_STATES),
    build=_build,
    loop=_loop,
    determined=False,
    conservative=False,
    page="primal-dual",
    cost="Polynomial; the degree grows with each parameter",
    checks=("equivalent",),
)
