from pathlib import Path

SPLIT = "T -> a U | c\nU -> T b\n"


def test_a_difference_names_its_word_and_side(cli):
    result = cli("check equivalent ancbn more --up-to 5 --json", more="S -> a S b | c | d d")
    assert result.code == 1
    assert result.data["witness"] == {"word": ["d", "d"], "only_in": "second"}
    assert cli("check included ancbn more --up-to 5").lines[0] == "proved (certificate)"
    assert cli("check included more ancbn --up-to 5").code == 1


def test_a_saved_verdict_is_rechecked(cli):
    assert cli("check equivalent ancbn split --up-to 1 --json -o saved", split=SPLIT).code == 0
    assert cli("check equivalent ancbn split --certificate saved").lines[0].startswith("proved")
    assert cli("check included split ancbn --certificate saved").code == 0
    assert cli("check equivalent ancbn dense --certificate saved").code == 3
    damaged = Path("saved").read_text().replace("[[0, ", "[[1, ", 1)
    result = cli("check equivalent ancbn split --certificate damaged", damaged=damaged)
    assert (result.code, "rejected" in result.out) == (3, True)


def test_refusals(cli):
    assert "sample" in cli("check equivalent ancbn ancbn --certificate sample").error
    assert "--engine" in cli("check included ancbn ancbn --certificate sample --engine z3").error


def test_queries_are_written(cli):
    assert cli("check equivalent ancbn split --up-to 3 --smt queries", split=SPLIT).code == 0
    assert Path("queries").read_text().count("(check-sat)") == 2  # for lengths 1 and 3
