"""What the comparisons of the learners from text and membership queries have in common.

There are two kinds of case. A `Run` is a short text of any language: with `literal`, each
hypothesis must have the specification's rules. A `Limit` is a target inside the class, which the
engine and the specification must both reach.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from unittest.mock import patch

from hypothesis import strategies as st

from distlearn import (
    ConjunctiveGrammar,
    Grammar,
    MultipleGrammar,
    Nonterminal,
    Rule,
    Term,
    TreeGrammar,
    UnfinishedError,
    hypotheses,
    learn,
    trim,
)
from distlearn.context_free.isomorphism import isomorphism
from distlearn.learners.over_shapes import OverShapes
from distlearn.strategies.primal_dual import construction

from ...random_targets.target import examples
from .comparison import Comparison

STATES = 3
WINDOW = 9
"""The size up to which a result must agree with its target. A sample's examples have up to 4."""
FILTERS = 12
"""So many of a target's least examples refute every wrong rule that its sample suggests."""


def as_context_free(grammar):
    """The useful rules, each with one terminal that spells all but its nonterminals."""
    if isinstance(grammar, Grammar):
        return trim(grammar)
    if isinstance(grammar, MultipleGrammar):
        rules = [Rule(head, (repr(f), *children)) for head, f, children in grammar.rules]
    elif isinstance(grammar, ConjunctiveGrammar):
        # The order of two conjuncts means nothing, so both orders are listed.
        rules = [
            Rule(head, tuple(symbol for conjunct in order for symbol in ("&", *conjunct)))
            for head, conjuncts in grammar.rules
            for order in (conjuncts, conjuncts[::-1])
        ]
    else:
        assert isinstance(grammar, TreeGrammar)
        rules = [
            Rule(head, tuple(each for node in body for each in _spelt(*node)))
            for head, body in grammar.rules
        ]
    return trim(Grammar(grammar.starts, rules))


def _spelt(label, arity):
    return label if isinstance(label, Nonterminal) else repr(label), str(arity)


def have_the_same_rules(first, second):
    """Up to the names of nonterminals, and the rules that are in no derivation."""
    return isomorphism(as_context_free(first), as_context_free(second)) is not None


@dataclass(frozen=True)
class Subject:
    """A learner, with its specification taking the engine's options as keywords."""

    name: str
    hypotheses: Callable
    """From a text and an oracle to the specification's hypotheses."""
    build: Callable
    """From the naming examples, the filtering ones and an oracle to the specification's grammar."""
    engine_build: tuple = (OverShapes, "literal_grammar")
    """Where the engine is given its naming and filtering examples, just before its settings."""


def comparison(subject, runs, limits, faults, *, quick, deep):
    """Each input is three runs and one limit."""

    def check(cases):
        for case in cases:
            try:
                case.check(subject)
            except UnfinishedError as error:
                raise AssertionError(f"the engine gave up inside its class: {error}") from error

    return Comparison(st.tuples(runs, runs, runs, limits), check, faults, quick, deep)


@dataclass(frozen=True)
class Run:
    """The language is that of an automaton, which accepts the states that the text reaches."""

    text: list
    moves: dict
    options: dict

    def state(self, example):
        """A node moves on a weighted sum of its children's states. A word is a chain."""
        is_tree = isinstance(example, Term)
        states = [0]
        for label, arity in reversed(example.symbols if is_tree else [(a, 1) for a in example]):
            below = sum(place * states.pop() for place in range(1, arity + 1))
            states.append(self.moves.get((label, below % STATES), 0))
        return states[-1]

    def oracle(self):
        accepting = set(map(self.state, self.text))
        return cache(lambda example: self.state(example) in accepting)

    def engine(self, name, **options):
        """The text goes in as an iterator, or the last hypothesis would be tested at length."""
        return hypotheses(iter(self.text), name, oracle=self.oracle(), **self.options, **options)

    def check(self, subject):
        expected = subject.hypotheses(self.text, self.oracle(), **self.options)
        for found, wanted in zip(self.engine(subject.name, literal=True), expected, strict=True):
            assert have_the_same_rules(found, wanted)


def runs(pool, labels="ab", kind=Run, **options):
    """Texts of up to four examples from the pool. Each option is a list of values to try."""
    keys = list(product(labels, range(STATES)))
    moves = st.fixed_dictionaries(dict.fromkeys(keys, st.integers(0, STATES - 1)))
    chosen = st.fixed_dictionaries({name: st.sampled_from(own) for name, own in options.items()})
    return st.builds(kind, st.lists(st.sampled_from(pool), min_size=1, max_size=4), moves, chosen)


def words(text):
    return [tuple(word.strip("ε")) for word in text.split()]


def words_up_to(length):
    return [word for size in range(length + 1) for word in product("ab", repeat=size)]


@dataclass(frozen=True)
class Limit:
    """A target inside the class, and a sample that shows each of its rules and nonterminals."""

    target: object
    sample: list
    options: dict

    def is_reached(self, grammar):
        return list(examples(grammar, WINDOW)) == list(examples(self.target, WINDOW))

    def check(self, subject):
        member, options = cache(self.target.__contains__), self.options
        filters = {*self.sample, *islice(examples(self.target, 2 * WINDOW), FILTERS)}
        assert self.is_reached(subject.build(self.sample, filters, member, **options))
        assert self.is_reached(learn(self.sample, subject.name, oracle=self.target, **options))

        # The papers have no learner for a whole sample. With `literal`, the teacher chooses the
        # naming and the filtering examples, and the result is the papers' grammar for those.
        owner, name = subject.engine_build
        with patch.object(owner, name, autospec=True, side_effect=getattr(owner, name)) as built:
            found = learn(self.sample, subject.name, oracle=self.target, literal=True, **options)
        naming, filtering, _ = built.call_args.args[-3:]
        assert self.is_reached(found)
        assert have_the_same_rules(found, subject.build(naming, filtering, member, **options))


SIDES = [(u, v) for u, v in product(["", "a", "b"], repeat=2) if u + v]


def marked(sides, kind=Limit, **options):
    """S → c, and S → uSv for each pair of sides. The word c and the context □ each describe S."""
    target = Grammar.from_text("S -> c" + "".join(f" | {u} S {v}" for u, v in sides))
    return kind(target, words(" ".join(["c", *(f"{u}c{v}" for u, v in sides)])), options)


def marked_limits(**options):
    sides = st.lists(st.sampled_from(SIDES), min_size=1, max_size=2, unique=True)
    return sides.map(lambda each: marked(each, **options))


def one_filter_is_lost(monkeypatch):
    """Every nonterminal forgets the last string or context that it found in the filters."""
    members = construction.members
    monkeypatch.setattr(construction, "members", lambda *given: list(members(*given))[:-1])


def nonterminals_are_merged(monkeypatch):
    """One nonterminal stands for all that have its closure in the filters, which can lose words."""
    extents_of = construction.extents_of
    monkeypatch.setattr(construction, "extents_of", lambda *given: extents_of(*given[:-1], True))
