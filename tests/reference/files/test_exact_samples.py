"""Exact characters, from lines and from folders."""

import os
from itertools import product

import pytest

from distlearn import Context, Grammar, InputError, Tokens, show
from distlearn.files.samples import parse_sample, parse_words, read_sample
from distlearn.words.tokens import as_words

TEXTS = ["", " a\tb \r\n", "\ufeffe\u0301\0", "ε", "\n\n", "+ 1\u2028"]


def test_a_folder_gives_each_file_exactly_in_the_order_of_names(tmp_path):
    for number, text in reversed(list(enumerate(TEXTS))):
        (tmp_path / str(number)).write_bytes(text.encode())
    (tmp_path / ".DS_Store").write_bytes(b"\xff")
    (tmp_path / ".state").mkdir()
    (tmp_path / "link").symlink_to("1")
    sample = read_sample(tmp_path)
    assert sample.words == tuple(map(tuple, [*TEXTS, TEXTS[1]]))
    assert (sample.tokens, sample.is_spaced, sample.dropped) == (Tokens.EXACT, False, {})


def test_a_folder_can_be_split_and_decoded_otherwise(tmp_path):
    (tmp_path / "a").write_bytes("é b\nc\n".encode("utf-16"))
    sample = read_sample(tmp_path, Tokens.WORDS, "utf-16")
    assert (sample.words, sample.dropped) == ((("é", "b", "c"),), {"\n": 2})


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "the folder is empty"),
        (lambda path: path.with_name(".keep").touch(), "only hidden files"),
        (lambda path: path.mkdir(), "x: a folder of examples cannot hold a folder"),
        (os.mkfifo, "x: an example must be a regular file"),
        (lambda path: path.symlink_to("absent"), "x: cannot read the file"),
        (lambda path: path.write_bytes(b"a\n\xe9"), "x: line 2: byte 0xe9 is not utf-8"),
        (lambda path: path.write_bytes("a".encode("utf-16")), "--encoding"),
    ],
)
def test_what_a_folder_cannot_hold_is_named(tmp_path, make, message):
    make(tmp_path / "x")
    with pytest.raises(InputError, match=message):
        read_sample(tmp_path)


def test_only_line_ends_part_exact_lines():
    text = "+ a\r\n\n- b\f\u2028\r \t\nε\n ε"
    expected = tuple(map(tuple, ["+ a", "- b\f\u2028", " \t", "", " ε"]))
    assert parse_sample(text, Tokens.EXACT).words == expected
    assert as_words(TEXTS, Tokens.EXACT) == list(map(tuple, TEXTS))
    with pytest.raises(InputError, match="plain lines or a folder"):
        parse_sample(text, Tokens.EXACT, "signed")
    with pytest.raises(InputError, match="is empty"):
        parse_sample("\n", Tokens.EXACT)


def test_dropped_white_space_is_counted():
    assert parse_sample(" a b\t\r\n \nc\n", Tokens.CHARS).dropped == {" ": 2, "\t": 1}
    assert parse_sample("the  man\nhe ran\nε\n").dropped == {" ": 1}
    assert parse_sample("ab\r\nc\n").dropped == {}


def test_a_grammar_with_white_space_takes_text_exactly():
    grammar = Grammar.from_text("S -> 'a' 'b' | ' ' 'a' | ' ' |")
    texts = ["ab", "a\tb", "ab\n", "a\u200bb", " a", "a", " ", "", "ε"]
    assert [text for text in texts if text in grammar] == ["ab", " a", " ", "", "ε"]
    assert parse_words(" a\nab \n", grammar.alphabet) == [(" ", "a"), ("a", "b", " ")]
    assert parse_words(" \n", grammar.alphabet) == [(" ",)]
    assert parse_words("+ ab\n- ba\n", grammar.alphabet) == [("a", "b"), ("b", "a")]


def test_no_two_words_of_characters_are_shown_alike():
    words = [w for n in range(4) for w in product(" \t\n\\sn'\"\0\xa0\ufeff", repeat=n)]
    shown = set(map(show, words))
    assert len(shown) == len(words)
    assert all(text.isprintable() and text == " ".join(text.split()) for text in shown)
    assert str(Context((" ",), ("\r",))) == r"\s □ \r"
