"""The frame that the text formats share, on a format of numbers."""

import pytest

from distlearn import InputError
from distlearn.text.frame import Frame
from distlearn.text.lines import Numbered
from distlearn.text.scanner import lexeme

NUMBERS = Frame(
    "%numbers",
    lexeme(r"%start([\w ]*)"),
    r"\w+",
    lambda line: line.expect(lexeme(r"(\w) ->"), "a head")[1],
    lambda line: int(line.expect(lexeme(r"\d+"), "a number")[0]),
)


def test_each_start_and_alternative_keeps_its_line():
    lines = ["%numbers # title", "%start A B", "", "A -> 1 | 2 # two", "# more", " | 3", "B -> 4"]
    assert NUMBERS.read(lines) == (
        [(2, "A"), (2, "B")],
        [(4, ("A", 1)), (4, ("A", 2)), (6, ("A", 3)), (7, ("B", 4))],
    )


def test_naming_no_start_symbol_differs_from_having_no_start_line():
    assert (NUMBERS.read(["%start"]), NUMBERS.read([])) == (([], []), (None, []))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("| 1", "column 1: found '| 1', expected a head"),
        ("A -> 1 |", "column 9: found the end of the line, expected a number"),
        ("A -> 1  2", "column 9: found '2', expected | or the end of the line"),
        ("%number", "the directives are %numbers and %start NAME; comments start with #"),
    ],
)
def test_an_error_gives_its_place(line, message):
    with pytest.raises(InputError) as error:
        NUMBERS.read(["", line])
    assert str(error.value) == f"line 2: {message}"


def test_an_error_after_the_last_line_is_given_none():
    def read():
        with Numbered([(7, "a")]) as items:
            raise InputError(f"only {list(items)}")

    with pytest.raises(InputError, match=r"^only \['a'\]$"):
        read()
