"""The teacher finds the differences that it claims to look for, and claims no more."""

import pytest

from distlearn import Grammar, Settings, TeacherError, Tested, WordList
from distlearn.catalogue import TARGETS
from distlearn.teachers.consultation import consulting
from distlearn.teachers.equivalence import Teacher

DYCK = TARGETS["dyck"]
KINDS = pytest.mark.parametrize("kind", ["grammar", "predicate"])


def judge(hypothesis, oracle, sample=(), **options):
    settings = Settings(oracle=oracle, **options)
    sample = list(map(tuple, sample))
    with consulting(settings, sample) as asked:
        found = Teacher(asked, sample, settings).counterexample(Grammar.from_text(hypothesis))
    return found and ("".join(found[0]), found[1]), asked.report()


@KINDS
@pytest.mark.parametrize(
    ("hypothesis", "least"),
    [
        ("S -> a S b | ε", ("abab", True)),
        ("S -> a S b S | b S a S | ε", ("ba", False)),
        ("S -> S S | a S b | a b", ("", True)),
    ],
)
def test_the_least_difference_is_the_counterexample(kind, hypothesis, least):
    found, report = judge(hypothesis, getattr(DYCK, kind), up_to=6)
    assert found == least
    assert (report.positive_counterexamples, report.negative_counterexamples) == (
        least[1],
        not least[1],
    )
    assert report.tested == Tested()


@KINDS
def test_a_difference_past_the_bound_is_neither_found_nor_denied(kind):
    wrong = f"S -> a S b S | ε | {'a ' * 7}"
    found, report = judge(wrong, getattr(DYCK, kind), up_to=6)
    assert (found, report.tested) == (None, Tested(sound_up_to=6, complete_up_to=6))
    assert (report.membership_queries == 2**7 - 1) == (kind == "predicate")
    assert judge(wrong, getattr(DYCK, kind), up_to=7)[0] == ("a" * 7, False)


@KINDS
def test_a_window_that_costs_too_much_is_sampled_and_said_to_be(kind):
    found, report = judge(DYCK.rules, getattr(DYCK, kind), seed=5)
    tested = report.tested
    assert found is None
    # 2¹¹ - 1 strings have at most 10 letters; 2,056 words of Dyck have at most 17.
    assert tested.complete_up_to == (10 if kind == "predicate" else 17)
    assert tested.sound_up_to < tested.sampled_up_to <= 48
    assert f"{tested.sampled:,} sampled words" in str(tested)
    assert "(seed 5)" in str(tested)
    assert judge(DYCK.rules, getattr(DYCK, kind), seed=5)[1] == report


def test_sampling_finds_a_long_wrong_word_and_shrinks_it():
    wrong = f"S -> a S b S | ε | {'a ' * 19}"
    assert judge(wrong, DYCK.predicate, up_to=60)[0] == ("a" * 19, False)


def test_near_misses_find_a_missing_word_past_the_window():
    oracle = TARGETS["marked-palindromes"].predicate
    inner = "A -> a B a | b B b | c\nB -> a C a | b C b | c\nC -> a D a | b D b | c\nD -> c"
    sample = ["c"]
    (word, is_positive), _ = judge(inner, oracle, sample, up_to=30)
    assert (len(word), is_positive) == (9, True)


def test_the_sample_and_the_oracles_rules_count_at_any_length():
    long = "a" * 70
    assert judge("S -> a", lambda word: len(word) in (1, 70), [long], up_to=2)[0] == (long, True)
    assert judge("S -> a", WordList(["a", long]))[0] == (long, True)


def test_a_language_whose_list_and_answers_differ_is_caught():
    class Inconsistent(WordList):
        def accepts(self, words, **options):
            return [word == ("a",) for word in words]

    with pytest.raises(TeacherError, match="answer on b contradicts its list"):
        judge("S -> a", Inconsistent(["a", "b"]))


@pytest.mark.parametrize("is_member", [True, False])
def test_an_answer_already_given_is_held_against_the_hypothesis(is_member):
    """No probe would find this one word, and a function's window ends at ten tokens."""
    odd = tuple("abbabaabbaba")
    hypothesis = Grammar.from_text("S -> a | b" if is_member else "S -> a S | b S | ε")
    settings = Settings(oracle=lambda word: (not is_member or len(word) == 1) != (word == odd))
    with consulting(settings) as asked:
        teacher = Teacher(asked, [("a",), ("b",)], settings)
        asked.accepts([odd])
        assert teacher.counterexample(hypothesis) == (odd, is_member)
