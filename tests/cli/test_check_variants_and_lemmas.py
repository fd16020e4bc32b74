from pathlib import Path

import pytest
import z3


def answers(path):
    context = z3.Context()
    return z3.Z3_eval_smtlib2_string(context.ref(), Path(path).read_text()).split()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("anbn -k 1 -l 1", 0),
        ("anbn -k 1", 1),
        ("a-plus", 0),
        ("a-plus --empty-substring", 1),
        ("matching-ends --local", 1),
        ("matching-ends --local --unpadded", 0),
        ("ab-plus --local-context", 0),
        ("ab-plus --local-context -l 0", 1),
        ("ab-plus --local --local-context", 2),
        ("ab-plus --unpadded", 2),
    ],
)
def test_the_options_choose_the_variant(cli, line, code):
    assert cli(f"check substitutable --up-to 10 catalogue:{line}").code == code


def test_the_query_about_letter_counts_is_written(cli):
    result = cli("check substitutable 'counts:a = b, c = d' --up-to 4 --smt query")
    assert result.lines[0] == "proved (integer arithmetic)"
    assert answers("query") == ["unsat"]


def test_one_false_lemma_sets_the_exit_code(cli):
    result = cli("check lemmas intersection union --json")
    verdicts = {each["name"]: each["verdict"] for each in result.data["lemmas"]}
    assert (result.code, verdicts) == (1, {"intersection": "proved", "union": "refuted"})


def test_a_lemmas_queries_show_a_proof_and_then_a_model(cli):
    assert cli("check lemmas intersection --smt queries").code == 0
    assert answers("queries") == ["unsat", "unsat", "sat"]


def test_bad_lemma_arguments(cli):
    assert "reversal" in cli("check lemmas nothing").error
    assert "all monoids" in cli("check lemmas --engine enumerate").error
