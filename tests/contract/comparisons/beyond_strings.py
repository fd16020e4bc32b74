"""The comparisons for the learners that ask queries about tuples and trees."""

from hypothesis import strategies as st

from distlearn import MultipleGrammar, Term, TreeGrammar
from distlearn.formalisms import parallel
from distlearn.formalisms.stub_shapes import NormalShapes
from distlearn.formalisms.stubs import Stubs
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.spec import mcfg_primal_dual, pmcfg, tree_primal_dual

from .queries import (
    SIDES,
    Limit,
    Subject,
    comparison,
    marked_limits,
    one_filter_is_lost,
    runs,
    words,
    words_up_to,
)

# The number of rules grows steeply with each parameter, so only one is large at a time.
TUPLE_RUNS = st.one_of(
    runs(words("ε a b"), k=[1], dimension=[2], rank=[1]),
    runs(words("a ab"), k=[1], dimension=[2], rank=[0]),
    runs(words_up_to(2), k=[1], dimension=[1], rank=[1]),
    runs(words("ε a"), k=[1, 2], dimension=[1], rank=[1, 2]),
    runs(words("ε"), k=[1], dimension=[2], rank=[2]),
    runs(words("ε"), k=[1], dimension=[3], rank=[1]),
)
COPYING_RUNS = st.one_of(
    runs(words("ε a aa"), k=[1], dimension=[1], rank=[1], copies=[2]),
    runs(words("ε a"), k=[1], dimension=[2], rank=[1], copies=[1]),
    runs(words("ε a"), k=[2], dimension=[1], rank=[1], copies=[2]),
    runs(words("ε a"), k=[1], dimension=[1], rank=[1], copies=[3]),
    runs(words("ε"), k=[1], dimension=[1], rank=[2], copies=[2]),
    runs(words("ε a"), k=[1], dimension=[1], rank=[2], copies=[1]),
)


def on_tuples(name, parts, contexts, faults):
    def taking_options(function):
        return lambda *given, k, dimension, rank: function(
            *given, k * parts, k * contexts, dimension, rank
        )

    specification = map(taking_options, (mcfg_primal_dual.hypotheses, mcfg_primal_dual.build))
    limits = marked_limits(k=1, dimension=1, rank=1)
    return comparison(Subject(name, *specification), TUPLE_RUNS, limits, faults, quick=4, deep=40)


def with_copies(function):
    return lambda *given, k, dimension, rank, copies: function(*given, dimension, rank, copies, k)


POWERS_OF_TWO = Limit(
    MultipleGrammar.from_text("S(x1 x1) :- S(x1)\nS('a')"),
    words("a aa"),
    {"k": 1, "dimension": 1, "rank": 1, "copies": 2},
)


def holes_never_touch(monkeypatch):
    cuts = TupleShapes.cuts

    def apart(shapes, example):
        return ((x, v) for x, v in cuts(shapes, example) if len(x) >= 2 * len(v) - 1)

    monkeypatch.setattr(TupleShapes, "cuts", apart)


def strings_are_never_permuted(monkeypatch):
    monkeypatch.setattr(parallel, "_permuted", lambda *split: [split])


def the_empty_string_is_never_copied(monkeypatch):
    copies = parallel._with_copies
    monkeypatch.setattr(parallel, "_with_copies", lambda *given: copies(*given[:-1], 1))


def trees(text):
    return list(map(Term.from_text, text.split()))


TREE_RUNS = st.one_of(
    runs(trees("a b g(a) g(b) g(g(a)) f(a,b) f(a,a)"), "abfg", k=[1], rank=[0, 1]),
    runs(trees("a g(a) f(a,b) f(a,a)"), "abfg", k=[1], rank=[2]),
    runs(trees("a b g(a)"), "abfg", k=[2], rank=[0, 1]),
    runs(trees("a f(g(a),b)"), "abfg", k=[1], rank=[0, 1]),
    runs(trees("a w(a,b,a)"), "abw", k=[1], rank=[0, 1]),
)


def chains(u, v):
    """The chains uⁿ(c(vⁿ(#))). A stub and an environment describe each nonterminal of the rules."""

    def above(letter, below):
        return f"{letter}({below})" if letter else below

    step = above(u, f"A({above(v, 'x1')})")
    target = TreeGrammar.from_text(f"S -> A(#)\nA(x1) -> c(x1) | {step}")
    return Limit(target, trees("c(#) " + above(u, f"c({above(v, '#')})")), {"k": 1, "rank": 1})


def on_trees(name, parts, contexts, faults):
    def taking_options(function):
        return lambda *given, k, rank: function(*given, k * parts, k * contexts, rank)

    specification = map(taking_options, (tree_primal_dual.hypotheses, tree_primal_dual.build))
    limits = st.sampled_from(SIDES).map(lambda sides: chains(*sides))
    return comparison(Subject(name, *specification), TREE_RUNS, limits, faults, quick=3, deep=35)


def the_bare_variable_has_no_rule(monkeypatch):
    shapes = NormalShapes.shapes

    def without_it(self, part, rank):
        return shapes(self, part, rank) if self.sort_of_part(part) != len(part) else ()

    monkeypatch.setattr(NormalShapes, "shapes", without_it)


def the_bare_variable_is_never_cut_out(monkeypatch):
    """As for the substitutable learner, which has no such stub."""
    monkeypatch.setattr(NormalShapes, "cuts", Stubs.cuts)


COMPARISONS = {
    "mcfg-finite-kernel": on_tuples(
        "mcfg-finite-kernel", 1, 0, {"a context is lost": one_filter_is_lost}
    ),
    "mcfg-finite-context": on_tuples(
        "mcfg-finite-context", 0, 1, {"holes never touch": holes_never_touch}
    ),
    "pmcfg": comparison(
        Subject("pmcfg", with_copies(pmcfg.hypotheses), with_copies(pmcfg.build)),
        COPYING_RUNS,
        st.just(POWERS_OF_TWO) | marked_limits(k=1, dimension=1, rank=1, copies=1),
        {
            "strings are never permuted": strings_are_never_permuted,
            "ε is never copied": the_empty_string_is_never_copied,
        },
        quick=3,
        deep=20,
    ),
    "tree-finite-kernel": on_trees(
        "tree-finite-kernel", 1, 0, {"x₁ has no rule": the_bare_variable_has_no_rule}
    ),
    "tree-finite-context": on_trees(
        "tree-finite-context", 0, 1, {"x₁ is never cut out": the_bare_variable_is_never_cut_out}
    ),
}
