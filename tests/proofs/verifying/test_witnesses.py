"""Every check's witness is replayed from its file, and each condition catches a planted fault."""

import json

import pytest

from distlearn import InputError
from distlearn_proofs import verify
from distlearn_proofs.certificates.statements import STATEMENTS

from .saved_cases import FALSE, FALSE_BY_A_SOLVER, grammar, rules, saved, text_of, words


def changed(name, changes):
    """Each key is a path from the witness or, if it starts with /, from the claim."""
    data = saved(name)
    for path, value in changes.items():
        *steps, last = path.strip("/").split("/")
        place = data["claim" if path.startswith("/") else "witness"]
        for step in steps:
            place = place[step]
        place[last] = value
    return json.dumps(data)


def by_marks(names):
    slow = [pytest.mark.deep]
    return [pytest.param(*each, marks=slow * (each[0] in FALSE_BY_A_SOLVER)) for each in names]


@pytest.mark.parametrize("name", by_marks((each,) for each in FALSE | FALSE_BY_A_SOLVER))
def test_a_witness_stands(name):
    answer = verify(text_of(name))
    assert (answer.stands, answer.outcome, answer.exit_code) == (True, "refuted", 0), answer.reason
    assert answer.explain().startswith(f"{answer}\nwitness:\n  ")


def test_every_check_has_a_case():
    assert {name.split()[0] for name in FALSE | FALSE_BY_A_SOLVER} == set(STATEMENTS)


LANGUAGE, GRAMMAR = "/operands/language/value", "/operands/grammar/value"
ONE_STATE = {"start": 0, "arcs": [], "accepting": [0]}
TWO_STATES = {"start": 0, "arcs": [[0, "a", 1], [1, "a", 0]], "accepting": [0]}
IN_COMMON = "do not have in common"
FAULTS = [
    ("substitutable", {LANGUAGE: grammar("S -> a S b | c")}, "c is in the language"),
    ("substitutable", {"shared": words("ε ε")}, "c is not in"),
    ("substitutable", {"shared": words("b b")}, "b a c b b is not in"),
    ("substitutable", {"separating": words("b ε")}, "b a c b is not in"),
    ("substitutable", {"other": words("aa bb")}, IN_COMMON),
    ("substitutable", {"/options/k": 1}, IN_COMMON),
    ("substitutable", {"/options/l": 1}, IN_COMMON),
    ("substitutable", {"/options/dimension": 1}, "the option dimension"),
    ("substitutable k,l", {"/options/l": 1}, IN_COMMON),
    ("substitutable k,l", {"/options/k": 3}, IN_COMMON),
    ("substitutable local", {"/options/scope": "global", "/options/k": 0}, IN_COMMON),
    ("substitutable local", {"/options/padded": False}, IN_COMMON),
    ("substitutable local", {"/options/padded": False, "/options/k": 0, "/options/l": 9}, "common"),
    ("substitutable local", {"/options/l": 1}, IN_COMMON),
    ("substitutable local", {"shared": words("a b")}, IN_COMMON),
    ("substitutable local-context", {"/options/scope": "global"}, IN_COMMON),
    ("substitutable empty", {"/options/empty": False}, IN_COMMON),
    ("substitutable tuples", {"/options/dimension": 1}, "not two parts in two contexts"),
    ("substitutable tuples", {"/options/dimension": None}, "about strings"),
    ("substitutable tuples", {"/options/k": 1}, "the option k"),
    ("substitutable tuples", {"examples": words("aca bcb aacaa ab")}, "not two parts"),
    ("substitutable tuples", {"examples": words("aca bcb aacaa c")}, "c is in the language"),
    ("equivalent", {"word": list("acb")}, "a c b is in the first"),
    ("equivalent", {"word": list("ab")}, "a b is not in the second"),
    ("equivalent", {"/check": "included"}, "does not refute an inclusion"),
    ("congruent", {"/operands/u": list("aacbb")}, "other strings"),
    ("congruent", {"separating": words("a b")}, "a c b is in the language"),
    ("congruential", {"v": ["a"]}, "derives both"),
    ("congruential", {"u": list("aa"), "v": [], "separating": words("a a")}, "a a is in"),
    ("congruential", {"nonterminal": "T", GRAMMAR: grammar("S -> b b; T -> a a | ε")}, "useful"),
    ("nts", {"root": "T"}, "not a useful one"),
    ("nts", {"rule": rules("S -> a")[0]}, "not a useful one"),
    ("nts", {"position": 0}, "at position 0"),
    ("nts", {"reduced": [{"t": "b"}, {"n": "S"}]}, "S does not derive 'b' 'b'"),
    ("nts", {"reduced": [{"t": "a"}, {"n": "S"}, {"t": "b"}]}, "S derives"),
    ("context-deterministic", {"context": words("c ε")}, "not derived in the context"),
    ("context-deterministic", {"string": ["a"]}, "A derives a"),
    ("context-deterministic", {"string": ["c"]}, "c c is not in"),
    ("finite-context", {"/options/strong": False}, "some set describes A"),
    ("finite-context", {"nonterminal": "S"}, "some set describes S"),
    ("finite-context", {"nonterminal": "T"}, "not a useful"),
    ("finite-kernel", {"/options/k": 2}, "some set describes A"),
    ("regular", {"/options/states": 3}, "only 3 states"),
    ("regular", {"/options/states": None}, "finitely many prefixes"),
    ("regular", {"prefixes": words("ε a b")}, "only 2 states"),
    ("regular", {"prefixes": words("ε c acb")}, "only 2 states"),
    ("reversible", {"/options/k": 2}, "same 2 tokens"),
    ("reversible", {"/options/k": 2, "u": ["a"], "v": ["a"]}, "same 2 tokens"),
    ("reversible", {"shared": ["a"]}, "a a a is not in"),
    ("reversible", {"separating": []}, "a a is in"),
    ("locally-testable", {"/options/k": 3}, "same 2 tokens"),
    ("locally-testable", {"/options/full": True}, "only the strict sense"),
    ("locally-testable", {"completion": []}, "a is not in"),
    ("locally-testable full", {"/options/k": 3}, "differ in their padded factors"),
    ("locally-testable full", {"outside": list("aaaa")}, "a a a a is in"),
    ("smallest", {"automaton": ONE_STATE}, "does not fit"),
    ("smallest", {"automaton": TWO_STATES}, "no fewer states"),
    ("reversible-grammar", {"rules": rules("S -> A c; A -> a")}, "do not clash"),
    ("reversible-grammar", {"starts": ["S", "A"]}, "not a useful one"),
    ("reversible-grammar", {GRAMMAR: grammar("S -> A c | B c; A -> a; B -> B")}, "not a useful"),
    *(
        ("reversible-grammar", {GRAMMAR: grammar(text), "rules": rules(text)[:2]}, "do not clash")
        for start in ("S -> A c | a c", "S -> A B | B A", "S -> A | B c", "S -> A c; A -> B c")
        for text in [f"{start}; A -> a; B -> b"]
    ),
    ("very-simple-grammar", {"rules": rules("S -> a S")}, "do not clash"),
    ("very-simple", {"inside": words("c")}, "some very simple grammar agrees"),
    ("very-simple", {"outside": words("c")}, "c is in"),
    ("unique-primes", {"decompositions": [words("a bc"), words("a bc")]}, "not two different"),
    ("unique-primes", {"language": words("a")}, "a language of its own"),
    ("converges", {"sample": words("acb")}, "lacks an example of the base"),
    ("converges", {"sample": words("acb aacbb c")}, "c is not in"),
    ("converges", {"word": list("ab")}, "no such mistake"),
    ("converges", {"fault": "missing-word"}, "no such mistake"),
    ("converges", {"fault": "excess-prime"}, "right about that prime"),
    ("converges given", {"/options/settings": {"k": 0, "l": 0}}, "no such mistake"),
    ("converges given", {"/check": "smallest-sample", "/options": {}}, "no such mistake"),
    ("consistent barren", {"barren": "S"}, "derives a word"),
    ("consistent barren", {"barren": "T"}, "cannot be reached"),
    ("consistent barren", {"barren": None, "weights": {"S": "1"}}, "does not make"),
    ("distinguishable", {"states": [1, 1]}, "not two states"),
    ("distinguishable", {"states": [0, -1]}, "not two states"),
    ("distinguishable", {"/operands/automaton/value/stop_probabilities": ["1/2", "1/8"],
        "/operands/automaton/value/arc_probabilities": ["1/2", "7/8"]}, "differ by 3/8"),
    ("lemmas", {"sets": {"part": [], "L": [], "K": []}}, "not a monoid in which"),
    ("lemmas", {"sets": {}}, "without a meaning"),
    ("lemmas", {"times": [[0, 1]]}, "not a multiplication table"),
    ("lemmas", {"times": [[1]]}, "not a multiplication table"),
    ("lemmas", {"/operands/lemma/statement": "anything"}, "no lemma with that name"),
    ("unique-primes-in-universe", {"/options/substitutable": True}, "not substitutable"),
    ("unique-primes-in-universe", {"/operands/alphabet": ["a"]}, "over the alphabet"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "changes", "flaw"), by_marks(FAULTS))
def test_a_planted_fault_is_caught(name, changes, flaw):
    answer = verify(changed(name, changes))
    assert (answer.standing, answer.exit_code) == ("rejected", 1)
    assert flaw in answer.reason


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("reversible-grammar", {GRAMMAR: grammar("S -> A | a; A -> a"),
            "rules": rules("S -> a; A -> a")}),
        ("reversible-grammar", {f"{GRAMMAR}/starts": ["A", "B"], "starts": ["A", "B"],
            "rules": []}),
        ("very-simple-grammar", {GRAMMAR: grammar("S -> a b"), "rules": rules("S -> a b")}),
        ("locally-testable full", {"/options/full": False}),
    ],
)  # fmt: skip
def test_the_other_clashes_stand(name, changes):
    assert verify(changed(name, changes))


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("substitutable", {"u": "acb"}, "witness's u must be a list"),
        ("substitutable", {"kind": []}, '"kind" is a string'),
        ("substitutable", {"/check": "true"}, "no check named"),
        ("substitutable", {"/operands": {}}, "operands must be language"),
        ("substitutable", {"/operands/language": None}, "is null"),
        ("substitutable", {"/operands/language/type": "os:system"}, "no type of language"),
        ("substitutable", {"/options/m": 1}, "no option 'm'"),
        ("substitutable", {"/options/k": True}, "k must be like 0"),
        ("substitutable", {"/options/k": -1}, "k must be a whole number"),
        ("substitutable", {"/options/scope": "wide"}, "scope must be"),
        ("regular pumping", {"/options/states": "few"}, "states must be a whole number"),
        ("locally-testable", {"/options/k": 0}, "1 or more"),
        ("converges", {"/options/settings": {"progress": 1}}, "does not take"),
        ("converges", {"/options/learner": "lstar"}, "positive examples"),
        ("converges", {"/options/published": True}, "only the strong learner"),
        ("distinguishable", {"/operands/mu": "0"}, "above 0"),
        ("consistent barren", {"barren": None, "weights": {"S": "1e999999999"}}, "a weight is"),
    ],
)
def test_a_malformed_file_is_refused(name, changes, cause):
    with pytest.raises(InputError, match=cause):
        verify(changed(name, changes))


def test_an_infinite_language_is_not_taken_for_a_finite_one(monkeypatch):
    monkeypatch.setattr("distlearn_proofs.certificates.obligation.MAX_STEPS", 1000)
    answer = verify(changed("finite-context", {GRAMMAR: grammar("S -> A c; A -> a A | a")}))
    assert answer.standing == "unverifiable"
    assert "too many steps" in answer.reason
