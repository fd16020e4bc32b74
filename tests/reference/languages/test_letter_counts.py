import pickle

import pytest
from hypothesis import given, strategies as st

from distlearn import InputError, Language, LetterCounts, LimitError
from distlearn.languages.conditions import Condition, Relation
from distlearn_properties.definitions import strings_up_to

SIGNS = {"=": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
numbers = st.integers(-3, 3)
factors = st.dictionaries(st.sampled_from("abc"), numbers)


@given(st.lists(st.tuples(factors, st.sampled_from(list(SIGNS)), numbers), max_size=3))
def test_words_and_membership_follow_the_conditions(conditions):
    def meets(word, factors, relation, constant):
        excess = sum(factors.get(token, 0) for token in word) - constant
        return (excess > 0) - (excess < 0) in SIGNS[relation]

    language = LetterCounts([Condition(*each) for each in conditions], "abc")
    strings = strings_up_to("abc", 4)
    expected = [word for word in strings if all(meets(word, *each) for each in conditions)]
    assert list(language.words(4)) == expected == [word for word in strings if word in language]


@pytest.mark.parametrize(
    ("text", "conditions", "alphabet"),
    [
        (
            "|w|a = |w|b and |w|_c == |w|d",
            [({"a": 1, "b": -1}, "=", 0), ({"c": 1, "d": -1}, "=", 0)],
            "abcd",
        ),
        ("0<a≤2*b", [({"a": -1}, "<", 0), ({"a": 1, "b": -2}, "<=", 0)], "ab"),
        ("-a + 3 != 2a - 1 over abc", [({"a": -3}, "!=", -4)], "abc"),
        ("'(' = \")\" over '(', ')', 'and'", [({"(": 1, ")": -1}, "=", 0)], "( ) and"),
        ("|w|0 >= 2'1'", [({"0": 1, "1": -2}, ">=", 0)], "01"),
        ("android > e\u0301", [({"android": 1, "é": -1}, ">", 0)], "android é"),
        ("the = 1 over the", [({"the": 1}, "=", 1)], ["the"]),
    ],
)
def test_spellings(text, conditions, alphabet):
    expected = LetterCounts([Condition(*each) for each in conditions], alphabet)
    assert LetterCounts.from_text(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "conditions, column 1: found the end"),
        ("a + b", "column 6"),
        ("a = b c", "column 7"),
        ("a = 1.5b", "column 6"),
        ("a * b = 1", "column 3"),
        ("a = 2 *", "column 8"),
        ("0 = 1", "quote a digit"),
        ("a = b over a", "'b' is counted"),
        ("a = b over a b +", "column 16"),
        ("a = " + "9" * 5000, "column 5"),
        ("print('x') = 1", "column 6"),
    ],
)
def test_malformed_text_names_the_place(text, message):
    with pytest.raises(InputError, match=message):
        LetterCounts.from_text(text)


def test_it_is_a_picklable_language_of_plain_data():
    language = LetterCounts.from_text("a = 2b")
    assert isinstance(language, Language)
    assert language.accepts(["aba", "ab", "abac"]) == [True, False, False]
    assert {pickle.loads(pickle.dumps(language))} == {language}
    assert language.conditions[0].coefficients == (("a", 1), ("b", -2))
    with pytest.raises(InputError):
        Condition({"a": 0.5}, Relation.EQUAL)
    with pytest.raises(InputError):
        LetterCounts("a = b")


def test_a_sparse_language_is_listed_without_trying_every_string():
    assert len(list(LetterCounts.from_text("b = 1, c = 0 over abc").words(60))) == 60 * 61 // 2
    assert list(LetterCounts.from_text(" = ".join("abcdefghijklmnopqrst")).words(19)) == [()]
    assert list(LetterCounts([]).words(3)) == [()]
    with pytest.raises(LimitError, match="length 10"):
        list(LetterCounts.from_text("a = b").words(40, max_words=100))
