import pytest


@pytest.mark.parametrize("learner", ["cbfg", "conjunctive"])
@pytest.mark.parametrize("options", ["", "--json", "--trace", "--trace --json"])
def test_what_learn_prints_reads_back(cli, learner, options):
    line = f"learn pairs --learner {learner} --oracle catalogue:anbn {options} -o result"
    assert cli(line, pairs="ab\naabb\naaabbb\n").code == 0
    assert cli("words result --up-to 6").lines == ["a b", "a a b b", "a a a b b b"]
    assert cli("parse result -", "aaaabbbb\nabab\n").answers == ["yes", "no"]
    assert cli("check equivalent result catalogue:anbn --up-to 10").code == 0
    assert cli("check equivalent result catalogue:dyck --up-to 10").code == 1


def test_the_catalogues_conjunctive_language(cli):
    assert cli("words catalogue:marked-runs --up-to 1").lines == ["d", "e", "f"]
    assert "  Z -> X & Y" in cli("catalogue marked-runs").lines
    assert "needs a" in cli("parse catalogue:marked-runs - --trees", "f").error
