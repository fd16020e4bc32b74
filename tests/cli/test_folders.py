"""Folders and exact characters on the command line."""

import os
from pathlib import Path

import pytest

from distlearn import Grammar, Tokens
from distlearn_cli.arguments.files import Files
from distlearn_cli.output.folders import write_folder
from distlearn_cli.session import Session

SEEDS = {"1": "c\n", "2": " c\t\n"}
QUERYING = "--learner congruential --up-to 2 --test-queries 20 --oracle-program"


def fill(folder, texts):
    os.mkdir(folder)
    for name, text in texts.items():
        Path(folder, name).write_bytes(text.encode())


@pytest.fixture(autouse=True)
def seeds(folder):
    fill("seeds", SEEDS)


def test_a_folder_is_learned_parsed_and_evaluated(cli):
    assert "2 words, 4 distinct tokens" in cli("learn seeds -o g").err
    fill("new", {"a\nb": "  c\t\t\n", "bare": "c", "empty": ""})
    assert cli("parse g new").lines == ["yes\tnew/a\\nb", "no\tnew/bare", "no\tnew/empty"]
    assert len(cli("parse g new --trees --count").lines) == 3
    last = cli("parse g new/ --json").data["results"][-1]
    assert last == {"word": [], "accepted": False, "file": "new/empty"}
    assert cli("words g --up-to 4").lines == [r"c \n", r"\s c \t \n"]
    for line in ("evaluate g", "evaluate --sample seeds"):
        recall = cli(f"{line} --held-out new --json").data["recall"]
        assert (recall["hits"], recall["total"]) == (1, 3)


def test_a_folder_is_explained(cli):
    assert r"\s [\s c \t] \t \n" in cli("explain seeds --why '  c\t\t\n'").out
    assert r"<bdi>\s</bdi> <bdi>c</bdi> <bdi>\t</bdi>" in cli("explain seeds").out


def test_lines_are_split_to_suit_white_space_terminals(cli):
    files = {"g": "S -> ' ' 'a' | 'a' ' ' 'b'", "w": " a\na\na b\na \tb\n"}
    assert cli("parse g w", **files).lines == [
        "yes\t\\s a",
        "no\ta",
        "yes\ta \\s b",
        "no\ta \\s \\t b",
    ]
    assert cli("evaluate g --held-out w --json").data["recall"]["hits"] == 2


def test_a_folder_is_parsed_with_a_grammar_that_has_no_white_space(cli):
    result = cli("parse ancbn seeds")
    assert result.answers == ["no", "no"]
    assert r"no token for \t \n \s; pass --tokens chars" in result.err
    assert cli("parse ancbn seeds --tokens chars").answers == ["yes", "yes"]
    assert cli("parse g seeds", g="S -> 'c' | 'long'").answers == ["yes", "yes"]


def test_a_program_gets_the_exact_characters(cli):
    fill("one", {"x": " \n"})
    grammar = Grammar.from_text(cli(f"learn one {QUERYING} 'cmp -s one/x'").out)
    assert list(grammar.words(2)) == [(" ", "\n")]


@pytest.mark.parametrize("tokens", ["--tokens chars", ""])
def test_a_rejection_names_the_white_space_that_was_dropped(cli, tokens):
    line = f"learn s {QUERYING} 'grep -qx \"a  b\"'"
    error = cli(f"{line} {tokens}", s="a  b\n").error
    assert f"dropped {'2 spaces' if tokens else '1 space'}; pass --tokens exact" in error
    assert cli(f"learn s {QUERYING} false --tokens exact").error.endswith(r"sample: a \s \s b")
    assert "dropped" not in cli(f"learn s {QUERYING} 'sh -c \"exit 139\"' {tokens}").error


def test_dropped_white_space_is_noted(cli):
    assert "s: dropped 1 space, 1 tab; pass" in cli("learn s --tokens chars", s="a b\tc\n").err
    assert "dropped" not in cli("learn sample --tokens chars").err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("learn seeds -o seeds/1", "an input of the command"),
        ("parse ancbn seeds -o link", "an input of the command"),
        ("explain seeds -o seeds/page", "every file in seeds is an example"),
        (f"learn seeds {QUERYING} true --answers seeds/kept", "every file in seeds is an example"),
        ("learn seeds --learner rpni", "labels are needed"),
        ("learn seeds --format signed", "a folder has one in each file"),
        ("learn none", "none: the folder is empty"),
        ("parse ancbn none", "none: the folder is empty"),
    ],
)
def test_a_refusal_leaves_the_folder_as_it_was(cli, line, message):
    os.link("seeds/2", "link")
    os.mkdir("none")
    assert message in cli(line).error
    assert {each.name: each.read_text() for each in Path("seeds").iterdir()} == SEEDS


def test_a_default_way_to_split_yields_to_the_option():
    Path("s").write_text("a b\n")
    for tokens, word in [(None, ("a", " ", "b")), (Tokens.CHARS, ("a", "b"))]:
        files = Files(session=Session(), tokens=tokens)
        assert files.sample_file("s", default_tokens=Tokens.EXACT).words == (word,)


def test_random_inputs_are_written_exactly_and_judged_by_a_program(cli):
    cli("learn seeds -o g")
    drawn = cli("sample g --random 12 --by-rules --seed 3 --json").data["sample"]
    files = cli("sample g --random 12 --by-rules --seed 3 --into out --json").data["files"]
    assert files == [f"out/{number:02}" for number in range(1, 13)]
    assert [list(Path(each).read_bytes().decode()) for each in files] == drawn
    line = "evaluate g --draws 12 --seed 3 --oracle-program 'cmp -s seeds/1' --jobs 2 --json"
    data = cli(f"{line} --held-out seeds").data
    assert 0 < data["precision"]["hits"] == drawn.count(["c", "\n"]) < 12
    assert (data["recall"]["value"], cli(line).data["recall"]) == (1, None)


def test_long_tokens_are_written_with_spaces(cli):
    assert cli("sample g --into out", g="S -> 'if' 'x'").lines == []
    assert Path("out/1").read_text() == "if x"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--into seeds", "not empty"),
        ("--into ancbn", "cannot write"),
        ("--into absent/out", "cannot write"),
        ("--into out -o file", "excludes -o"),
        ("--by-rules --into out", "needs --random"),
    ],
)
def test_inputs_replace_nothing(cli, options, message):
    before = sorted(Path().rglob("*"))
    assert message in cli(f"sample ancbn {options}").error
    assert sorted(Path().rglob("*")) == before


def test_a_folder_is_written_whole_or_not_at_all():
    with pytest.raises(AttributeError):
        write_folder("out", ["a", None])
    assert not Path("out").exists()


def test_the_export_for_grammar_mutator_says_how_it_spells_other_characters(cli):
    result = cli("convert g --to grammar-mutator", g="S -> 'é'")
    assert r'[["\u00c3\u00a9"]]' in result.out
    assert "Latin-1" in result.err
    assert not cli("convert ancbn --to grammar-mutator").err
