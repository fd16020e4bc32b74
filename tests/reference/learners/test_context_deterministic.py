"""The examples, the bounds and the edge of the class."""

import pytest

from distlearn import Grammar, LimitError, Settings, learn
from distlearn.catalogue import TARGETS
from distlearn.learners.context_deterministic import ContextLearner
from distlearn.learners.loops import from_teacher
from distlearn.teachers.consultation import consulting
from distlearn.teachers.equivalence import Teacher
from distlearn_properties import laws

# Each is context-deterministic, and in the learner's rule forms.
ANBN = Grammar.from_text("S -> ε | a T\nT -> S b")
AB_STAR = Grammar.from_text("S -> ε | a T\nT -> b S")
MODULO_THREE = Grammar.from_text("S -> ε | a T | b S\nT -> a U | b T\nU -> a S | b U")


@pytest.mark.parametrize("target", [ANBN, AB_STAR], ids=["anbn", "ab-star"])
def test_one_positive_counterexample_is_enough(target):
    reports = []
    learned = learn([], "context-deterministic", oracle=target, up_to=6, report=reports.append)
    assert list(learned.words(30)) == list(target.words(30))
    assert reports[-1].positive_counterexamples == 1
    assert len(learned.nonterminals) <= len(target.nonterminals)


def require_bounds(learner, target):
    """A positive counterexample for each nonterminal, and a negative for each candidate rule."""
    settings = Settings(oracle=target, up_to=8)
    with consulting(settings) as oracle:
        state = learner(target.alphabet, oracle, settings)
        learned = from_teacher(state, Teacher(oracle, (), settings).counterexample)
    assert list(learned.words(10)) == list(target.words(10))
    contexts, letters = len(state.table.contexts), len(target.alphabet)
    laws.keeps_within_bounds(
        oracle.report(),
        positive_counterexamples=len(target.nonterminals),
        negative_counterexamples=contexts**2 * (contexts + 2 * letters),
    )


@pytest.mark.parametrize("target", [ANBN, AB_STAR, MODULO_THREE])
def test_the_counts_stay_within_the_bounds(target):
    require_bounds(ContextLearner, target)


def test_a_learner_that_wastes_counterexamples_is_caught():
    class Dawdling(ContextLearner):
        heard = 0

        def exclude(self, example):
            self.heard += 1
            if self.heard > 400:
                super().exclude(example)

    with pytest.raises(laws.BrokenLawError, match="negative_counterexamples"):
        require_bounds(Dawdling, ANBN)


def test_the_rules_have_the_stated_forms():
    learned = learn([], "context-deterministic", oracle=ANBN, up_to=6, literal=True)
    forms = {"".join("a" if isinstance(s, str) else "N" for s in body) for _, body in learned.rules}
    assert forms == {"", "a", "NN", "aN", "Na"}


def test_dyck_is_outside_the_class_though_a_hypothesis_happens_to_generate_it():
    dyck = TARGETS["dyck"]
    # a□b derives S, and accepts ba, which S does not derive.
    assert dyck.predicate.accepts(["aabb", "abab", "ba"]) == [True, True, False]
    learned = learn([], "context-deterministic", oracle=dyck.grammar, up_to=8)
    assert list(learned.words(14)) == list(dyck.grammar.words(14))


def test_a_language_that_needs_two_contexts_is_found_only_by_a_fallback():
    target = TARGETS["equal-or-double"].grammar
    with pytest.raises(LimitError, match=r"the result lacks .* still needs counterexamples"):
        learn([], "context-deterministic", oracle=target, literal=True)
    expected = {("a",) * n + ("b",) * m for n in range(1, 76) for m in (n, 2 * n) if n + m <= 150}
    assert set(learn([], "context-deterministic", oracle=target).words(150)) == expected
