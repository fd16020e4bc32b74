"""The frame that the text formats share, on a format of numbers."""

import pytest

from distlearn import InputError
from distlearn.text.frame import Frame, alternatives
from distlearn.text.lines import Numbered
from distlearn.text.notation import header
from distlearn.text.scanner import lexeme

NUMBERS = Frame(
    directives=("%numbers", "%start", "%ruleless"),
    listing=lexeme(r"%(start|ruleless)([\w ]*)"),
    skipped=header("(?:%numbers)?"),
    name=r"\w+",
    read_name=str.upper,
    example="A -> 1",
)
RULES = alternatives(
    lambda line: line.expect(lexeme(r"(\w)('*) ->"), "a head").groups(),
    lambda line: int(line.expect(lexeme(r"\d+"), "a number")[0]),
)


def test_each_start_and_alternative_keeps_its_line():
    lines = ["%numbers # title", "%start A b", "", "A -> 1 | 2 # two", "# more", " | 3", "B' -> 4"]
    a, b = ("A", ""), ("B", "'")
    assert NUMBERS.read([*lines, "%ruleless Y", "%ruleless Z"], RULES) == (
        [(2, "A"), (2, "B")],
        {"Y", "Z"},
        [(4, (a, 1)), (4, (a, 2)), (6, (a, 3)), (7, (b, 4))],
    )


def test_naming_no_start_symbol_differs_from_having_no_start_line():
    assert NUMBERS.read(["%start", "B -> 1"], RULES).starts == []
    assert NUMBERS.read(["", "B -> 1", "A -> 2"], RULES).starts == [(2, "B")]
    assert NUMBERS.read(["%start"], RULES) == ([], set(), [])
    with pytest.raises(InputError, match="no rules, such as A -> 1"):
        NUMBERS.read(["%numbers"], RULES)


@pytest.mark.parametrize(
    ("starts", "heads", "listed"),
    [
        ("a", "ab", ""),
        ("b", "ab", "%start B\n"),
        ("ab", "ab", "%start A B\n"),
        ("", "", "%start\n"),
    ],
)
def test_start_symbols_are_written_unless_the_first_head_is_the_only_one(starts, heads, listed):
    assert NUMBERS.write(starts, heads, str.upper, ["rule"]) == f"%numbers\n{listed}rule\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("| 1", "column 1: found '| 1', expected a head"),
        ("A -> 1 |", "column 9: found the end of the line, expected a number"),
        ("A -> 1  2", "column 9: found '2', expected | or the end of the line"),
        (
            "%number",
            "'%number' is not understood; the directives are %numbers, %start, %ruleless, "
            "each on its own line; comments start with #",
        ),
    ],
)
def test_an_error_gives_its_place(line, message):
    with pytest.raises(InputError) as error:
        NUMBERS.read(["", line], RULES)
    assert str(error.value) == f"line 2: {message}"


def test_an_error_after_the_last_line_is_given_none():
    def read():
        with Numbered([(7, "a")]) as items:
            raise InputError(f"only {list(items)}")

    with pytest.raises(InputError, match=r"^only \['a'\]$"):
        read()
