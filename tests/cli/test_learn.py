from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from distlearn import LEARNERS
from distlearn.learners import registry
from distlearn.options import flag

SENTENCES = """\
the man who is hungry asked a beer.
the man asked a beer.
the man is hungry.
the man is ordering dinner.
is the man hungry?
"""


def spelt(alphabet, lengths):
    return [" ".join(word) for n in lengths for word in product(alphabet, repeat=n)]


@pytest.mark.parametrize("options", ["", "--json", "--literal", "--trace", "--trace --json"])
def test_whatever_learn_prints_reads_back_as_the_marked_palindromes(cli, options):
    learned = cli(f"learn sample {options}")
    assert "5 words, 3 distinct tokens; each character is a token" in learned.err
    halves = [half for n in range(4) for half in product("ab", repeat=n)]
    expected = [" ".join((*half, "c", *reversed(half))) for half in halves]
    assert cli("words - --up-to 7", learned.out).lines == expected


def test_a_trace_shows_each_hypothesis(cli):
    lines = cli("learn - --trace", "c\nacb\naacbb").lines
    assert [line for line in lines if line.startswith("# word")] == [
        "# word 1: c (new hypothesis)",
        "# word 2: a c b (new hypothesis)",
        "# word 3: a a c b b (hypothesis kept)",
    ]
    first, _, last = cli("learn - --trace --json", "c\nacb\naacbb").data["trace"]
    assert [rule["body"] for rule in first["hypothesis"]["rules"]] == [[{"t": "c"}]]
    assert last == {"word": list("aacbb"), "hypothesis": None}


def test_a_json_trace_that_is_refused_after_a_step_leaves_the_file_as_it_was(cli):
    line = "learn words --trace --json --max-size 5"
    assert cli(line, words="c\nacb\n").out.startswith('{"trace": [{"word": ["c"]')
    assert cli(f"{line} -o kept", kept="old").code == 2
    assert Path("kept").read_text() == "old"


def test_auxiliary_fronting(cli):
    assert "--tokens text" in cli("learn text", text=SENTENCES).error
    assert "punctuation" in cli("learn text --tokens text -o grammar").err
    asked = "is the man who is hungry ordering dinner?\nis the man who hungry is ordering dinner?"
    assert cli("parse grammar -", asked).answers == ["yes", "no"]


def test_a_terminal_named_like_a_nonterminal(cli):
    grammar = cli("learn -", "S\na S b").out
    assert cli("words - --up-to 5", grammar).lines == ["S", "a S b", "a a S b b"]


@pytest.mark.parametrize("options", ["", "--json", "--trace"])
def test_awkward_tokens_read_back(cli, options):
    words = ["PRP$ '' \"", "-> # | λ", "[red] '\" \\u{41} \\", "# distlearn: S has no rule"]
    grammar = cli(f"learn - {options}", "\n".join(words)).out
    assert sorted(cli("words - --up-to 9", grammar).lines) == sorted(words)


def test_token_boundaries_are_kept(cli):
    cli("learn - -o grammar", "ab c\na bc")
    assert cli("parse grammar -", "ab c\na bc\na b c").answers == ["yes", "yes", "no"]


def test_simplifying_keeps_the_language(cli):
    grammar = cli("learn -", "ab\ncdc").out
    assert cli("words - --up-to 9", grammar).lines == ["a b", "c d c"]
    assert cli("words words:- --up-to 9", "aba\na").lines == ["a", "a b a"]


def test_output_ignores_order_and_the_hash_seed(cli, spawn, folder):
    processes = []
    for seed, text in enumerate(["a\naa\nab", "ab\na\naa", "aa\nab\na\na"]):
        (folder / f"s{seed}").write_text(text)
        processes.append(spawn(f"learn s{seed}", {"PYTHONHASHSEED": str(seed)}))
    [grammar] = {process.communicate()[0] for process in processes}
    assert cli("words - --up-to 5", grammar.decode()).lines == spelt("ab", range(1, 6))


def test_only_the_options_given_reach_the_learner(cli, monkeypatch):
    plain = replace(LEARNERS["substitutable"], name="plain", parameters=())
    monkeypatch.setattr(registry, "LEARNERS", {**LEARNERS, "plain": plain})
    assert cli("learn sample --learner plain").code == 0
    assert cli("learn sample --learner plain --literal").code == 0
    assert "does not take k" in cli("learn sample --learner plain -k 1").error


def test_every_parameter_of_a_learner_has_a_flag(cli):
    for name, learner in LEARNERS.items():
        offered = cli(f"learn --learner {name} --help").out.split()
        assert set(map(flag, learner.parameters)) <= set(offered)
    assert "does not take k" in cli("learn sample -k 0").error
    assert "does not take oracle" in cli("learn sample --oracle ancbn").error
    assert "does not take padded" in cli("sample ancbn --unpadded").error


def test_the_encoding_is_that_of_the_words(cli):
    assert "--encoding" in cli("learn old", old="é\naéb".encode("latin1")).error
    cli("learn old --encoding latin1 -o grammar")
    assert cli("parse grammar old --encoding latin1").lines == ["yes\té", "yes\ta é b"]
    assert cli("words g --up-to 1 --encoding latin1", g="S -> é".encode("latin1")).lines == ["é"]


def test_learners_lists_the_registry(cli):
    assert [each["name"] for each in cli("learners --json").data["learners"]] == list(LEARNERS)
    assert [line.split()[0] for line in cli("learners").lines if line[0] != " "] == list(LEARNERS)
    assert cli("learners --json").data["learners"][1]["spec"] == "distlearn.spec.strong"
