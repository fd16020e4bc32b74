import pickle

import pytest

from distlearn import (
    Grammar,
    InputError,
    Language,
    LetterCounts,
    LimitError,
    Predicate,
    WordList,
    automaton_of,
    learn,
)


def is_short_run(word):
    return 1 <= len(word) <= 2


@pytest.mark.parametrize(
    "language",
    [
        Grammar.from_text("S -> 'a' 'a' | 'a'"),
        WordList(["aa", "a", "a"]),
        WordList(["aa", "a"]).to_grammar(),
        Predicate(is_short_run, "a"),
    ],
)
def test_every_description_of_one_language_answers_alike(language):
    assert isinstance(language, Language)
    assert language.alphabet == ("a",)
    assert list(language.words(5)) == [("a",), ("a", "a")]
    assert list(language.words(1)) == [("a",)]
    assert language.accepts(["", "a", "a a", ("a", "a"), "aaa", "z"]) == [0, 1, 1, 1, 0, 0]
    assert "aa" in language
    assert pickle.loads(pickle.dumps(language)) == language


def test_a_failing_predicate_is_reported_with_its_word():
    with pytest.raises(InputError, match=r"IndexError.* on the word ε"):
        list(Predicate(lambda word: word[0] == "a", "ab").words(2))


def test_a_predicate_is_not_tried_on_too_many_strings():
    with pytest.raises(LimitError):
        list(Predicate(is_short_run, "ab").words(4, max_words=8))


@pytest.mark.parametrize("answer", ["false", b"0", iter([False])])
def test_a_result_that_only_looks_like_yes_is_refused(answer):
    with pytest.raises(InputError, match="for a, not true or false"):
        Predicate(lambda _: answer, "a").accepts(["a"])


@pytest.mark.parametrize(
    "language",
    [
        Grammar.from_text("S -> 'a' 'a'"),
        WordList(["aa"]),
        Predicate(is_short_run, "a"),
        LetterCounts.from_text("a = 2"),
        automaton_of(WordList(["aa"])),
        learn(["aa"], "rewriting"),
    ],
)
def test_one_word_is_not_taken_for_a_batch_of_its_letters(language):
    assert language.accepts(["aa"]) == [True]
    with pytest.raises(InputError, match="list of words"):
        language.accepts("aa")
