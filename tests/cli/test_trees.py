import re
import shlex
import sys
from pathlib import Path

import pytest

CHAINS = "%tree-grammar\nS -> A(#)\nA(x) -> a(A(b(x))) | c(x)\n"
IS_CHAIN = """
def is_chain(tree):
    word = "".join(label for label, _ in tree.symbols)
    return word == "a" * word.count("a") + "c" + "b" * word.count("a") + "#"
"""
SERVER = """
import json, sys
for line in sys.stdin:
    word = "".join(label for label, _ in json.loads(line)["word"])
    print(json.dumps(word == "a" * word.count("a") + "c" + "b" * word.count("a") + "#"), flush=True)
"""
SCRIPT = """
read -r tree; a=$(echo "$tree" | tr -cd a)
test "$(echo "$tree" | tr -d '()')" = "${a}c$(echo "$a" | tr a b)#"
"""
PYTHON = shlex.quote(sys.executable)


@pytest.fixture(autouse=True)
def _files(folder):
    for name, text in {
        "target.tg": CHAINS,
        "sample.txt": "c(#)\na(c(b(#)))\n",
        "chains.py": IS_CHAIN,
        "server.py": SERVER,
        "check.sh": SCRIPT,
    }.items():
        Path(name).write_text(text, encoding="utf-8")


def same_as_target(cli, name):
    return cli(f"words {name} --up-to 30").lines == cli("words target.tg --up-to 30").lines


@pytest.mark.parametrize("form", ["", "--json"])
def test_sample_learn_parse_and_words(cli, form):
    assert cli(f"sample target.tg --learner tree-substitutable {form} -o drawn").code == 0
    assert cli(f"learn drawn --learner tree-substitutable {form} -o learned").code == 0
    assert same_as_target(cli, "learned")
    Path("trees.ptb").write_text("(a (c\n (b #)))\n(a (c #))")
    assert cli("parse learned trees.ptb").lines == ["yes\ta(c(b(#)))", "no\ta(c(#))"]


@pytest.mark.parametrize(
    "oracle",
    [
        "--oracle target.tg",
        "--oracle catalogue:tree-ancbn",
        "--oracle python:chains.py:is_chain",
        f'--oracle-command "{PYTHON} server.py"',
        pytest.param('--oracle-program "sh check.sh"', marks=pytest.mark.deep),
    ],
)
def test_each_kind_of_oracle(cli, oracle):
    command = f"learn sample.txt --learner tree-finite-context {oracle} --answers kept -o learned"
    result = cli(command)
    assert re.search("(lacks no|agrees with the oracle on every) tree up to size", result.err)
    assert "word" not in result.err
    assert "length" not in result.err
    assert same_as_target(cli, "learned")
    assert "membership queries: 0; answers reused" in cli(command).err


def test_yields(cli):
    assert cli("words yields:catalogue:tree-four-counts --up-to 9").lines == [
        "e",
        "a b e c d",
        "a a b b e c c d d",
    ]
    assert "takes a tree grammar" in cli("words yields:catalogue:anbn --up-to 3").error


def test_words_and_trees_are_not_confused(cli):
    Path("words.txt").write_text("c\nacb\n")
    assert (
        "line 2: 'acb' looks like a word"
        in cli("learn words.txt --learner tree-substitutable").error
    )
    assert (
        "knows words"
        in cli("learn sample.txt --learner tree-finite-kernel --oracle catalogue:anbn").error
    )
    assert (
        "rejects a tree"
        in cli("learn sample.txt --learner tree-finite-kernel --oracle catalogue:tree-anbn").error
    )


def test_random_trees_read_back(cli):
    drawn = cli("sample catalogue:tree-two-chains --random 20 --up-to 5").out
    assert set(drawn.splitlines()) == {"f(c, d)", "f(a(c), b(d))"}
    assert cli("parse catalogue:tree-two-chains -", drawn).answers == ["yes"] * 20
