"""The shapes over given children are those that a list of all shapes has for them."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain, product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Settings
from distlearn.formalisms.parallel import ParallelShapes
from distlearn.formalisms.string_shapes import StringShapes
from distlearn.formalisms.stub_shapes import StubShapes
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.words.alphabet import Alphabet
from distlearn_properties.strategies.trees import terms

AB = Alphabet("ab")
FEW = settings(max_examples=settings.default.max_examples // 5)
TUPLES = st.lists(st.text("ab", max_size=2), min_size=1, max_size=2).map(tuple)


def check(formalism, part, rank, listed, others=()):
    """`listed` is (count of terminals, shape, children). `others` may be no children of it."""
    expected = defaultdict(set)
    for terminals, shape, children in listed:
        expected[children].add((terminals, shape))
    for children in {*expected, *product(others, repeat=rank)}:
        assert set(formalism.shapes_over(part, children)) == expected[children]


def check_strings(strings, part, rank):
    listed = [(len("".join(f)), f, children) for f, children in strings.shapes(part, rank)]
    check(strings, part, rank, listed, ["", "a", "ab", "bb"])


@given(st.text("ab", max_size=5), st.integers(0, 3))
def test_strings(part, rank):
    check_strings(StringShapes(AB), part, rank)


def test_a_missing_shape_is_caught():
    class Forgetful(StringShapes):
        def shapes_over(self, part, children):
            return super().shapes_over(part, children)[:1]

    with pytest.raises(AssertionError):
        check_strings(Forgetful(AB), "aba", 1)


def counted(splits):
    for function, children in splits:
        yield sum(len(x) for x in chain(*function) if isinstance(x, str)), function, children


@FEW
@given(TUPLES, st.integers(0, 2), st.lists(TUPLES, max_size=3))
def test_tuples(part, rank, others):
    tuples = TupleShapes(AB)
    check(tuples, part, rank, counted(tuples.shapes(part, rank)), others)


@FEW
@given(TUPLES.filter(lambda part: len("".join(part)) < 4), st.integers(0, 2), st.integers(1, 2))
def test_copying_tuples(part, rank, copies):
    """Only an only child is permuted, or has its strings copied, and then none that is empty."""
    parallel = ParallelShapes(AB, copies=copies)

    def copies_nothing_empty(function, children):
        used = [x for x in chain(*function) if not isinstance(x, str)]
        return all(used.count(x) == 1 or children[x.child][x.component] for x in used)

    every = replace(parallel, complete=True) if rank == 1 else TupleShapes(AB)
    splits = [each for each in every.shapes(part, rank) if copies_nothing_empty(*each)]
    check(parallel, part, rank, counted(splits))


@FEW
@given(terms(max_size=5), st.integers(0, 2), st.integers(0, 2))
def test_trees(tree, arguments, rank):
    stubs = StubShapes.of([tree], Settings(rank=arguments))
    parts = list(dict.fromkeys(stub for _, stub in stubs.cuts(stubs.part_of(tree))))
    for part in parts:
        splits = stubs.shapes(part, rank)
        listed = [(sum(x in stubs.signature.symbol_of for x in f), f, own) for f, own in splits]
        check(stubs, part, rank, listed, parts[:4])
