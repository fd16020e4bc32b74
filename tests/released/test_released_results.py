"""Verdicts, vectors, answers and sweeps in `files/`, as the release 0.2.0 wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from distlearn import AnswerFile, Grammar, Nonterminal, Rule, WordList
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.answer_file import recording
from distlearn_proofs import Automata, Certificate, Grammars, Verdict, check_certificate, search
from distlearn_properties.vectors import read_vectors, write_vectors

FILES = Path(__file__).parent / "files"


def released(name):
    return (FILES / name).read_bytes().decode()


def as_json(value):
    return json.loads(json.dumps(value))


TOO_SHORT = "no non-empty word was found up to length 2; the bound must be at least 3"
SEPARATION = {"u": ["a"], "v": ["é"], "shared": [[], []], "separating": [[], ["b"]]}
ONE_TREE = {"word": [["f", 1], ["a", 0]], "only_in": "first"}


@pytest.mark.parametrize(
    ("name", "outcome", "method", "bound", "measure", "reason", "witness"),
    [
        ("proved", "proved", "certificate", None, "length", None, None),
        ("holds", "holds", "enumerate", 5, "length", None, None),
        ("refuted", "refuted", "enumerate", 3, "length", None, SEPARATION),
        ("trees", "refuted", "enumerate", 3, "size", None, ONE_TREE),
        ("unknown", "unknown", "enumerate", None, "length", TOO_SHORT, None),
    ],
)
def test_a_verdict_opens_whole(name, outcome, method, bound, measure, reason, witness):
    verdict = Verdict.from_json(text := released(f"verdict_{name}.json"))
    assert (verdict.outcome, verdict.method, verdict.reason) == (outcome, method, reason)
    assert (verdict.bound, verdict.measure) == (bound, measure)
    assert (verdict.witness and verdict.witness.to_data()) == witness
    assert verdict.to_json() == text


def test_a_certificate_opens_whole_and_still_proves():
    s, t, u = map(Nonterminal, "STU")
    first = Grammar([s], [Rule(s, ("a", s, "b")), Rule(s, ("c",))])
    second = Grammar([t], [Rule(t, ("a", u)), Rule(t, ("c",)), Rule(u, (t, "b"))])
    certificate = Certificate.from_json(text := released("verdict_proved.json"))
    there, back = certificate.inclusions
    assert (there.smaller, there.larger) == (back.larger, back.smaller) == (first, second)
    assert (there.images, back.images) == ({s: ((t,),)}, {t: ((s,),), u: ((s, "b"),)})
    assert check_certificate(first, second, certificate, equivalent=True).outcome == "proved"
    assert json.dumps(certificate.to_data()) == json.dumps(json.loads(text)["certificate"])


@pytest.mark.parametrize(
    "learner", ["lstar", "pdfa", "plane-substitutable", "rpni", "skeletons", "tree-substitutable"]
)
def test_a_vector_of_each_kind_of_example_opens_whole(learner):
    text = released(f"vectors_{learner.replace('-', '_')}.json")
    [vector], [saved] = read_vectors(text), json.loads(text)["vectors"]
    assert vector.learner == learner
    for key in ("name", "source", "parameters", "oracle", "binding", "grammar", "complete_up_to"):
        assert as_json(getattr(vector, key)) == saved[key]
    assert len(vector.sample) == sum(saved.get("counts", [1] * len(saved["sample"])))
    assert len(vector.accepted) == len(saved["accepted"])
    assert len(vector.rejected) == len(saved["rejected"])
    assert write_vectors([vector]) == text


ORACLE_NAME = 'two "words"'
ANSWERS = {("a",): True, (): False, ("isn't", "é"): True, ("\n",): False}
ORACLE = WordList([["a"], ["isn't", "é"]])


def test_a_file_of_answers_opens_whole(tmp_path):
    path = shutil.copy(FILES / "answers.jsonl", tmp_path)
    with recording(AnswerFile(path, ORACLE_NAME), ORACLE, WORDS) as (known, _):
        assert known == ANSWERS


def test_answers_are_written_as_the_same_bytes(tmp_path):
    path = tmp_path / "answers.jsonl"
    with recording(AnswerFile(path, ORACLE_NAME), ORACLE, WORDS) as (_, oracle):
        oracle.accepts(list(ANSWERS))
    assert path.read_bytes().decode() == released("answers.jsonl")


REVERSAL = "L <= X implies reversal(L) <= X"
SWEEPS = {
    "automata": (REVERSAL, Automata("ab", states=2), 5),
    "grammars": (REVERSAL, Grammars("ab", size=3, up_to=3), 5),
    "refuted": ("L <= X", Automata("ab", states=2), None),
}


def sweep(name, path, max_cases):
    conjecture, universe, _ = SWEEPS[name]
    languages = {"X": WordList(["a", "b"])}
    return search(conjecture, universe, languages=languages, resume=path, max_cases=max_cases)


@pytest.mark.parametrize("name", SWEEPS)
def test_a_sweep_resumes_from_its_file(name, tmp_path):
    """No new case is allowed, so each one that the verdict counts came from the file."""
    verdict = sweep(name, shutil.copy(FILES / f"sweep_{name}.json", tmp_path), max_cases=1)
    assert verdict.cases == json.loads(released(f"sweep_{name}.json"))["tally"]["cases"] > 1
    assert verdict.outcome == ("refuted" if name == "refuted" else "unknown")


@pytest.mark.parametrize("name", SWEEPS)
def test_a_sweep_writes_the_same_bytes(name, tmp_path):
    sweep(name, tmp_path / "place", max_cases=SWEEPS[name][2])
    assert (tmp_path / "place").read_bytes().decode() == released(f"sweep_{name}.json")
