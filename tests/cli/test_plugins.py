"""A learner of someone else's, from a file or from an installed package, in every command."""

import json
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import distlearn
from distlearn import LEARNERS
from distlearn.learners import plugins

EXAMPLE = Path(__file__).parents[2] / "docs/examples/patient-learner"
TWO_WORDS = "c\nacb\n"
QUICK = "--small 3 --examples 0 --up-to 7"

ENTRY = """
from distlearn import Family, Learner, Option, WordList, learn
def build(sample, settings):
    return {result}
MINE = Learner(
    name={name!r}, summary="Mine", source="Here", language_class=Family.SUBSTITUTABLE,
    parameters=[{options}], build=build,
)
"""


def source(name="mine", options="", result="learn(sample)"):
    return ENTRY.format(name=name, options=options, result=result)


@pytest.fixture
def install(folder, monkeypatch):
    """Leave in a folder on the path what an installer would: the modules and their metadata."""
    site = folder / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    modules = []

    def add(package, entry_points, **files):
        info = site / f"{package.replace('-', '_')}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        lines = [f"{name} = {value}" for name, value in entry_points.items()]
        (info / "entry_points.txt").write_text("\n".join(["[distlearn.learners]", *lines]))
        for module, text in files.items():
            (site / f"{module}.py").write_text(text)
        modules.extend(files)
        monkeypatch.syspath_prepend(site)  # which also clears the importer's caches

    yield add
    for module in modules:
        sys.modules.pop(module, None)
    plugins._from_package.cache_clear()
    plugins._loaded.cache_clear()


def install_example(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    module = (EXAMPLE / "patient_learner.py").read_text()
    install(project["name"], project["entry-points"]["distlearn.learners"], patient_learner=module)


@pytest.fixture(params=["package", "file"])
def patient(request, install):
    """What comes after --learner."""
    Path("two").write_text(TWO_WORDS)
    if request.param == "package":
        install_example(install)
        return "patient"
    shutil.copy(EXAMPLE / "patient_learner.py", "own.py")
    return "python:own.py:PATIENT"


def test_learn(cli, patient):
    def words(flags):
        return cli("words - --up-to 5", cli(f"learn two --learner {patient} {flags}").out).lines

    assert words("") == words("--trace") == ["c", "a c b", "a a c b b"]
    assert words("--min-words 3") == words("--min-words=3 --literal") == ["c", "a c b"]
    assert "1 or more, not 0" in cli(f"learn two --learner {patient} --min-words 0").error
    assert "does not take k" in cli(f"learn two --learner={patient} -k 1").error
    assert "--min-words N Generalise" in " ".join(cli(f"learn --learner {patient} -h").out.split())
    assert "No such option" in cli("learn two --min-words 3").error


OWN_FORMAT = """
from distlearn import Grammar
class Own(Grammar):
    def to_json(self):
        return "{}"
"""


def test_a_json_trace_has_a_version_even_if_the_result_writes_none(cli):
    files = {"own.py": source(result="Own([], [])") + OWN_FORMAT, "one": "c"}
    data = cli("learn one --learner python:own.py:MINE --trace --json", **files).data
    assert data == {"version": 1, "trace": [{"word": ["c"], "hypothesis": {}}]}


def test_its_option_is_a_keyword(patient):
    assert "aacbb" in distlearn.learn(["c", "acb"], patient)
    assert "aacbb" not in distlearn.learn(["c", "acb"], patient, min_words=3)
    with pytest.raises(distlearn.InputError, match="does not take min_word; it takes min_words"):
        distlearn.learn(["c"], patient, min_word=3)


def test_evaluate(cli, patient):
    def recall(flags):
        line = f"evaluate --sample two --target ancbn --up-to 7 --json --learner {patient} {flags}"
        return cli(line).data["recall"]["value"]

    assert (recall(""), recall("--min-words 3")) == (1, 2 / 4)


def test_explain(cli, patient):
    line = f"explain two --learner {patient}"
    assert cli(f"{line} --json").data["predicted"][0] == list("aacbb")
    assert cli(f"{line} --json --min-words 3").data["predicted"] == []
    assert cli(f"{line} -o page.html").code == 0
    assert "patient" in Path("page.html").read_text()
    assert "entry has a grouping" in cli(f"{line} --why aacbb").error


PROGRAM = """
import json, sys
import distlearn
for line in sys.stdin:
    request = json.loads(line)
    sample = {tuple(word) for word in request["sample"]}
    least = request.get("parameters", {}).get("min_words", 2) if sys.argv[1] == "heeds" else 2
    grammar = distlearn.WordList(sample).to_grammar()
    print((grammar if len(sample) < least else distlearn.learn(sample)).to_json(), flush=True)
"""


def test_conform(cli, patient):
    Path("program.py").write_text(PROGRAM)
    line = (
        f"conform --learner {patient} --min-words 3 {QUICK} --json -- {sys.executable} program.py"
    )
    passed, failed = cli(f"{line} heeds").data, cli(f"{line} ignores").data
    assert (passed["verdict"], passed["parameters"]) == ("holds", {"min_words": 3})
    assert (failed["verdict"], len(failed["witness"]["sample"])) == ("refuted", 2)
    assert cli(shlex.join(shlex.split(failed["witness"]["replay"])[1:])).code == 1


def test_check_converges(cli, patient):
    line = f"check converges ancbn --up-to 9 --json --learner {patient}"
    assert cli(f"{line} --sample two").data["verdict"] == "holds"
    assert cli(f"{line} --min-words 3").data["verdict"] == "holds"
    witness = cli(f"{line} --sample two --min-words 3").data["witness"]
    assert (witness["word"], witness["fault"]) == (list("aacbb"), "missing-word")
    for flag in ("--minimal", "--engine z3"):
        assert "neither a grouping nor a cutting" in cli(f"{line} {flag}").error


def test_search(cli, patient):
    # Of the subsets of {a, aa}, only the whole one shows a substitution.
    line = "search --alphabet a --up-to 2 --without-empty-word"
    assert cli(f"{line} 'hypothesis(L) == L' --learner {patient}").code == 1
    assert cli(f"{line} 'hypothesis(L) == L' --learner {patient} --min-words 3").code == 0
    assert cli(f"""{line} 'hypothesis(L, "{patient}", min_words=3) == L'""").code == 0
    assert "does not take kk" in cli(f"{line} 'hypothesis(L, kk=1) == L'").error
    assert "nothing in the conjecture learns" in cli(f"{line} 'L == L' --learner {patient}").error


def test_search_with_workers(cli, patient):
    line = "search 'hypothesis(L) == L' --alphabet ab --up-to 2 --engine enumerate --jobs 2"
    assert cli(f"{line} --learner {patient} --min-words 8").code == 0


def test_a_saved_sweep_is_not_resumed_with_a_changed_learner(cli):
    line = "search 'L <= hypothesis(L)' --alphabet a --engine enumerate --resume saved"
    line += " --learner python:own.py:MINE"
    assert cli(line, **{"own.py": source()}).code == cli(line).code == 0
    assert "another search" in cli(line, **{"own.py": source(result="learn([*sample])")}).error


def test_learners_vectors_and_gate(cli, patient):
    (entry,) = cli(f"learners --json --learner {patient}").data["learners"]
    assert entry["options"][0] == {
        "name": "min_words",
        "flag": "--min-words",
        "type": "int",
        "default": 2,
        "least": 1,
        "help": "Generalise only from a sample of this many words.",
    }
    assert ("patient (An" in cli("learners").out) == (patient == "patient")
    vectors = json.loads(cli(f"vectors --learner {patient}").out)["vectors"]
    assert {json.dumps(each["parameters"]) for each in vectors} == {'{"min_words": 2}'}
    gate = f"""
        [[tool.distlearn.checks]]
        name = "two words are too few"
        property = "converges"
        arguments = ["ancbn"]
        up-to = 7
        sample = "two"
        learner = "{patient}"
        min-words = 3
        expect = "refuted"
    """
    assert cli("gate gate.toml", **{"gate.toml": gate}).code == 0


def test_a_module_can_be_named(cli, install):
    install_example(install)
    assert cli("learn sample --learner python:patient_learner:PATIENT --min-words 9").code == 0


def test_each_type_of_option_has_a_flag(cli):
    options = """Option("rate", 0.5, "R.", most=1),
        Option("way", "up", "W.", choices=("up", "down")),
        Option("tidy", True, "T."), Option("loud", False, "L."), "k" """
    shown = "WordList([[str(value) for value in settings.own.values()]]).to_grammar()"
    Path("own.py").write_text("print('loading')\n" + source(options=options, result=shown))
    line = "learn sample --learner python:own.py:MINE"
    assert cli(line).lines == ["S -> '0.5' 'up' 'True' 'False' '1'"]
    changed = cli(f"{line} --rate 1 --way down --no-tidy --loud -k0")
    assert changed.lines == ["S -> '1.0' 'down' 'False' 'True' '0'"]
    assert "a number from 0 to 1, not nan" in cli(f"{line} --rate nan").error
    assert "one of up, down" in cli(f"{line} --way left").error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n1 / 0", "own.py: line 2: loading it raised ZeroDivisionError"),
        ("", "MINE must be a distlearn.Learner, a Grouping or a function, and is not defined"),
        ("MINE = 3", "or a function, and is a int"),
        (source(name="strong"), "as a built-in learner is"),
        (source(options='Option("trace", False, "T.")'), "needs the flag --trace"),
        (source(options='Option("h", 1, "H.")'), "needs the flag -h"),
        (source(options='Option("max_size", 1, "M.")'), "cannot have an option named max_size"),
        (source(options='"k", "k"'), "two options named k"),
        (source(options='"depth"'), "declare the parameter 'depth'"),
        (source(options='Option("depth", 0, "D.", least=1)'), "depth must be"),
        (source(result="{}[0]"), "own.py: line 4: the mine learner raised KeyError"),
        (source(result="None"), "the mine learner gave None"),
    ],
)
def test_a_broken_learner_is_refused_in_one_line(cli, text, message):
    assert message in cli("learn sample --learner python:own.py:MINE", **{"own.py": text}).error


def test_what_an_entry_lacks_is_named(cli):
    line = "check converges ancbn --up-to 7 --learner python:own.py:MINE"
    assert "no characteristic sample" in cli(line, **{"own.py": source()}).error
    assert cli(f"{line} --sample two", two=TWO_WORDS).code == 0
    assert "no such file" in cli("learn sample --learner python:none.py:MINE").error
    assert "python:FILE.py:NAME" in cli("learn sample --learner python:own.py").error
    assert "is an input" in cli("learn sample --learner python:own.py:MINE -o own.py").error


def test_a_bad_package_harms_no_other_learner(cli, install):
    install_example(install)
    names = {"broken": "bad:MINE", "strong": "one:MINE", "twice": "one:MINE", "other": "one:MINE"}
    install("first", names, bad="import nowhere_at_all", one=source("twice"))
    install("second", {"twice": "two:MINE"}, two=source("twice"))
    listing = cli("learners --json")
    assert [each["name"] for each in listing.data["learners"]] == [*LEARNERS, "patient"]
    broken, misnamed, built_in, twice = listing.err.splitlines()
    assert "'broken' (bad:MINE in the package first) is broken" in broken
    assert "leads to a learner named 'twice'" in misnamed
    assert "'strong' is a built-in learner's" in built_in
    assert "one:MINE in the package first and two:MINE in the package second" in twice
    assert "nowhere_at_all" in cli("learn sample --learner broken").error
    assert "as in python:one:MINE" in cli("learn sample --learner twice").error
    assert "patient" in cli("learn sample --learner patent").error
    for name in ("strong", "patient", "python:one:MINE"):
        assert cli(f"learn sample --learner {name}").code == 0


def test_a_built_in_learner_needs_no_scan():
    program = """
import sys
from distlearn_cli.main import run
assert run(["learn", "sample", "--learner", "local", "-k", "2"]) == 0
assert "distlearn.learners.plugins" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
