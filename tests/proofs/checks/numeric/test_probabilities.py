import json
import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from distlearn import Grammar, InputError, Nonterminal, ProbabilisticGrammar, Rule
from distlearn.catalogue import DISTRIBUTIONS
from distlearn.files.languages import parse_language
from distlearn_proofs import (
    Outcome,
    ReplayError,
    check_consistent,
    check_distinguishable,
    check_nts,
    check_unambiguous,
    expected_length,
)
from distlearn_proofs.checks.numeric import consistency
from distlearn_proofs.solver import sympy_process
from distlearn_properties.definitions import strings_up_to

S, A = Nonterminal("S"), Nonterminal("A")
EVEN, STICKY = (DISTRIBUTIONS[f"random-{name}"].model for name in ("even", "sticky"))


@pytest.fixture
def in_process(monkeypatch):
    """Each child would load SymPy anew."""

    def ask(function, arguments, timeout):
        return json.dumps(getattr(sympy_process, function)(**arguments))

    monkeypatch.setattr(consistency, "ask_sympy", ask)


@pytest.mark.parametrize(
    ("rules", "length"),
    [
        ("S -> S S [1/3] | a [2/3]", 2),  # (1 − p) / (1 − 2p)
        ("S -> S S [1/2] | a [1/2]", math.inf),
        ("S -> S S [499999999/1000000000] | a [500000001/1000000000]", Fraction(500000001, 2)),
        ("S -> a S b [1/3] | c [2/3]", 2),
        ("S -> a A [1]\nA -> A A [1/2] | [1/2]", 1),
        ("S -> a [1/2] | A [1/2]\nA -> A A [1/2] | B [1/2]\nB -> b [1]", math.inf),
        ("S -> a [1]\nA -> A A [1]", 1),
        ("automaton\nstart 0\naccept 0 [1/4]\n0 a 1 [3/4]\n1 b 0 [1]", 6),
    ],
)
def test_expected_lengths(in_process, rules, length):
    assert expected_length(parse_language(rules)) == length


@pytest.mark.parametrize(
    "rules",
    [
        "S -> S S [500000001/1000000000] | a [499999999/1000000000]",
        "S -> a [1/2] | A [1/2]\nA -> a A [1]",
        "S -> S [1]",
        "S -> S S S S [1/2] | A [1/4] | a [1/4]\nA -> A A A A [1/2] | S [1/4] | a [1/4]",
        "S -> S S S A A [1/2] | a [1/2]\nA -> A A A S S [1/2] | a [1/2]",
        "S -> S S S S A A [1/2] | a [1/2]\nA -> A A A A S S [1/2] | a [1/2]",  # eigenvalues 1 and 3
        "automaton\nstart 0\naccept 0 [1/2]\n0 a 1 [1/2]\n1 a 1 [1]",
    ],
)
def test_inconsistent_models(in_process, rules):
    assert check_consistent(parse_language(rules)).outcome is Outcome.REFUTED
    with pytest.raises(InputError, match="inconsistent"):
        expected_length(parse_language(rules))


def test_it_agrees_with_iterating_the_chance_to_end(in_process):
    generator, outcomes = random.Random(0), set()
    for _ in range(25):
        rules = {}
        for head in (S, A):
            p = Fraction(generator.randint(1, 10), 11)
            body = (A if head == S else S, *generator.choices((S, A), k=generator.randint(0, 2)))
            rules |= {Rule(head, body): p, Rule(head, ("a",)): 1 - p}
        ends = {S: 0.0, A: 0.0, "a": 1}
        floats = [(head, body, float(p)) for (head, body), p in rules.items()]
        for _ in range(300):
            for name in (S, A):
                own = (p * math.prod(map(ends.get, b)) for h, b, p in floats if h == name)
                ends[name] = sum(own)
        outcomes.add(found := bool(check_consistent(ProbabilisticGrammar({S: 1}, rules))))
        assert found == (ends[S] > 0.999)
    assert outcomes == {True, False}


def test_false_evidence_is_caught(in_process, monkeypatch):
    small, large = (parse_language(f"S -> S S [{p}/3] | a [{3 - p}/3]") for p in (1, 2))
    certificate = check_consistent(small).certificate
    assert not certificate.is_true_of(large)
    assert not replace(certificate, expected_length=3).is_true_of(small)
    assert not check_consistent(large).witness.is_true_of(small)
    monkeypatch.setattr(consistency, "ask_sympy", lambda *_: '[[["5", "1"]]]')
    with pytest.raises(ReplayError):
        check_consistent(small)


def test_a_time_out_is_unknown_and_a_plain_grammar_is_refused():
    assert check_consistent(EVEN, timeout=0.001).outcome is Outcome.UNKNOWN
    with pytest.raises(InputError, match="needs probabilities"):
        check_consistent(Grammar.from_text("S -> a"))


@pytest.mark.parametrize("model", [EVEN, STICKY])
def test_distinguishability_is_the_greatest_difference(model):
    mu = max(
        abs(model.probability(w) - model.probability(w, state=1)) for w in strings_up_to("ab", 5)
    )
    proved, refuted = (check_distinguishable(model, each) for each in (mu, mu + Fraction(1, 10**9)))
    assert (proved.outcome, refuted.outcome) == (Outcome.PROVED, Outcome.REFUTED)
    assert model.run(refuted.witness.second_word) == 1
    assert not replace(proved.certificate, mu=Fraction(1)).is_true_of(model)


def test_the_search_ends_on_equal_states_and_on_endless_loops():
    twins = "automaton\nstart 0\naccept 0 [.5]\naccept 1 [.5]\n0 a 1 [.5]\n1 a 0 [.5]"
    assert check_distinguishable(parse_language(twins), "1e-9").outcome is Outcome.REFUTED
    dead = parse_language("automaton\nstart 0\naccept\n0 a 1 [1]\n1 a 0 [1]")
    assert check_distinguishable(dead, 0.5).outcome is Outcome.REFUTED
    slow = twins.replace("0 [.5]", "0 [.000001]", 1).replace("1 [.5]", "1 [.000001]", 1)
    slow = parse_language(slow.replace("[.5]", "[.999999]"))
    assert check_distinguishable(slow, 0.01, timeout=0.02).outcome is Outcome.UNKNOWN


@pytest.mark.parametrize("name", ["anbn", "palindromes", "polish"])
def test_the_targets_of_pac_nts_are_in_its_class(name):
    model = DISTRIBUTIONS[f"random-{name}"].model
    assert check_nts(model, 7)
    assert check_unambiguous(model, 7)


def test_a_plus_has_an_nts_grammar_and_an_unambiguous_one_but_they_differ():
    nts, unambiguous = map(Grammar.from_text, ("S -> S S | a", "S -> a S | a"))
    assert (bool(check_nts(nts, 5)), bool(check_unambiguous(nts, 5))) == (True, False)
    assert (bool(check_nts(unambiguous, 5)), bool(check_unambiguous(unambiguous, 5))) == (
        False,
        True,
    )
