"""Results of other libraries, huge answers, time limits, reports and queries."""

import sys
from dataclasses import replace
from xml.etree import ElementTree

import nltk
import pytest
from pyformlang import cfg

from distlearn import LEARNERS, Grammar, InputError, Nonterminal, Predicate, Rule, WordList, learn
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import Needs
from distlearn.teachers.options import QUERY_OPTIONS
from distlearn_properties.conformance import (
    Case,
    Plan,
    as_language,
    assert_conforms,
    check_conformance,
    to_junit,
)
from distlearn_properties.conformance.cases import small_cases
from distlearn_properties.conformance.generated import generated_cases
from distlearn_properties.conformance.protocol import request

TINY = {"small": 2, "examples": 0}
S, T = Nonterminal("S"), Nonterminal("T")


def test_nltk_and_pyformlang_grammars_are_read():
    """A terminal is spelt like the start symbol, and there is an ε-rule."""
    start = cfg.Variable("S")
    rules = [cfg.Production(start, [cfg.Terminal("S"), start]), cfg.Production(start, [])]
    for grammar in (
        nltk.CFG.fromstring("S -> 'S' S | "),
        cfg.CFG(start_symbol=start, productions=rules),
    ):
        assert list(as_language(grammar).words(2)) == [(), ("S",), ("S", "S")]
    assert check_conformance(lambda d: nltk.CFG.fromstring(learn(d).to_text()), Plan(**TINY))


@pytest.mark.parametrize(("learner", "kind"), [(lambda d: 1 / 0, "crash"), (len, "rubbish")])
def test_a_function_that_gives_no_language(learner, kind):
    failure = check_conformance(learner).verdict.witness
    assert (failure.kind, failure.sample) == (kind, (("a",),))
    assert ("ZeroDivisionError" in failure.standard_error) == (kind == "crash")


def test_assert_conforms_raises_the_report():
    with pytest.raises(AssertionError, match="has the reference's language"):
        assert_conforms(WordList)


def test_small_samples_are_exhaustive():
    """Over two letters, the sets of 1 to 4 tokens number 2, 5, 16 and 42; then there is {c}."""
    assert len(set(small_cases(Plan(small=4)))) == 2 + 5 + 16 + 42 + 1


def test_a_seed_fixes_the_samples():
    def asked(seed):
        plan = Plan(small=0, examples=6, seed=seed)
        return list(generated_cases(plan))

    assert asked(1) == asked(1) != asked(2)


@pytest.mark.parametrize("laws_only", [False, True])
def test_a_billion_short_words_are_refuted(laws_only):
    flood = [Rule(S, (T, T, T)), *(Rule(T, (f"t{number}",)) for number in range(1000))]
    case = Case((("a",),), Grammar.from_text("S -> a"))
    answer = Grammar([S], [Rule(S, ("a",)), *flood])
    report = check_conformance(lambda _: answer, Plan(laws_only=laws_only), only=case)
    assert len(report.verdict.witness.word) == 3


ALL = "T -> a | b | T T"
"""{a, b}⁺ has 510 words of up to 8 letters, and 1,022 of up to 9."""
SHORT = f"S -> {' | '.join('X ' * n for n in range(1, 11))}\nX -> a | b"
DENSE = Case((("a",), ("b",), ("a", "a")), Grammar.from_text(ALL))


def judged(answer, laws_only):
    return check_conformance(lambda _: answer, Plan(laws_only=laws_only), only=DENSE)


@pytest.mark.parametrize("laws_only", [False, True])
def test_a_dense_language_is_compared_in_full_by_a_certificate(laws_only):
    report = judged(Grammar.from_text("T -> a | b | T T | T T T"), laws_only)
    assert (report.verdict.bound, report.dense_samples) == (12, 0)


@pytest.mark.parametrize("laws_only", [False, True])
def test_without_a_certificate_the_printed_bound_is_what_was_listed(laws_only):
    report = judged(Predicate(lambda word: 0 < len(word) <= 12, "ab"), laws_only)
    assert (report.verdict.bound, report.dense_samples) == (8, 1)
    assert "only sampled" in str(report)


@pytest.mark.parametrize("laws_only", [False, True])
@pytest.mark.parametrize(
    ("rules", "finding"),
    [
        (f"S -> T | {'X ' * 10} z\n{ALL}\nX -> a | b", "is generated"),
        (SHORT, "is missing"),
    ],
)
def test_a_fault_beyond_the_listed_words_is_found(rules, finding, laws_only):
    report = judged(Grammar.from_text(rules), laws_only)
    assert len(report.verdict.witness.word) > 10
    assert finding in report.verdict.witness.finding


def test_a_loop_is_given_a_missing_word_from_beyond_the_listed_ones():
    short = Grammar.from_text(SHORT)
    plan = Plan(mode="incremental", laws_only=True)
    assert check_conformance(lambda d: short if d[-1] in short else DENSE.target, plan, only=DENSE)


def test_a_literal_copy_is_never_given_very_long_words():
    """The published strong learner takes seconds on a word of 34 tokens, which is no hang."""
    plan = Plan("strong", examples=40)
    for case in (*small_cases(plan), *generated_cases(plan)):
        extra = set(case.sample).difference(plan.starting_sample(case.target))
        assert all(len(word) <= 13 for word in extra)


def test_running_out_of_time_is_no_pass():
    report = check_conformance(learn, Plan(timeout=0.01))
    assert (bool(report), report.verdict.exit_code) == (False, 3)
    assert ElementTree.fromstring(to_junit(report))[0].get("errors") == "1"


def test_junit_keeps_text_as_text():
    def learner(sample):
        raise ValueError("]]></failure>&\x00\x1b\ud800")

    root = ElementTree.fromstring(to_junit(check_conformance(learner)).encode())
    assert r"ValueError: ]]></failure>&\x00\x1b\ud800" in root.find(".//failure").text
    assert [root[0].get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "2"]


@pytest.mark.parametrize(
    "options", [{"mode": "x"}, {"up_to": 0}, {"timeout": float("nan")}, {"options": {"k": 2}}]
)
def test_a_bad_plan_is_refused(options):
    with pytest.raises(InputError):
        Plan(**options)


def test_a_request_carries_parameters_and_no_limits():
    assert Plan("congruential").parameters == {}
    plan = Plan("local", options={"k": 2, "max_rules": 9})
    assert plan.parameters == {"k": 2, "l": 1, "padded": True}


@pytest.mark.parametrize(
    "learner", [n for n, e in LEARNERS.items() if e.kind == WORDS and not e.needs.asks_queries]
)
def test_a_default_request_is_the_sample_alone(learner):
    assert request(Plan(learner), [("a",)], None) == {"sample": [("a",)]}


def test_a_learner_registers_that_it_may_lose_a_word():
    def refuted(consistent):
        entry = replace(LEARNERS["substitutable"], determined=False, consistent=consistent)
        case = Case((("a",),), Grammar.from_text("S -> a | b"))
        return not check_conformance(lambda _: WordList([]), Plan(entry), only=case)

    assert (refuted(True), refuted(False)) == (True, False)


def asking(needs):
    entry = LEARNERS["substitutable"]
    return replace(entry, needs=needs, parameters=QUERY_OPTIONS, characteristic_sample=None)


PUPIL = """
import json, sys
from distlearn import learn

def ask(query):
    print(json.dumps(query), flush=True)
    return json.loads(input())

for line in sys.stdin:
    request = json.loads(line)
    sample = request["sample"]
    assert ask({"word": sample[0]}) is True
    assert ask({"words": [sample[0], ["?"]]}) == [True, False]
    assert set(sample[0]) <= set(request["alphabet"])
    for _ in range(int(sys.argv[1])):
        word = ask({"hypothesis": json.loads(learn(sample).to_json())})["counterexample"]
        if word is None:
            break
        sample.append(word)
    print(learn(sample).to_json(), flush=True)
"""


@pytest.mark.parametrize(
    ("needs", "rounds", "law"),
    [
        (Needs.TEACHER, 99, None),
        (Needs.TEACHER, 0, "converges to the target"),
        (Needs.MEMBERSHIP, 0, None),
        (Needs.MEMBERSHIP, 1, "rubbish"),
        (Needs.TEXT, 0, "rubbish"),
    ],
)
def test_a_program_asks_the_queries_that_it_may(needs, rounds, law):
    command = [sys.executable, "-c", PUPIL, str(rounds)]
    report = check_conformance(command, Plan(asking(needs), up_to=7, **TINY))
    assert report.verdict.witness.law == law if law else report, str(report)


def test_a_query_learner_that_has_not_converged_is_unknown():
    report = check_conformance(lambda d, _: WordList(d[:1]), Plan(asking(Needs.MEMBERSHIP)))
    assert report.verdict.exit_code == 3
    assert "still wrong about" in report.verdict.reason
