import pytest

from distlearn import Grammar
from distlearn.progress import silent
from distlearn_proofs import Engine
from distlearn_proofs.running.engine import cheaper_engine


@pytest.mark.parametrize(
    ("text", "bound", "engine"),
    [
        ("S -> a S a | b S b | c", 29, Engine.ENUMERATE),
        ("S -> a S a | b S b | c", 41, Engine.Z3),
        ("S -> z | " + " | ".join(f"{x} S {x}" for x in "abcdefghij"), 15, Engine.Z3),
        ("S -> S S | a S b | b S a | a b | b a", 16, Engine.ENUMERATE),
        ("S -> S S | " + " | ".join("abcdefghijklmnopqrstuvwxyz"), 4, Engine.Z3),
    ],
)
def test_auto_enumerates_only_where_words_are_few(text, bound, engine):
    assert cheaper_engine(Grammar.from_text(text), bound, silent) is engine
