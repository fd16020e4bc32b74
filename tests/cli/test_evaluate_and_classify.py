import time

import pytest

from distlearn import InputError
from distlearn_cli.arguments.languages import Languages


def shares(result):
    data = result.data
    return [data[n] and (data[n]["hits"], data[n]["total"]) for n in ("precision", "recall")]


def test_a_grammar_against_a_target(cli):
    result = cli("evaluate short --target ancbn --up-to 9 --json", short="S -> c | a c b | b\n")
    assert shares(result) == [(2, 3), (2, 5)]
    assert result.data["omitted"] == {"missed_mass": "the target has no probabilities"}


@pytest.mark.parametrize(
    "held",
    [
        "+ c\n+ ab\n- acb\n- b\n",
        "\ufeff+ c\r\n\r\n+ a b\r\n- a c b\r\n- b\r\n",
        "4 3\n1 1 c\n1 2 a b\n0 3 a c b\n0 1 b\n",
    ],
)
def test_labelled_words_in_any_layout(cli, held):
    assert shares(cli("evaluate ancbn --held-out - --json", held)) == [(1, 2), (1, 2)]


def test_held_out_words_are_split_as_the_sample_was(cli):
    files = {"train": "yes\nvery yes\n", "test": "yes\n"}
    assert shares(cli("evaluate --sample train --held-out test --json", **files)) == [None, (1, 1)]


def test_doubtful_labels_are_refused(cli):
    assert (
        "opposite label" in cli("evaluate ancbn --held-out - --format signed", "+ c\n- c\n").error
    )
    line = "evaluate ancbn --held-out - --format abbadingo"
    assert "withheld" in cli(line, "2 3\n-1 1 c\n-1 2 a b\n").error


def test_cross_validation_is_the_default(cli):
    assert len(cli("evaluate --sample sample --json").data["folds"]) == 5
    assert cli("evaluate --sample sample --folds 2 --seed 4").lines[2].startswith("  by fold")


def test_a_learner_with_queries(cli):
    line = "evaluate --learner lstar --oracle dense --target dense --up-to 4 --json"
    assert shares(cli(line)) == [(30, 30), (30, 30)]
    line = "evaluate --sample few --learner congruential --oracle ancbn --folds 2 --up-to 7"
    assert "oracle" in cli(line, few="c\nacb\n").lines[-1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("evaluate", "--sample"),
        ("evaluate ancbn", "--target or --held-out"),
        ("evaluate ancbn --folds 2", "--sample"),
        ("evaluate ancbn --target ancbn --held-out sample", "only one"),
        ("evaluate ancbn --target ancbn --learner strong", "or else"),
        ("evaluate ancbn --target ancbn --answers kept", "or else"),
        ("evaluate ancbn --target catalogue:tree-binary", "trees"),
        ("evaluate --sample sample --folds 9", "only 5"),
        ("evaluate --sample sample --learner rpni", "no label"),
        ("evaluate --sample sample --confidence 95", "0.95"),
        ("evaluate ancbn --held-out sample -o sample", "input"),
        ("classify", "name a language"),
        ("classify ancbn --markdown", "whole page"),
        ("classify --all --markdown", "whole page"),
        ("classify ancbn --timeout 0", "positive"),
    ],
)
def test_refusals(cli, line, message):
    assert message in cli(line).error


def test_classify(cli):
    data = cli("classify ancbn --up-to 7 --widest 0 --timeout 600 --json").data
    learners = {each["name"]: each["verdict"] for each in data["learners"]}
    assert (learners["substitutable"], learners["rpni"]) == ("proved", "refuted")
    assert data["pairs"][0]["minimal"] == [[0, 0]]
    assert data["recommended"] == "strong"
    assert {"class": "finite-prime substitutable", "parameters": {}} in data["smallest"]


def test_the_time_limit_of_classify_includes_reading(cli, monkeypatch):
    read_any, given = Languages.read_any, []

    def slowly(self, name):
        time.sleep(0.05)
        return read_any(self, name)

    def classify(*_, timeout, **options):
        given.append(timeout)
        raise InputError("that is all")

    monkeypatch.setattr(Languages, "read_any", slowly)
    monkeypatch.setattr("distlearn_proofs.classification.classify.classify", classify)
    error = cli("classify ancbn --timeout 0.01").error
    assert error == "error: ancbn: reading it takes over 0.01 s; raise that with --timeout"
    for option in ("--timeout 100", "", "--timeout inf"):
        cli(f"classify ancbn {option}")
    assert given[0] <= 99.95
    assert given[1:] == [10, float("inf")]
