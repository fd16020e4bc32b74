import pytest

from distlearn import WordList


def test_the_characteristic_sample_leads_to_the_language(cli):
    sample = cli("sample ancbn")
    assert sample.lines == cli("sample ancbn --characteristic").lines == ["c", "a c b"]
    grammar = cli("learn -", sample.out).out
    assert cli("words - --up-to 5", grammar).lines == ["c", "a c b", "a a c b b"]


def test_random_words_follow_the_seed_and_the_bound(cli):
    first, again, other = (cli(f"sample ancbn --random 30 --seed {s} --up-to 5") for s in (1, 1, 2))
    assert first.lines == again.lines != other.lines
    assert len(first.lines) == 30
    assert set(first.lines) == {"c", "a c b", "a a c b b"}


@pytest.mark.parametrize(
    ("grammar", "words", "options"),
    [
        ("S -> 'a' 'b' |", [[], ["a", "b"]], ""),
        ("S -> 'ab' | 'cd'", [["ab"], ["cd"]], "--tokens words"),
        ("S -> 'a' 'b' 'a' | 'aca'", [["aca"], ["a", "b", "a"]], "--tokens words"),
        ("S -> 'he' 'ran.'", [["he", "ran."]], "--tokens words"),
    ],
)
def test_a_sample_reads_back_or_says_how_to(cli, grammar, words, options):
    sample = cli("sample -", grammar)
    assert options in sample.err if options else not sample.err
    assert cli(f"words words:- --up-to 9 --json {options}", sample.out).data["words"] == words


@pytest.mark.parametrize("token", ["New York", "ε", "e\u0301", "\x1b[2J", "a\nb"])
def test_what_lines_cannot_carry_goes_as_json(cli, token):
    grammar = WordList([(token,)]).to_grammar().to_json()
    refused = cli("sample -", grammar)
    assert "--json" in refused.error
    assert not refused.out
    learned = cli("learn -", cli("sample - --json", grammar).out)
    assert cli("words - --up-to 3 --json", learned.out).data["words"] == [[token]]


def test_an_empty_language_says_why(cli):
    result = cli("sample -", "S -> 'a' S")
    assert result.lines == []
    assert "the language is empty" in result.err


@pytest.mark.parametrize(
    "options",
    ["--seed 1", "--up-to 3", "--random 1 --characteristic", "--random 1 --learner strong"],
)
def test_an_option_that_would_be_ignored_is_refused(cli, options):
    assert "--random" in cli(f"sample ancbn {options}").error


def test_long_tokens_count_for_more_memory(cli, monkeypatch):
    monkeypatch.setattr("distlearn.languages.draws.MAX_TOKENS", 5000)
    assert len(cli("sample short --random 300", short="S -> 'a' 'b'").lines) == 300
    assert "fit in memory" in cli("sample long --random 300", long=f"S -> 'a' '{'b' * 60}'").error
