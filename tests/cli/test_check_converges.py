from pathlib import Path


def test_the_exit_code_follows_the_verdict(cli):
    assert cli("check converges ancbn --up-to 2").out.startswith("proved (induction)")
    listing = "check converges ancbn --engine enumerate --up-to"
    assert cli(f"{listing} 9").lines == ["holds up to length 9 (enumerate)"]
    assert cli(f"{listing} 2").code == 3
    line = "check converges ancbn --up-to 9 --learner kl-substitutable -k 1 -l 1 --sample - --json"
    result = cli(line, stdin="c\r\n\r\na c b\r\n")
    assert result.code == 1
    assert result.data["witness"] == {
        "sample": [["c"], ["a", "c", "b"]],
        "word": list("aacbb"),
        "fault": "missing-word",
    }


def test_the_published_sample(cli):
    result = cli(
        "check converges catalogue:seventeen-primes --up-to 6 --learner strong --published"
    )
    assert (result.code, result.out.splitlines()[-1]) == (1, "  t p")


def test_a_smallest_sample_and_its_query(cli):
    data = cli("check converges ancbn --up-to 7 --minimal --json --smt query").data
    assert (data["method"], data["sample"]) == ("z3", [["c"], ["a", "c", "b"]])
    assert "(check-sat)" in Path("query").read_text()


def test_refusals(cli):
    check = "check converges ancbn --up-to 9"
    assert "not in the target: a c a" in cli(f"{check} --sample sample").error
    assert "cannot encode" in cli(f"{check} --learner reglis --minimal").error
    assert "Choose one" in cli(f"{check} --minimal --sample sample").error
