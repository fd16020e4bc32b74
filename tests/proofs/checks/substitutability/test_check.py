import subprocess
import sys

import pytest
import z3

from distlearn import Context, Grammar, InputError, Predicate, WordList
from distlearn_proofs import Outcome, ReplayError, Violation, check_substitutable
from distlearn_proofs.checks.substitutability import check, context_free

HOLE = Context((), ())
ANCBN = Grammar.from_text("S -> a S b | c")
POSITIVE_ANCBN = Grammar.from_text("S -> a S b | a c b")


@pytest.fixture(params=["z3", "enumerate"])
def engine(request):
    return request.param


def test_ancbn_holds_from_zero(engine):
    verdict = check_substitutable(ANCBN, 9, engine=engine)
    assert (verdict.outcome, verdict.bound, verdict.method) == (Outcome.HOLDS, 9, engine)


def test_ancbn_from_one_is_refuted_once_all_four_words_fit(engine):
    assert check_substitutable(POSITIVE_ANCBN, 4, engine=engine).reason.endswith("at least 5")
    verdict = check_substitutable(POSITIVE_ANCBN, 10**9, engine=engine)
    assert verdict.witness == Violation(tuple("acb"), ("c",), Context(("a",), ("b",)), HOLE)


def test_anbn_is_refuted(engine):
    verdict = check_substitutable(Grammar.from_text("S -> a S b | a b"), 10, engine=engine)
    # a and aab share □b, and then aabb gives aababb. Nothing fails within five tokens.
    assert verdict.witness == Violation(
        ("a",), tuple("aab"), Context((), ("b",)), Context((), tuple("abb"))
    )


@pytest.mark.parametrize("a", ["a", "λ", r"\u{41}", '|")(', "two words"])
def test_a_and_aa_are_refuted_whatever_the_token(engine, a):
    verdict = check_substitutable(WordList([[a], [a, a]]), 5, engine=engine)
    assert verdict.witness == Violation((a,), (a, a), HOLE, Context((), (a,)))


def test_a_predicate_is_checked_within_its_window(engine):
    equal = Predicate(lambda word: word.count("a") == word.count("b"), "ab")
    assert check_substitutable(equal, 4, engine=engine).outcome is Outcome.HOLDS
    short = Predicate(lambda word: len(word) < 3, "a")
    assert check_substitutable(short, 4, engine=engine).witness.words[-1] == tuple("aaa")


def test_the_empty_string_is_not_a_substring(engine):
    assert check_substitutable(Grammar.from_text("S -> 'a' S | ε"), 4, engine=engine)


@pytest.mark.parametrize("text", ["S -> 'a' S", "S -> ε", "S -> A | 'a'\nA -> S | 'b'"])
def test_a_finite_language_stops_deepening(engine, text):
    verdict = check_substitutable(Grammar.from_text(text), 10**9, engine=engine)
    assert verdict.outcome is Outcome.PROVED


@pytest.mark.parametrize(
    "language",
    [POSITIVE_ANCBN, WordList(["", "abc"]), Predicate(lambda word: len(word) == 3, "ab")],
)
def test_a_vacuous_window_names_the_bound_that_it_needs(engine, language):
    verdict = check_substitutable(language, 2, engine=engine)
    assert verdict.outcome is Outcome.UNKNOWN
    assert verdict.reason.endswith("at least 3")


def test_a_predicate_with_no_word_in_sight_is_unknown():
    verdict = check_substitutable(Predicate(lambda word: False, "a"), 3)
    assert verdict.outcome is Outcome.UNKNOWN
    assert verdict.reason.endswith("more than 3")


def test_auto_turns_to_z3_on_a_wide_alphabet(monkeypatch):
    monkeypatch.setattr(context_free, "decide_context_free", lambda *_: None)
    wide = Grammar.from_text("S -> z | " + " | ".join(f"{x} S {x}" for x in "abcdefghijklmnopqrst"))
    assert check_substitutable(wide, 3).method == "enumerate"
    assert str(check_substitutable(wide, 9)) == "holds up to length 9 (z3)"


@pytest.mark.parametrize(
    "planted",
    [
        Violation(("c",), tuple("acb"), HOLE, Context(("a",), ("b",))),  # nothing is missing
        Violation(("c",), ("a",), HOLE, HOLE),  # the context is not shared
        Violation(("c",), tuple("acb"), HOLE, Context(("a",), ())),  # u does not fit
    ],
)
def test_a_false_witness_is_caught_by_the_replay(monkeypatch, engine, planted):
    def faulty(*arguments, variant):
        return planted if arguments[-2] == 5 else None

    monkeypatch.setattr(check, "solve_for_violation", faulty)
    monkeypatch.setattr(check, "enumerate_for_violation", faulty)
    with pytest.raises(ReplayError, match=engine):
        check_substitutable(ANCBN, 5, engine=engine)


def test_the_replay_refuses_an_empty_substring_and_a_word_past_the_bound():
    language = WordList(["a", "aa"])
    assert not Violation(("a",), (), Context((), ("a",)), HOLE).refutes(language, 5)
    violation = Violation(("a",), ("a", "a"), HOLE, Context((), ("a",)))
    assert violation.refutes(language, 3)
    assert not violation.refutes(language, 2)


def test_queries_stand_alone():
    queries = []
    check_substitutable(POSITIVE_ANCBN, 9, engine="z3", queries=queries.append)
    answers = [
        z3.Z3_eval_smtlib2_string(each.ref(), query) for query in queries for each in [z3.Context()]
    ]
    assert answers == ["unsat\n", "sat\n"]


@pytest.mark.parametrize(
    "bad",
    [
        {"language": ["a", "aa"]},
        {"up_to": -1},
        {"up_to": 2.5},
        {"engine": "cvc5"},
        {"timeout": 0},
        {"timeout": float("nan")},
    ],
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(InputError):
        check_substitutable(**{"language": ANCBN, "up_to": 3, **bad})


def test_importing_loads_neither_z3_nor_sympy():
    script = "import sys, distlearn_proofs; print({'z3', 'sympy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
