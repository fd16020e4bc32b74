import pickle
from itertools import combinations

import pytest
from hypothesis import given

from distlearn import InputError, SubstitutionGraph
from distlearn_properties import definitions, strategies


def test_the_marked_palindromes_have_22_substrings_in_14_classes():
    graph = SubstitutionGraph(["c", "aca", "bcb", "abcba", "aacaa"])
    assert (len(graph.substrings), len(graph.classes)) == (22, 14)
    assert [["".join(word) for word in each] for each in graph.classes if len(each) > 1] == [
        ["c", "aca", "bcb", "aacaa", "abcba"],
        ["ac", "aaca", "abcb"],
        ["ca", "acaa", "bcba"],
    ]
    assert graph.class_of("ab") == (("a", "b"),)
    assert graph.shared_contexts
    assert pickle.loads(pickle.dumps(graph)) == graph
    with pytest.raises(InputError):
        graph.class_of("cc")


@given(strategies.samples(["a", "ab", "b"], min_length=0))
def test_the_graph_follows_the_definition(sample):
    graph = SubstitutionGraph(sample)
    contexts = {u: definitions.contexts_of(u, sample) for u in definitions.substrings(sample)}
    assert {u: set(graph.contexts_of(u)) for u in graph.substrings} == contexts
    assert set(graph.contexts) == set().union(*contexts.values())
    pairs = combinations(graph.substrings, 2)
    assert list(graph.edges) == [(u, v) for u, v in pairs if contexts[u] & contexts[v]]
    assert set(map(frozenset, graph.classes)) == definitions.substitution_classes(sample)
