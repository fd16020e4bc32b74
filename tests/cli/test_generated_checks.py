"""A check that has only an entry works in `check` and in `gate`."""

import re
import shlex

import pytest
import typer

from distlearn_cli.checks.group import check_group
from distlearn_proofs import Difference, Outcome, Verdict, registry
from distlearn_proofs.checks.entry import LANGUAGE, CheckEntry, OwnOption
from distlearn_proofs.registry import CHECKS


def check_avoids(language, up_to, *, token, times=1, **options):
    for word in language.words(up_to):
        if word.count(token) >= times:
            return Verdict(Outcome.REFUTED, method="listing", witness=Difference(word, True))
    return Verdict(Outcome.HOLDS, method="listing", bound=up_to)


AVOIDS = CheckEntry(
    summary="Does no word repeat a token?",
    details="Lists the words.",
    examples=("grammar.cfg --token a --up-to 9",),
    operands=(LANGUAGE,),
    options=(
        OwnOption("token", str, None, "The token.", is_required=True),
        OwnOption("times", int, 1, "How often is too often.", flag="-n", least=1),
    ),
    function=check_avoids,
)


@pytest.fixture
def avoids(monkeypatch):
    monkeypatch.setitem(registry._PLACES, "avoids", "registry:AVOIDS")
    monkeypatch.setattr(registry, "AVOIDS", AVOIDS, raising=False)


def test_an_entry_is_a_command(cli, avoids):
    assert cli("check avoids ancbn --up-to 4 --token a -n 2").code == 0
    refuted = cli("check avoids ancbn --up-to 5 --token a -n 2 --json")
    assert (refuted.code, refuted.data["witness"]["word"]) == (1, list("aacbb"))
    assert "--token" in cli("check avoids ancbn --up-to 4").error
    assert "x>=1" in cli("check avoids ancbn --up-to 4 --token a -n 0").error
    assert "distlearn check avoids grammar.cfg --token a" in cli("check avoids --help").out


def test_an_entry_is_a_property_of_a_gate(cli, avoids):
    table = (
        '[[tool.distlearn.checks]]\nname = "few"\nproperty = "avoids"\narguments = "ancbn"\n'
        'token = "a"\nn = 2\nup-to = {}\n'
    )
    assert [cli("gate toml", toml=table.format(bound)).code for bound in (4, 5)] == [0, 1]


@pytest.mark.parametrize("name", CHECKS)
def test_the_examples_of_an_entry_are_accepted_by_its_command(name):
    command = typer.main.get_command(check_group([name]))
    for example in CHECKS[name].examples:
        assert command.make_context(name, shlex.split(example)).params["engine"] == "auto"


def test_a_check_loads_no_other_command(spawn):
    process = spawn("check nts ancbn --up-to 3", {"PYTHONVERBOSE": "1"})
    log = process.communicate()[1].decode()
    loaded = re.findall(r"^import '(distlearn_\w+\.checks\.[\w.]+)'", log, re.MULTILINE)
    assert process.returncode == 0
    assert {each for each in loaded if each.endswith(".check") or "_cli" in each} == {
        "distlearn_cli.checks.generated",
        "distlearn_cli.checks.group",
        "distlearn_proofs.checks.grammars.nts.check",
    }
