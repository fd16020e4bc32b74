"""The comparisons for the learners that ask queries about strings."""

from functools import cache
from itertools import islice
from unittest.mock import patch

from hypothesis import strategies as st

from distlearn import learn
from distlearn.cbfg import construction as cbfg_engine, reduction, state
from distlearn.formalisms.string_shapes import StringShapes
from distlearn.learners import conjunctive as conjunctive_engine
from distlearn.spec import cbfg, conjunctive, primal_dual

from .queries import (
    FILTERS,
    WINDOW,
    Limit,
    Run,
    Subject,
    comparison,
    marked_limits,
    nonterminals_are_merged,
    one_filter_is_lost,
    runs,
    words,
    words_up_to,
)

# The number of rules grows steeply with the words, k and the rank, so only one is large at a time.
RUNS = st.one_of(
    runs(words_up_to(3), k=[1], rank=[0, 1, 1]),
    runs(words("ε a b aa"), k=[1], rank=[2]),
    runs(words("ε a b"), k=[2], rank=[0, 1]),
)
SHORTER_RUNS = st.one_of(
    runs(words_up_to(2), k=[1], rank=[0, 1, 1]), runs(words("ε a"), k=[1, 2], rank=[1, 2])
)
LIMITS = marked_limits(k=1, rank=1)


def on_strings(name, parts, contexts):
    def taking_options(function):
        return lambda *given, k, rank: function(*given, k * parts, k * contexts, rank)

    return Subject(name, taking_options(primal_dual.hypotheses), taking_options(primal_dual.build))


def no_child_is_empty(monkeypatch):
    shapes = StringShapes.shapes
    monkeypatch.setattr(
        StringShapes, "shapes", lambda *given: (each for each in shapes(*given) if all(each[1]))
    )


CONJUNCTIVE = Subject(
    "conjunctive",
    lambda *given, k, rank: conjunctive.hypotheses(*given, k, rank),
    lambda *given, k, rank: conjunctive.build(*given, k, rank),
)


def conjunctions_are_tested_on_one_filter(monkeypatch):
    conjunctions = conjunctive_engine.conjunctions

    def hasty(extents, *limits):
        few = {name: type(own)(own.parts[:1], own.contexts) for name, own in extents.items()}
        return conjunctions(few, *limits)

    monkeypatch.setattr(conjunctive_engine, "conjunctions", hasty)


class FeatureRun(Run):
    """Features name themselves, so the grammars are equal. Without `literal`, the languages are."""

    def check(self, subject):
        expected = list(subject.hypotheses(self.text, self.oracle()))
        assert list(self.engine("cbfg", literal=True)) == expected
        for found, wanted in zip(self.engine("cbfg"), expected, strict=True):
            assert found.accepts(words_up_to(6)) == wanted.accepts(words_up_to(6))


class FeatureLimit(Limit):
    def check(self, subject):
        member = cache(self.target.__contains__)
        *_, last = subject.hypotheses(islice(self.target.words(WINDOW), FILTERS), member)
        assert self.is_reached(last)
        assert self.is_reached(learn(self.sample, "cbfg", oracle=self.target))

        # The paper has no learner for a whole sample. With `literal`, the teacher chooses K and F,
        # and the result is the paper's grammar for those.
        with patch.object(*subject.engine_build, side_effect=cbfg_engine.build) as built:
            found = learn(self.sample, "cbfg", oracle=self.target, literal=True)
        basis, features, *_ = built.call_args.args
        assert self.is_reached(found)
        assert found == subject.build(basis, features, member)


def features_are_never_renewed_alone(monkeypatch):
    monkeypatch.setattr(cbfg_engine, "unfiducial", lambda *_: None)


def only_half_the_cuts_give_rules(monkeypatch):
    pairs = cbfg_engine.pairs_within
    monkeypatch.setattr(
        cbfg_engine,
        "pairs_within",
        lambda basis: ((u, v) for u, v in pairs(basis) if len(u) <= len(v)),
    )


def reduction_drops_a_needed_rule(monkeypatch):
    def one_rule_for_each_head(grammar):
        rules = {rule.head: rule for rule in grammar.binary_rules}.values()
        return type(grammar)(grammar.lexical_rules, rules, (), grammar.has_empty_word)

    monkeypatch.setattr(reduction, "_without_implied_rules", one_rule_for_each_head)


COMPARISONS = {
    "finite-kernel": comparison(
        on_strings("finite-kernel", 1, 0),
        RUNS,
        LIMITS,
        {"a context is lost": one_filter_is_lost},
        quick=5,
        deep=80,
    ),
    "finite-context": comparison(
        on_strings("finite-context", 0, 1),
        RUNS,
        LIMITS,
        {"nonterminals are merged": nonterminals_are_merged},
        quick=4,
        deep=50,
    ),
    "finite-distributional": comparison(
        on_strings("finite-distributional", 1, 1),
        SHORTER_RUNS,
        LIMITS,
        {"no child is empty": no_child_is_empty},
        quick=3,
        deep=30,
    ),
    "conjunctive": comparison(
        CONJUNCTIVE,
        SHORTER_RUNS,
        LIMITS,
        {"a conjunction is tested on one filter": conjunctions_are_tested_on_one_filter},
        quick=3,
        deep=20,
    ),
    "cbfg": comparison(
        Subject("cbfg", cbfg.hypotheses, cbfg.build, (state, "build")),
        runs(words_up_to(4), kind=FeatureRun),
        marked_limits(kind=FeatureLimit),
        {
            "features are never renewed alone": features_are_never_renewed_alone,
            "a cut is missed": only_half_the_cuts_give_rules,
            "reduction drops a needed rule": reduction_drops_a_needed_rule,
        },
        quick=4,
        deep=60,
    ),
}
