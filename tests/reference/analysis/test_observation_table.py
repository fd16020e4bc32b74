import pickle
from itertools import chain, combinations

import pytest

from distlearn import Context, InputError, LimitError, ObservationTable
from distlearn.catalogue import TARGETS

ANBN = TARGETS["anbn-with-empty"].predicate
ROWS = ["", "a", "b", "ab", "aab", "abb", "aabb"]
COLUMNS = [("", ""), ("a", ""), ("", "b"), ("a", "b")]


def texts(words):
    return ["".join(word) for word in words]


def test_the_table_of_anbn_has_the_empty_word():
    assert [line.split() for line in str(ObservationTable(ROWS, COLUMNS, ANBN)).splitlines()] == [
        ["(ε,ε)", "(ε,b)", "(a,ε)", "(a,b)"],
        ["ε", "1", "0", "0", "1"],
        ["a", "0", "1", "0", "0"],
        ["b", "0", "0", "1", "0"],
        ["ab", "1", "0", "0", "1"],
        ["aab", "0", "1", "0", "0"],
        ["abb", "0", "0", "1", "0"],
        ["aabb", "1", "0", "0", "1"],
    ]
    positive = ObservationTable(ROWS, COLUMNS, TARGETS["anbn"].predicate)
    assert positive.contexts_of([""]) == (Context(("a",), ("b",)),)


def test_without_an_oracle_only_the_sample_is_known():
    table = ObservationTable.of_sample(["ab", "aabb"])
    assert texts(table.strings_of([("a", "b")])) == ["", "ab"]
    assert "?" in str(table)
    assert "0" not in str(table)
    asked = ObservationTable.of_sample(["aabb", "ab", "ab"], ANBN)
    assert texts(asked.strings_of([("a", "b")])) == ["", "ab", "aabb"]
    assert pickle.loads(pickle.dumps(asked)) == asked


@pytest.mark.parametrize("name", ["anbn", "dyck", "palindromes", "equal-or-double"])
def test_the_concepts_are_the_closures_of_all_sets_of_rows(name):
    language = TARGETS[name].predicate
    table = ObservationTable.of_sample(["aabb"], language)
    expected = set()
    for rows in chain.from_iterable(combinations(table.strings, n) for n in range(10)):
        shared = tuple(c for c in table.contexts if all(c.wrap(u) in language for u in rows))
        closed = tuple(u for u in table.strings if all(c.wrap(u) in language for c in shared))
        assert (table.closure(rows), table.contexts_of(rows)) == (closed, shared)
        assert table.context_closure(shared) == shared
        expected.add((closed, shared))
    assert sorted(table.concepts()) == sorted(expected)


def test_bad_input_and_large_tables_are_refused():
    table = ObservationTable(ROWS, COLUMNS, ANBN)
    with pytest.raises(InputError, match="no row b a"):
        table.contexts_of(["ba"])
    with pytest.raises(InputError, match="no column"):
        table.strings_of([("b", "")])
    with pytest.raises(InputError, match="pair"):
        table.strings_of(["ab"])
    with pytest.raises(LimitError):
        table.concepts(max_size=2)
    with pytest.raises(LimitError):
        ObservationTable.of_sample(["ab" * 500], ANBN)


def test_one_string_is_not_read_as_a_set_of_letters():
    with pytest.raises(InputError, match="list of rows"):
        ObservationTable.of_sample(["ab"]).closure("ab")
