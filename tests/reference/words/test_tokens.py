import subprocess
import sys

import pytest
import regex
from hypothesis import assume, given, strategies as st

from distlearn import Grammar, InputError, show
from distlearn.files.samples import parse_sample, parse_words
from distlearn.words.characters import is_simple
from distlearn.words.tokens import Tokens, as_word, as_words, splitter

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("given_word", "word"),
    [
        ("ab", ("a", "b")),
        (" ab ", ("a", "b")),
        ("ab\tc", ("ab", "c")),
        ("ab\xa0c", ("ab", "c")),
        ("", ()),
        (" ε ", ()),
        ("aεb", ("a", "ε", "b")),
        ("e\u0301q\u0307", ("é", "q\u0307")),
        (f"{FAMILY}🇫🇷🇯🇵", (FAMILY, "🇫🇷", "🇯🇵")),
        (["a b", "ε"], ("a b", "ε")),
    ],
)
def test_one_word(given_word, word):
    assert as_word(given_word) == word


def test_texts_are_split_together_and_sequences_are_left_alone():
    assert as_words(["he", ("a", "b"), "the man", ""]) == [("he",), ("a", "b"), ("the", "man"), ()]
    assert as_words(iter(["he", ["the", "man"]])) == [("h", "e"), ("the", "man")]
    assert as_words(["a b", "ab"], Tokens.CHARS) == [("a", "b"), ("a", "b")]


@pytest.mark.parametrize(
    "sample",
    ["acb", b"acb", 3, [3], [None], [b"ab"], [("a", 1)], [("a", "")], ["a b a", "aca"], ["a bc."]],
)
def test_bad_samples(sample):
    with pytest.raises(InputError):
        as_words(sample)


def test_an_unknown_way_to_split_is_refused():
    with pytest.raises(InputError, match="chars, words, text or exact"):
        as_words(["a"], "letters")


@pytest.mark.parametrize(
    ("alphabet", "text", "word"),
    [
        ("a,b,c", "acb", "a,c,b"),
        ("a,b,c", " a c\tb ", "a,c,b"),
        ("a,b,c", "z", "z"),
        ("ab,c,a,bc", "a b c", "a,b,c"),
        ("ab,c,a,bc", "abc", "abc"),
        ("the,man", "theman", "theman"),
        ("is,he,hungry,?", "is he hungry?", "is,he,hungry,?"),
        ("id,+,(,)", "(id+id)", "(,id,+,id,)"),
        ("PRP$,PRP,$,(,)", "PRP$ (PRP$)", "PRP$,(,PRP$,)"),
        ("<,<=,=,id", "id<=id<id", "id,<=,id,<,id"),
        ("-,-->,id", "id--id-->", "id,-,-,id,-->"),
        ("in,New York,.", "in New  York.", "in,New York,."),
        ("a, ", "a a", "a, ,a"),
        ("if, ,x", "if x", "if, ,x"),
        ("café,!", "cafe\u0301!", "café,!"),
        ("cafe\u0301,!", "café!", "cafe\u0301,!"),
        ("नमस्ते,!", "नमस्ते!", "नमस्ते,!"),
        ("ab,q,\u0307", "q\u0307", "q\u0307"),
    ],
)
def test_text_suits_the_alphabet(alphabet, text, word):
    assert splitter(alphabet.split(","))(text) == tuple(word.split(","))


def test_a_named_way_overrides_the_alphabet():
    assert splitter({"a", "b"}, Tokens.WORDS)("ab") == ("ab",)
    assert splitter({"ab"}, Tokens.CHARS)("ab") == ("a", "b")


def test_token_boundaries_are_kept():
    grammar = Grammar.from_text("S -> 'ab' 'c' | 'a' 'bc'")
    assert grammar.accepts(["ab c", "a bc", "a b c", "abc", "z"]) == [True] * 2 + [False] * 3


PIECES = [*"ab1_ \t\xa0.?'’$(-ε#²\u0301\u0307\u200d\ufeff한\u1112\u1161ि\u0600🇫", FAMILY, "\n"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([Tokens.CHARS, Tokens.WORDS, Tokens.TEXT]),
)
def test_lines_and_shown_words_split_back(text, tokens):
    assume(text.replace("\ufeff", "").strip())
    words = list(parse_sample(text, tokens).words)
    alphabet = {token for word in words for token in word}
    assert parse_words(text, alphabet) == words
    assert parse_words("\n".join(map(show, words)), alphabet) == words


def test_simple_code_points_never_join():
    simple = [c for c in map(chr, range(0x20, 0x10000)) if is_simple(c)]
    text = "".join(f"a{c}{c}" for c in simple)
    assert regex.findall(r"\X", text) == list(text)


def test_common_text_does_not_load_regex():
    code = "import sys, distlearn; distlearn.WordList(['é', 'ε']); print('regex' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
