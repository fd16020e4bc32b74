import pytest

UNION = "S -> A | B\nA -> a A b | a b\nB -> a B b b | a b b"


def test_context_determinism_is_refuted(cli):
    result = cli("check context-deterministic g --up-to 6 --json", g=UNION)
    assert (result.code, result.data["witness"]["nonterminal"]) == (1, "A")


@pytest.mark.parametrize("name", ["finite-kernel", "finite-context"])
def test_to_find_no_short_description_refutes_nothing(cli, name):
    result = cli(f"check {name} g --up-to 6 --json", g=UNION)
    assert (result.code, result.data["witness"]) == (3, None)
    assert result.data["no_short_description"]["nonterminal"] == "A"


def test_a_finite_language_gets_its_true_kernel(cli):
    result = cli("check finite-kernel g --up-to 4 --json", g="S -> A | a A a\nA -> a | a a | a a a")
    assert result.data["verdict"] == "proved"
    assert result.data["descriptions"][0]["members"] == [list("aaa")]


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
