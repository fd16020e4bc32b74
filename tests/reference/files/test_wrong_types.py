"""A reader that is given no text says so, with an error of our own."""

from pathlib import Path

import pytest

import distlearn
from distlearn import InputError
from distlearn.files.automata import read_automaton
from distlearn.files.grammars import parse_grammar, read_grammar
from distlearn.files.languages import parse_language
from distlearn.files.samples import parse_sample, read_sample
from distlearn.plane.graph_files import parse_plane_graphs

READERS = [
    f"{name}.{method}"
    for name in distlearn.__all__
    for method in ("from_text", "from_json")
    if hasattr(getattr(distlearn, name), method)
]
NO_TEXT = [None, 3, b"S -> a", Path("grammar.cfg"), ["S -> a"]]


def test_the_readers_are_found():
    assert {"Grammar.from_text", "PlaneGraph.from_json", "Term.from_text"} <= set(READERS)


@pytest.mark.parametrize(
    "reader", [*READERS, parse_grammar, parse_language, parse_plane_graphs, parse_sample]
)
def test_a_reader_takes_only_text(reader):
    if isinstance(reader, str):
        name, method = reader.split(".")
        reader = getattr(getattr(distlearn, name), method)
    for value in NO_TEXT:
        with pytest.raises(InputError, match="expected the text itself"):
            reader(value)


@pytest.mark.parametrize("reader", [read_automaton, read_grammar, read_sample])
@pytest.mark.parametrize("value", [None, 1.5, ["grammar.cfg"]])
def test_a_file_is_named_by_a_path(reader, value):
    with pytest.raises(InputError, match="expected the path"):
        reader(value)
