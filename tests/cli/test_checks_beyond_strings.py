"""`check substitutable`, `equivalent`, `included` and `converges` on tuples, trees and graphs."""

from pathlib import Path

import pytest

CHAINS = "%tree-grammar\nS -> A(c, d)\nA(x, y) -> A(a(x), b(y)) | f(x, y)\n"
TWO_TREES = "%tree-grammar\nS -> f(c, d) | f(a(c), b(d))\n"


@pytest.fixture(autouse=True)
def grammars(folder):
    Path("chains").write_text(CHAINS)
    Path("two").write_text(TWO_TREES)


@pytest.mark.parametrize("engine", ["enumerate", pytest.param("z3", marks=pytest.mark.deep)])
@pytest.mark.parametrize(
    ("line", "code", "first"),
    [
        ("substitutable catalogue:anbcnden --dimension 2", 0, "holds up to length 12"),
        ("substitutable catalogue:anbcnden-positive --dimension 2", 0, "holds up to length 12"),
        ("substitutable catalogue:anxbnycnzdn --dimension 2", 0, "holds up to length 12"),
        ("substitutable catalogue:ancbn --dimension 2", 0, "holds up to length 12"),
        ("substitutable catalogue:aaabaaa --dimension 2", 1, "refuted"),
        ("substitutable catalogue:anban --dimension 2", 1, "refuted"),
        ("substitutable catalogue:marked-palindromes --dimension 2", 1, "refuted"),
        ("substitutable catalogue:anbncn --dimension 1", 1, "refuted"),
        ("substitutable catalogue:wcw --dimension 1", 1, "refuted"),
        ("substitutable chains", 0, "holds up to size 12"),
        ("substitutable catalogue:tree-three-chains --rank 2", 0, "holds up to size 12"),
        ("substitutable catalogue:tree-ancbn --rank 1", 0, "holds up to size 12"),
        ("substitutable catalogue:tree-anbn --rank 1", 1, "refuted"),
        ("substitutable two --rank 0", 0, "holds up to size 12"),
        ("substitutable two --rank 2", 1, "refuted"),
        ("substitutable catalogue:spirals", 0, "holds up to size 12"),
        ("substitutable catalogue:apollonian", 1, "refuted"),
        ("substitutable catalogue:apollonian --boundary 3", 0, "holds up to size 12"),
        ("substitutable catalogue:apollonian --boundary 2", 3, "unknown"),
        ("included two chains", 0, "holds up to size 12"),
        ("equivalent two chains", 1, "refuted"),
        ("included catalogue:prisms catalogue:apollonian", 1, "refuted"),
        ("equivalent catalogue:anbcnden catalogue:anbcnden-positive", 1, "refuted"),
        ("converges chains --learner tree-substitutable", 0, "holds up to size 12"),
        ("converges chains --learner tree-substitutable --rank 1", 1, "refuted"),
        ("converges catalogue:spirals --learner plane-substitutable", 0, "holds up to size 12"),
    ],
)
def test_a_verdict(cli, line, code, first, engine):
    result = cli(f"check {line} --up-to 12 --engine {engine}")
    assert result.code == code, result.err
    assert result.out.startswith(f"{first} ({engine})")


def test_a_witness_in_json(cli):
    data = cli("check substitutable two --up-to 9 --json").data
    assert data["measure"] == "size"
    *_, missing = data["witness"].pop("examples")
    assert missing == [["f", 2], ["a", 1], ["a", 1], ["c", 0], ["b", 1], ["b", 1], ["d", 0]]
    assert data["witness"] == {
        "kind": "parts",
        "u": "f(x₁, x₂)",
        "v": "f(a(x₁), b(x₂))",
        "shared": "□(c, d)",
        "separating": "□(a(c), b(d))",
    }


@pytest.mark.parametrize(
    ("line", "given", "missing"),
    [
        ("chains --learner tree-substitutable", "f(c, d)\n", "f(a(c), b(d))"),
        ("catalogue:anbcnden --learner mcfg-substitutable", "bd\n", "a b c d e"),
    ],
)
def test_a_sample_of_ones_own(cli, line, given, missing):
    result = cli(f"check converges {line} --up-to 5 --sample given", given=given)
    assert (result.code, result.out.splitlines()[-1].strip()) == (1, missing)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("substitutable two", "sat"),
        ("included two chains", "unsat"),
        ("converges chains --learner tree-substitutable", "unsat"),
    ],
)
def test_the_queries_stand_alone(cli, line, answer):
    import z3

    cli(f"check {line} --up-to 7 --smt queries")
    solver = z3.Solver()
    solver.from_string(Path("queries").read_text().split("(reset)")[-2])
    assert str(solver.check()) == answer


def test_a_time_out_is_no_pass(cli):
    result = cli("check substitutable catalogue:tree-binary --up-to 99 --timeout 0.1")
    assert result.code == 3
    assert "time limit" in result.out


def test_a_gate(cli):
    table = """
        [[tool.distlearn.checks]]
        name = "low"
        property = "substitutable"
        arguments = ["two"]
        up-to = 9
        rank = 0
        [[tool.distlearn.checks]]
        name = "high"
        property = "substitutable"
        arguments = ["two"]
        up-to = 9
        rank = 2
    """
    result = cli("gate", **{"pyproject.toml": table})
    assert result.code == 1
    assert "low: holds up to size 9" in result.out
    assert "high: expected holds, got refuted" in result.out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("substitutable chains --boundary 4", "boundary does not apply"),
        ("substitutable chains --dimension 2", "dimension does not apply"),
        ("substitutable chains -k 1", "trees have none"),
        ("substitutable catalogue:prisms --rank 2", "rank does not apply"),
        ("substitutable ancbn --rank 2", "rank does not apply"),
        ("substitutable ancbn --dimension 2 --rank 2", "rank does not apply"),
        ("substitutable ancbn --dimension 2 --local", "tuples of strings have none"),
        ("substitutable ancbn --dimension 0", "1 or more"),
        ("equivalent chains ancbn", "a language of trees with one of words"),
        ("included catalogue:prisms chains", "a language of plane graphs with one of trees"),
        ("converges chains", "takes words, but this is a language of trees"),
        ("converges ancbn --learner tree-substitutable", "takes trees"),
        ("converges chains --learner tree-finite-kernel", "gives only positive examples"),
    ],
)
def test_what_does_not_apply_is_an_error(cli, line, message):
    assert message in cli(f"check {line} --up-to 9").error
