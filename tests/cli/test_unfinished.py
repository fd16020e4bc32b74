"""A result that is wrong or cut short is still written, with exit code 3 and the reason."""

import json
import re
from pathlib import Path

import pytest

from distlearn import Grammar

LEARN = "learn words --learner finite-context --oracle ancbn"
FINITE = f"{LEARN} --rank 0 --max-counterexamples 6"
"""Rank 0 allows only finite languages, so no result can be right."""


@pytest.fixture(autouse=True)
def _words(folder):
    Path("words").write_text("c\nacb\n")


def is_member(word):
    return "".join(word) == "a" * (len(word) // 2) + "c" + "b" * (len(word) // 2)


def check_best(grammar, message):
    assert all(grammar.accepts(["c", "acb"]))
    assert all(map(is_member, grammar.words()))
    word = re.search("lacks ([abc ]+), which the oracle accepts", message)[1].split()
    assert (is_member(word), word in grammar) == (True, False)


@pytest.mark.parametrize("form", ["", "--json"])
@pytest.mark.parametrize("output", ["", "-o learned"])
def test_the_best_grammar_is_written_and_a_word_that_it_lacks_is_named(cli, form, output):
    result = cli(f"{FINITE} {form} {output}")
    assert result.code == 3
    assert bool(result.out) != bool(output)
    text = result.out or Path("learned").read_text()
    if form:
        data = json.loads(text)
        grammar, message = Grammar.from_json(text), data["unfinished"]
        assert f"lacks {data['queries']['tested']['missed']}," in message
    else:
        grammar = Grammar.from_text(text)
        [message] = [line for line in result.err.splitlines() if line.startswith("unfinished: ")]
    check_best(grammar, message)
    assert message.endswith("(the limit is 6; raise it with --max-counterexamples)")


@pytest.mark.parametrize("form", ["", "--json"])
def test_a_trace_whose_last_hypothesis_is_wrong(cli, form):
    result = cli(f"{FINITE} --trace {form} -o learned")
    assert result.code == 3
    text = Path("learned").read_text()
    if form:
        assert len(json.loads(text)["trace"]) == 2
        check_best(Grammar.from_json(text), json.loads(text)["unfinished"])
    else:
        assert "unfinished: the last hypothesis lacks" in result.err
        check_best(Grammar.from_text(text), result.err)


@pytest.mark.parametrize("trace", ["", "--trace"])
def test_running_out_of_queries_names_the_limit_and_keeps_the_sample(cli, trace):
    result = cli(f"{LEARN} --max-queries 5 {trace} -o learned")
    assert result.code == 3
    assert re.search(r"unfinished: .*\(the limit is 5; raise it with --max-queries\)", result.err)
    assert "agrees" not in result.err
    # A trace stops at the word in hand, which is the first.
    assert cli("parse learned words").answers == ["yes", "no" if trace else "yes"]


@pytest.mark.parametrize("learner", ["finite-kernel", "mcfg-finite-context", "conjunctive", "cbfg"])
def test_a_learner_that_counts_counterexamples_takes_the_flag_that_its_message_names(cli, learner):
    line = f"learn one --learner {learner} --oracle python:f.py:f --alphabet abc"
    source = "def f(w): return ''.join(w) in ('c', 'acb')"
    result = cli(f"{line} --literal --max-counterexamples 0", one="c\n", **{"f.py": source})
    assert result.code == 3
    assert "(the limit is 0; raise it with --max-counterexamples)" in result.err


def test_a_window_that_the_queries_cannot_afford(cli):
    line = "learn words --learner lstar --oracle python:any.py:member --up-to 12 --max-queries 999"
    result = cli(line, **{"any.py": "def member(word): return True"})
    assert result.code == 3
    assert "not fully tested; there are too many words up to length 12" in result.err
    assert len(cli("words - --up-to 2", result.out).lines) == 1 + 3 + 9


def test_a_finished_result_says_nothing_of_the_kind(cli):
    result = cli(f"{LEARN} --json")
    assert result.code == 0
    assert "unfinished" not in result.out + result.err


def test_a_json_trace_that_a_limit_stops_after_a_step_is_closed(cli):
    line = "learn two --learner black-box --oracle python:f.py:f --test-queries 0 --max-queries 20"
    files = {"two": "c\nade\n", "f.py": "def f(w): return ''.join(w) in ('c', 'ade')"}
    result = cli(f"{line} --trace --json", **files)
    data = json.loads(result.out)
    assert (result.code, [step["word"] for step in data["trace"]]) == (3, [["c"]])
    assert "--max-queries" in data["unfinished"]
    assert "c" in Grammar.from_json(result.out)
