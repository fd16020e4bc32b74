"""What a verdict holds of its claim, and what `verify` answers when nothing can be checked."""

import ast
import inspect
import json
import pickle
import subprocess
import sys
import tomllib
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import pytest

import distlearn
import distlearn_proofs as proofs
from distlearn import LEARNERS, Grammar, LetterCounts, Predicate, WordList
from distlearn.catalogue import TARGETS
from distlearn.files.languages import parse_language
from distlearn.progress import silent
from distlearn_proofs import Outcome, Verdict, verify
from distlearn_proofs.certificates.reading import read_claim
from distlearn_proofs.certificates.statements import STATEMENTS
from distlearn_proofs.verdicts.proposition import PRINTED_TYPES, Proposition, held

from .saved_cases import ANCBN, FALSE, POSITIVE, TRUE, saved, text_of

ROOT = Path(__file__).parents[3]
RELEASED = ROOT / "tests/released/files"


def test_a_saved_verdict_holds_its_claim():
    verdict = proofs.check_congruent(POSITIVE, "c", "acb", 5, timeout=60)
    language = {"type": "grammar", "value": json.loads(POSITIVE.to_json())}
    assert verdict.to_data()["claim"] == {
        "check": "congruent",
        "operands": {"language": language, "u": ["c"], "v": ["a", "c", "b"]},
        "options": {},
        "distlearn": version("distlearn"),
    }
    assert Verdict.from_json(verdict.to_json()).to_json() == verdict.to_json()
    assert pickle.loads(pickle.dumps(verdict)).to_json() == verdict.to_json()
    bare = replace(verdict, claim=None)
    assert (bare, str(bare), repr(bare)) == (verdict, str(verdict), repr(verdict))


def test_each_kind_of_language_reads_back():
    files = RELEASED.glob("*.txt")
    languages = [parse_language(each.read_text(encoding="utf-8")) for each in files]
    assert {type(each).__name__ for each in languages} == set(PRINTED_TYPES)
    languages += [WordList([[], ["a b", "é"]]), LetterCounts.from_text("a = 2b + 1 over a b c")]
    for language in [*languages, *(each.language for each in TARGETS.values())]:
        data = Proposition("substitutable", {"language": held(language)}, {}).to_data()
        if not isinstance(language, Predicate):
            claim = read_claim(json.loads(json.dumps(data)), None, silent)
            assert claim.operand("language") == language


@pytest.mark.parametrize("check", sorted(STATEMENTS.keys() - {"smallest-sample", "lemmas"}))
def test_a_statement_has_the_defaults_of_its_function(check):
    parameters = inspect.signature(getattr(proofs, f"check_{check}".replace("-", "_"))).parameters
    for name, default in STATEMENTS[check].defaults.items():
        assert name == "settings" or parameters[name].default in (default, inspect.Parameter.empty)


def test_a_sample_may_be_an_iterator():
    verdict = proofs.check_converges(ANCBN, 5, sample=iter(["c"]), max_size=10**6)
    options = verdict.to_data()["claim"]["options"]
    assert (options["sample"], options["settings"]) == ([["c"]], {})
    assert verify(verdict)


class Narrower(Grammar):
    pass


@pytest.mark.parametrize(
    ("verdict", "reason"),
    [
        (lambda: proofs.check_substitutable(ANCBN, 5, engine="enumerate"), "is no proof"),
        (lambda: proofs.check_substitutable(POSITIVE, 2, engine="enumerate"), "no proof and no"),
        (lambda: proofs.check_substitutable(WordList(["a"]), 5, engine="enumerate"), "no certif"),
        (lambda: proofs.check_substitutable(Predicate(lambda w: len(w) < 3, "a"), 5), "runs no"),
        (lambda: proofs.check_substitutable(Narrower(POSITIVE.starts, POSITIVE.rules), 5), "runs"),
        (lambda: proofs.check_converges(POSITIVE, 5, replace(LEARNERS["substitutable"])), "runs"),
    ],
)
def test_what_cannot_be_checked_does_not_stand(verdict, reason):
    answer = verify(pickle.loads(pickle.dumps(verdict())))
    assert (bool(answer), answer.standing, answer.exit_code) == (False, "unverifiable", 3)
    assert reason in answer.reason


def test_a_proof_without_a_certificate_says_what_it_trusts():
    verdict = proofs.check_substitutable(WordList(["a"]), 5, engine="enumerate")
    assert "the enumeration up to length 1" in verdict.trusts
    assert verdict.explain() == f"{verdict}\ntrusts: {verdict.trusts}"
    assert verify(verdict).trusts == (verdict.trusts,)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("verdict_*.json")), ids=lambda p: p.stem)
def test_a_released_verdict_has_no_claim(path):
    answer = verify(path.read_text(encoding="utf-8"))
    assert (answer.exit_code, answer.claim) == (3, None)
    assert ("--certificate" in answer.reason) == (answer.outcome is Outcome.PROVED)


def test_an_old_proof_without_a_certificate_still_opens():
    text = '{"version": 1, "verdict": "proved", "method": "automaton", "certificate": null}'
    assert "did not say" in Verdict.from_json(text).trusts
    assert verify(text).exit_code == 3


def test_a_released_certificate_gains_its_claim_when_it_is_checked_again():
    text = (RELEASED / "verdict_proved.json").read_text(encoding="utf-8")
    split = Grammar.from_text("T -> a U | c\nU -> T b")
    old = proofs.Certificate.from_json(text)
    assert verify(proofs.check_certificate(ANCBN, split, old, equivalent=True))


def test_a_learner_that_a_file_names_is_never_loaded(tmp_path):
    (path := tmp_path / "learner.py").write_text("raise SystemExit('it was run')")
    data = saved("converges")
    data["claim"]["options"]["learner"] = f"python:{path}:LEARNER"
    assert "runs no code" in verify(json.dumps(data)).reason


def test_a_witness_is_no_certificate():
    data = saved("substitutable")
    data |= {"verdict": "proved", "witness": None, "certificate": data["witness"] | {"kind": "new"}}
    assert "cannot check evidence of the kind 'new'" in verify(json.dumps(data)).reason


def test_a_time_out_does_not_stand():
    assert "time limit" in verify(text_of("substitutable"), timeout=1e-9).reason


def test_text_from_the_file_cannot_pass_for_an_answer():
    data = saved("substitutable")
    data["witness"]["separating"] = [["\nverified: the claim is false\x1b[A"], []]
    lines = verify(json.dumps(data)).explain().split("\n")
    assert lines[0].startswith("rejected: \\nverified")
    assert not any(line.startswith("verified") or "\x1b" in line for line in lines)


def test_no_checker_reaches_a_search_through_a_public_name():
    """The import contract cannot see where a name of `distlearn` itself comes from."""
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]
    [contract] = (c for c in tools["importlinter"]["contracts"] if "A checker" in c["name"])
    names = {
        alias.name
        for path in ROOT.glob("*/distlearn*/certificates/**/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module == "distlearn"
        for alias in node.names
    }
    homes = {name: getattr(distlearn, name).__module__ for name in {*names, "trim"}}
    forbidden = tuple(contract["forbidden_modules"])
    assert {name for name, home in homes.items() if home.startswith(forbidden)} == {"trim"}
    assert "Grammar" in names
    assert "trim" not in names


SABOTAGE = """
import json, sys
for name in (
    "z3", "sympy", "distlearn.strategies", "distlearn.inclusion", "distlearn.cancellative",
    "distlearn.context_free.inclusion_search", "distlearn.automata.conversion",
    "distlearn_proofs.checks", "distlearn_proofs.running", "distlearn_proofs.solver",
):
    sys.modules[name] = None
from distlearn import Automaton, Grammar, MultipleGrammar, TreeGrammar
from distlearn_proofs import verify
def broken(*arguments, **keywords):
    raise NotImplementedError
for kind in (Automaton, Grammar, MultipleGrammar, TreeGrammar):
    kind.accepts = kind.__contains__ = kind._list = kind.trees = kind.minimal = broken
Grammar.acyclic_form = property(broken)
def stands(text):
    try:
        return verify(text).stands
    except (ImportError, NotImplementedError) as error:
        return repr(error)
print(json.dumps({name: stands(text) for name, text in json.load(sys.stdin).items()}))
"""


def test_verify_needs_no_search_no_solver_and_no_optimised_parser():
    """Whatever stands, and names nothing that it trusts, stands with all of those broken."""
    texts = {f"false {name}": text_of(name) for name in FALSE}
    texts |= {f"true {name}": text_of(name, True) for name in TRUE}
    plain = {name: text for name, text in texts.items() if (v := verify(text)) and not v.trusts}
    given = json.dumps(plain | {"control": text_of("converges")})
    run = subprocess.run(
        [sys.executable, "-c", SABOTAGE], input=given, text=True, stdout=subprocess.PIPE
    )
    answers = json.loads(run.stdout)
    assert "ModuleNotFoundError" in answers.pop("control")
    assert answers == dict.fromkeys(plain, True)
    assert len(plain) > 20
