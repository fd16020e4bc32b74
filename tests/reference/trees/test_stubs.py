from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Settings, Term
from distlearn.formalisms import stubs as stubs_module
from distlearn.formalisms.formalism import Formalism
from distlearn.formalisms.stub_cuts import count_cuts
from distlearn.formalisms.stub_shapes import StubShapes
from distlearn.formalisms.stubs import Stubs
from distlearn.spec.stubs import HOLE, cuts as cuts_of, nested
from distlearn.trees.packed import with_hole
from distlearn_properties.strategies.trees import SYMBOLS, terms, tree_samples

WIDE = [*SYMBOLS, ("w", 3), ("a", 1)]
RANKS = st.integers(0, 3)
FEW = settings(max_examples=settings.default.max_examples // 3)


def check_cuts(term, rank):
    stubs = Stubs.of([term], Settings(rank=rank))
    tree, body = stubs.part_of(term), stubs.signature.body
    cuts = list(stubs.cuts(tree))
    spelt = Counter((nested(body(with_hole(e), [HOLE])), nested(body(s))) for e, s in cuts)
    assert spelt == Counter(cuts_of([nested(term.symbols)], rank))
    assert count_cuts(stubs.signature.ends(tree), rank, 10**9) == len(cuts)
    for environment, stub in cuts:
        assert stubs.example_of(stubs.glue(environment, stub)) == term
        splits = stubs.decompositions(stub)
        assert splits
        assert {stubs.compose(*split) for split in splits} == {stub}


@FEW
@given(terms(WIDE), RANKS)
def test_cutting_then_gluing_gives_the_tree_back(term, rank):
    check_cuts(term, rank)


def test_gluing_that_swaps_the_children_is_caught(monkeypatch):
    glue = stubs_module.glue
    monkeypatch.setattr(stubs_module, "glue", lambda e, s: glue((e[0], *e[-2:0:-1], e[-1]), s))
    with pytest.raises(AssertionError):
        check_cuts(Term.from_text("f(a, b)"), 2)


@FEW
@given(tree_samples(WIDE), RANKS)
def test_shared_environments_are_those_of_the_full_table(sample, rank):
    stubs = Stubs.of(sample, Settings(rank=rank))
    trees = list(map(stubs.part_of, sample))
    fast, full = (
        sorted((environment, sorted(own)) for environment, own in shared(stubs, trees))
        for shared in (Stubs.shared_contexts, Formalism.shared_contexts)
    )
    assert fast == full


@FEW
@given(terms(WIDE, 4), st.integers(0, 2), st.data())
def test_shapes_compose_match_and_narrow(term, rank, data):
    stubs = StubShapes.of([term], Settings(rank=rank))
    tree = stubs.part_of(term)
    cuts = list(stubs.cuts(tree))
    assert len(list(stubs.shapes(tree, 1))) == len(cuts) == len(set(cuts))
    environment, stub = data.draw(st.sampled_from(cuts))
    for count in range(3):
        splits = list(stubs.shapes(stub, count))
        for shape, children in splits:
            assert stubs.compose(shape, children) == stub
            assert sorted(stubs.matches(shape, count, stub)) == sorted(
                c for s, c in splits if s == shape
            )
            for at, child in enumerate(children):
                inner = stubs.narrow(environment, shape, children[:at], children[at + 1 :])
                assert (inner, child) in cuts
