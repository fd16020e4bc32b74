"""Small targets on which a result that passes a few tests of its own words is still wrong."""

import shlex
import shutil
import sys
from itertools import product
from pathlib import Path

import pytest

from distlearn import Automaton, Grammar, automaton_of

CASES = Path(__file__).with_name("cases")
ORACLES = """\
def even_a_no_site(word):
    return word.count("A") % 2 == 0 and "GAATTC" not in "".join(word)
def twice(word):
    return word.count("a") == 2 * word.count("b")
"""
CRASH = """\
import sys
word = sys.stdin.read()
word[0]
sys.exit(word.count("a") % 2)
"""
SITE = "GAATTC"


@pytest.fixture(autouse=True)
def _cases(folder):
    shutil.copytree(CASES, folder, dirs_exist_ok=True)
    Path("cases.py").write_text(ORACLES)


def words(cli, name, up_to):
    return [x.replace(" ", "").strip("ε") for x in cli(f"words {name} --up-to {up_to}").lines]


def without_the_site(modulus):
    """A state is the longest start of the site that has just been read, and the count of A."""

    def after(text):
        return max((SITE[:n] for n in range(7) if text.endswith(SITE[:n])), key=len)

    states = list(product([SITE[:n] for n in range(6)], range(modulus)))
    arcs = [
        (states.index((u, n)), x, states.index((after(u + x), (n + (x == "A")) % modulus)))
        for (u, n), x in product(states, "ACGT")
        if u + x != SITE
    ]
    return Automaton(0, arcs, [at for at, (_, n) in enumerate(states) if n == 0]).minimal()


@pytest.mark.parametrize(
    "learner",
    ["finite-context", "finite-kernel", "finite-distributional", "cbfg", "context-deterministic"],
)
def test_a_forbidden_stretch_is_kept_out(cli, learner):
    result = cli(f"learn site.txt --learner {learner} --oracle site.dfa -o learned")
    assert result.code == 0
    margins = ["", "G", "GAATT", "C", "TC", "ACGT" * 3]
    middles = [SITE[:at] + x + SITE[at + 1 :] for at in range(6) for x in ["", *"ACGT"]]
    tried = sorted(set(map("".join, product(margins, middles, margins))))
    answers = cli("parse learned - --tokens chars", "\n".join(tried)).answers
    assert answers == ["no" if SITE in word else "yes" for word in tried]
    if learner != "cbfg":
        assert automaton_of(Grammar.from_text(Path("learned").read_text())) == without_the_site(1)


@pytest.mark.parametrize(
    ("case", "options", "word"),
    [
        ("fc", "finite-context", "aaba"),
        ("fd2", "finite-distributional --up-to 10", "abac"),
        ("t16", "finite-kernel", "aaaa"),
        ("t11", "congruential", "abaab"),
    ],
)
def test_a_small_automaton_is_learned_whole(cli, case, options, word):
    result = cli(f"learn {case}.txt --oracle {case}.dfa --learner {options}")
    assert result.code == 0
    learned, target = Grammar.from_text(result.out), Path(f"{case}.dfa").read_text()
    assert word in learned
    assert list(learned.words(14)) == list(Automaton.from_text(target).words(14))


def test_a_bound_is_met_in_both_directions(cli):
    line = "learn twice.txt --learner finite-context --oracle python:cases.py:twice --up-to 12"
    tested = cli(f"{line} --json -o learned")
    assert tested.code == 0
    strings = ("".join(each) for size in range(0, 13, 3) for each in product("ab", repeat=size))
    assert words(cli, "learned", 12) == [w for w in strings if w.count("a") == 2 * w.count("b")]


@pytest.mark.parametrize("learner", ["mcfg-finite-context", "mcfg-finite-kernel", "pmcfg"])
def test_three_runs_that_grow_at_different_rates(cli, learner):
    assert cli(f"learn abc123.txt --learner {learner} --oracle abc123.mcfg -o learned").code == 0
    expected = [f"{'a' * n}x{'bb' * n}#{'ccc' * n}y" for n in range(70)]
    assert words(cli, "learned", len(expected[-1])) == expected


def test_fibonacci_words(cli):
    assert cli("learn fib.txt --learner pmcfg --oracle fib.mcfg -o learned").code == 0
    p, q, expected = "a", "b", []
    for _ in range(14):
        expected.append(f"{p}#{q}")
        p, q = p + q, p
    assert words(cli, "learned", len(expected[-1])) == expected


def test_lstar_finds_a_forbidden_stretch_in_a_black_box(cli):
    result = cli("learn --learner lstar --oracle python:cases.py:even_a_no_site --alphabet ACGT")
    assert result.code == 0
    assert Automaton.from_text(result.out) == without_the_site(2)
    assert len(without_the_site(2).moves) == 12


def test_a_crash_of_the_program_shows_in_the_report(cli):
    program = shlex.quote(shlex.join([sys.executable, "-I", "-S", "crash"]))
    line = f"learn --learner lstar --alphabet ab --up-to 4 --oracle-program {program}"
    result = cli(line, crash=CRASH)
    assert result.code == 0
    *_, heading, usual, crash = result.err.splitlines()
    assert heading == "the program said no in 2 ways:"
    assert usual.endswith("times with status 1 and no message, as for a")
    assert crash.endswith("with status 1 and 'IndexError: string index out of range', as for ε")
