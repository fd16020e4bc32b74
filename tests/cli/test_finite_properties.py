import pytest

UNION = "S -> A | B\nA -> a A b | a b\nB -> a B b b | a b b"


@pytest.mark.parametrize("name", ["finite-kernel", "finite-context", "context-deterministic"])
def test_each_check_refutes(cli, name):
    result = cli(f"check {name} g --up-to 6 --json", g=UNION)
    assert (result.code, result.data["witness"]["nonterminal"]) == (1, "A")


@pytest.mark.parametrize(
    ("name", "members"),
    [("kernel", [list("ab"), list("aabb")]), ("context", [[[], []], [["a"], ["b"]]])],
)
def test_the_sets_as_json(cli, name, members):
    result = cli(f"check finite-{name} g --up-to 6 -k 2 --json", g=UNION)
    assert (result.code, result.data["descriptions"][0]["members"]) == (0, members)


@pytest.mark.parametrize("name", ["kernel", "context"])
def test_either_strength(cli, name):
    line, text = f"check finite-{name} g --up-to 2", "S -> A c | B c\nA -> a\nB -> b"
    assert [cli(f"{line} {flag}", g=text).code for flag in ("--weak", "--strong")] == [0, 1]


def test_a_small_window_is_unknown(cli):
    assert cli("check finite-kernel g --up-to 3", g=UNION).code == 3
