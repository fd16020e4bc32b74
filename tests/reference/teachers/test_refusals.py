"""A crash stands out among a program's real refusals."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from distlearn import QueryReport
from distlearn.teachers.refusals import RefusalTally
from distlearn.teachers.report import Refusal

CRASH = 1, "Traceback (most recent call last):\n  File 'x', line 3\nIndexError: too far\n", "ε"


def tallied(*refusals):
    tally = RefusalTally()
    for each in refusals:
        tally.add(*each)
    return tally.refusals()


def names(count):
    return islice(map("".join, product(ascii_lowercase, repeat=3)), count)


def test_numbers_and_quotations_do_not_make_another_way_but_a_status_does():
    lines = ["bad 'a' at 1", 'bad "bb" at 20', "bad `c' at 3"]
    assert tallied(CRASH, *((1, x, x[5]) for x in lines), (2, lines[0], "d")) == (
        Refusal(status=1, last_line="bad 'a' at 1", count=3, example="a"),
        Refusal(status=1, last_line="IndexError: too far", count=1, example="ε"),
        Refusal(status=2, last_line="bad 'a' at 1", count=1, example="d"),
    )


@pytest.mark.parametrize("count", [20, 1500])
def test_a_crash_shows_among_lines_that_repeat_the_input(count):
    ways = tallied(*((1, f"cannot parse {name}", name) for name in names(count)), CRASH)
    assert [(each.count, each.example) for each in ways] == [(count, "aaa"), (1, "ε")]


def test_lines_with_nothing_in_common_go_by_their_status():
    ways = tallied((3, "", "b"), *((1, name, name) for name in names(50)))
    assert [(each.status, each.count) for each in ways] == [(1, 50), (3, 1)]


def test_a_report_is_silent_only_about_a_single_way_without_a_message():
    def lines(*refusals):
        return list(QueryReport(membership_queries=3, refusals=tallied(*refusals)).lines())[1:]

    quiet, crash = (1, "", "a"), "once with status 1 and 'IndexError: too far', as for ε"
    assert lines() == lines(quiet, quiet) == []
    assert lines(CRASH) == [f"the program said no {crash}"]
    assert lines(CRASH, quiet, quiet) == [
        "the program said no in 2 ways:",
        "  2 times with status 1 and no message, as for a",
        f"  {crash}",
    ]
