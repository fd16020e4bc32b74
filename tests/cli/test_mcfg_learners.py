"""From a sample to a multiple context-free grammar, and on to its words."""

import pytest


def words(cli, up_to):
    return {line.replace(" ", "") for line in cli(f"words learned --up-to {up_to}").lines}


@pytest.mark.parametrize("form", ["", "--json"])
def test_learning_from_text(cli, form):
    line = f"learn text --learner mcfg-substitutable -o learned {form}"
    assert cli(line, text="xyz\naxbyczd\n").code == 0
    assert words(cli, 43) == {f"{'a' * n}x{'b' * n}y{'c' * n}z{'d' * n}" for n in range(11)}


@pytest.mark.deep
def test_learning_from_a_teacher(cli):
    line = "learn text --learner mcfg-congruential --oracle catalogue:cross-serial -o learned"
    assert cli(line, text="abcd\n").code == 0
    pairs = [(m, n) for m in range(1, 30) for n in range(1, 31 - m)]
    assert words(cli, 60) == {"a" * m + "b" * n + "c" * m + "d" * n for m, n in pairs}


def test_refusals(cli):
    line = "learn text --learner mcfg-substitutable"
    assert "--max-size" in cli(line, text="aabb" * 50).error
    assert (
        "dimension must be a whole number, 1 or more"
        in cli(f"{line} --dimension 0", text="ab").error
    )
