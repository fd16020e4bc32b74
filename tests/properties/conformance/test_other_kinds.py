"""The kit on labelled words, trees, graphs and tuples, and on answers that are not grammars."""

import json
from dataclasses import replace
from itertools import islice

import pytest

from distlearn import LEARNERS, Automaton, Grammar, InputError, WordList, learn
from distlearn.catalogue import TARGETS
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.languages.of_examples import any_language
from distlearn.languages.word_kind import WORDS
from distlearn.progress import silent
from distlearn_properties.conformance import Case, Plan, check_conformance
from distlearn_properties.conformance.failures import attempt, shrink
from distlearn_properties.conformance.judge import Judge
from distlearn_properties.conformance.protocol import read_case, read_hypothesis, request
from distlearn_properties.conformance.server import serve
from distlearn_properties.conformance.subjects import Function
from distlearn_properties.presentations import first_members, languages_of

TINY = {"small": 2, "examples": 0}
ONE_OF_EACH = {
    (each.kind, each.described): name
    for name, each in reversed(dict(LEARNERS).items())
    if each.characteristic_sample is not None
}
"""For each kind of example and of target, the first learner that has a characteristic sample."""
NAMES = sorted(set(ONE_OF_EACH.values()) - {"substitutable"})


def caught(learner, plan):
    """The failure, which its saved form replays."""
    report = check_conformance(learner, plan)
    failure = report.verdict.witness
    assert failure is not None, str(report)
    assert failure.is_shrunk
    saved = json.loads(json.dumps(report.to_data()))["witness"]
    assert read_case(plan, saved) == Case(failure.sample, failure.case.target)
    assert check_conformance(learner, plan, only=failure.case).verdict.witness == failure
    assert failure.finding in str(report)
    return failure


@pytest.mark.parametrize("laws_only", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_a_learner_that_reads_one_example_is_caught_on_two(name, laws_only):
    failure = caught(lambda d: learn(d[:1], name), Plan(name, laws_only=laws_only, **TINY))
    assert len(failure.sample) == 2
    assert all(LEARNERS[name].kind.show(each) in str(failure) for each in failure.sample)


@pytest.mark.parametrize(
    ("name", "large", "least"),
    [
        ("rpni", ("abab", True), 2),
        ("tree-substitutable", "f(g(g(a)), f(a, g(b)))", 2),
        ("plane-substitutable", first_members(TARGETS["apollonian"].language, 2)[1], 5),
    ],
    ids=["labelled", "tree", "graph"],
)
def test_an_example_shrinks_to_the_least_size_that_shows_the_fault(name, large, least):
    plan = Plan(name)
    kind = plan.kind

    def learner(sample):
        return learn([each for each in sample if kind.size(each) < least], name)

    large = kind.of(large)
    assert kind.size(large) > least
    judge = Judge(plan, Function(learner, plan), silent)
    failure = shrink(judge, attempt(judge, Case((large,))), (), silent)
    assert list(map(kind.size, failure.sample)) == [least]


def test_a_learner_that_ignores_negative_words_is_caught():
    failure = caught(lambda d: learn([e for e in d if e.is_positive], "rpni"), Plan("rpni", **TINY))
    assert failure.finding == f"the labelled word {failure.word} is contradicted"
    assert not failure.word.is_positive


@pytest.mark.parametrize("mode", ["batch", "incremental"])
def test_a_learner_that_fits_its_sample_and_never_generalises_does_not_pass(mode):
    def learner(sample):
        words = {each.word for each in sample if each.is_positive}
        arcs = {(w[:i], w[i], w[: i + 1]) for w in words for i in range(len(w))}
        return Automaton((), arcs, words)

    target = Grammar.from_text("S -> a a S | ε")
    case = Case(LEARNERS["rpni"].sample_for(target, Plan().settings), target)
    report = check_conformance(learner, Plan("rpni", mode=mode, laws_only=True), only=case)
    assert (report.verdict.exit_code, "still wrong about" in str(report)) == (3, True)


def test_a_loop_is_given_a_negative_word_that_it_accepts():
    target = Grammar.from_text("S -> a a S | ε")
    case = Case(LEARNERS["rpni"].sample_for(target, Plan().settings), target)
    loose = Grammar.from_text("S -> a a S | ε | a a a")
    lesson = LABELLED_WORDS.of(("aaa", False))
    plan = Plan("rpni", mode="incremental", laws_only=True)
    assert check_conformance(lambda d: target if lesson in d else loose, plan, only=case)
    assert check_conformance(lambda d: loose, plan, only=case).verdict.witness.word == lesson


def test_a_word_labelled_both_ways_is_no_case():
    case = Case(tuple(LABELLED_WORDS.all_of([("a", True), ("a", False)])))
    with pytest.raises(InputError):
        check_conformance(lambda d: learn(d, "rpni"), Plan("rpni"), only=case)


def test_a_grammar_may_stand_for_an_automaton():
    plan = Plan("reversible", **TINY)
    assert check_conformance(lambda d: learn(d, "reversible").to_grammar(), plan)
    caught(lambda d: learn(d, "reversible", k=0).to_grammar(), plan)


def test_a_pupil_that_asks_for_no_counterexample_is_caught():
    def learner(sample, teacher):
        return learn(sample, "reversible")

    assert caught(learner, Plan("lstar", **TINY)).law == "converges to the target"


def test_a_learner_registers_that_it_may_leave_the_target():
    def refuted(stays_inside):
        entry = replace(LEARNERS["substitutable"], determined=False, stays_inside=stays_inside)
        case = Case((("a",),), Grammar.from_text("S -> a | b"))
        return not check_conformance(lambda _: learn(["a", "c"]), Plan(entry), only=case)

    assert (refuted(True), refuted(False)) == (True, False)


def test_a_learner_without_a_characteristic_sample_is_given_more_text():
    plan = Plan(replace(LEARNERS["substitutable"], characteristic_sample=None), laws_only=True)
    case = Case((("c",),), TARGETS["ancbn"].grammar)
    assert check_conformance(learn, plan, only=case)
    stuck = check_conformance(WordList, plan, only=case)
    assert stuck.verdict.exit_code == 3


@pytest.mark.parametrize("name", NAMES)
def test_a_language_of_another_kind_is_rubbish(name):
    is_words = LEARNERS[name].kind.language_kind == WORDS
    answer = TARGETS["tree-binary" if is_words else "ancbn"].language
    failure = check_conformance(lambda _: answer, Plan(name, **TINY)).verdict.witness
    assert failure.kind == "rubbish"
    assert "expected a language of" in failure.finding


@pytest.mark.parametrize("name", NAMES)
def test_serve_answers_what_the_kit_asks(name):
    plan, lines = Plan(name), []
    target = any_language(languages_of(plan.kind.language_kind)[0])
    sample = plan.kind.presenting(target, list(islice(target.examples(12), 2)))
    message = request(plan, sample, None)
    assert ("formalism" in message) == (plan.kind != WORDS)
    bad = [{**message, "formalism": "other"}, {"sample": [7]}]
    serve(plan, [json.dumps(each).encode() for each in (message, *bad)], lines.append)
    answer, *errors = map(json.loads, lines)
    assert read_hypothesis(plan, answer) == learn(sample, name)
    assert [list(each) for each in errors] == [["error"], ["error"]]


def test_words_that_the_reference_refuses_are_not_tried_and_the_rest_must_be_generated():
    plan = Plan("very-simple", **TINY)
    with pytest.raises(InputError, match="no very simple grammar"):
        check_conformance(lambda d: learn(d), plan, only=Case((("a",), ("a", "a"))))
    failure = caught(lambda d: learn(d[:1], "very-simple"), plan)
    assert (failure.law, failure.sample) == ("generates its sample", (("a",), ("b",)))
