"""The comparisons for the learners that have a minimally adequate teacher.

The papers leave the learner a choice, such as which derivation of a counterexample to follow. So a
literal run of the engine is recorded, and the specification replays it. It gets the same
counterexamples, must allow each of the engine's choices, and must make the same hypotheses.
"""

from contextlib import ExitStack
from functools import cache
from itertools import count, islice
from operator import call
from random import Random
from unittest.mock import patch

from hypothesis import strategies as st

import distlearn
from distlearn import Context, MultipleGrammar, WordList
from distlearn.formalisms.tuple_steps import OnlySteps
from distlearn.learners.congruential import StringLearner
from distlearn.learners.context_deterministic import ContextLearner
from distlearn.learners.querying.lstar.angluin_table import AngluinTable
from distlearn.spec import congruential, context_deterministic, lstar, mcfg_congruential
from distlearn.strategies.congruential import CongruentialPupil
from distlearn.strategies.rows import Rows
from distlearn.teachers.equivalence import Teacher
from distlearn.words.word import shortlex
from distlearn_properties.strategies import grammars, words
from distlearn_properties.strategies.regular import automata, random_automaton

from ...random_targets import context_free
from .baselines import altering, assert_isomorphic, cases
from .comparison import Comparison


def least_difference(target, up_to):
    """A teacher who compares the words up to that length, and gives the least counterexample."""

    def equivalence(guess):
        apart = (set(target.words(n)) ^ set(guess.words(n)) for n in [*range(2, up_to, 2), up_to])
        return min(next(filter(None, apart), ()), key=shortlex, default=None)

    return equivalence


def check_lstar(automaton):
    """The engine's table must ask the very same queries. The default must find the same target."""
    target, asked, reports = automaton.minimal(), set(), []

    def equivalence(guess):
        """Breadth first through pairs of states, of which None is the dead one."""
        waiting, seen = [()], set()
        for word in waiting:
            if (word in guess) != (word in target):
                return word
            if (pair := (guess.run(word), target.run(word))) not in seen:
                seen.add(pair)
                waiting += [(*word, a) for a in target.alphabet]
        return None

    guesses = list(
        lstar.hypotheses(target.alphabet, lambda w: asked.add(w) or w in target, equivalence)
    )
    found = distlearn.learn([], "lstar", oracle=target, literal=True, report=reports.append)
    assert found == guesses[-1].minimal() == target
    assert reports[0].equivalence_queries == len(guesses)
    assert reports[0].membership_queries == len(asked)
    assert distlearn.learn([], "lstar", oracle=target) == target


def recorded_run(name, watched, **options):
    """The literal result, and each call of a watched method as its name, arguments and result."""
    calls = []

    def recording(method):
        def record(self, *arguments):
            calls.append(entry := [method.__name__, arguments, None])
            entry[2] = method(self, *arguments)
            return entry[2]

        return record

    with ExitStack() as stack:
        for owner, method in [(Teacher, "counterexample"), *watched]:
            stack.enter_context(patch.object(owner, method, recording(getattr(owner, method))))
        return distlearn.learn([], name, literal=True, **options), calls


def choosing(choices):
    """Make the engine's choices in turn, each of which must be among those that are allowed."""

    def choose(allowed):
        choice = next(choices, None)
        assert choice in islice(allowed, 2000), f"the specification does not allow {choice}"
        return choice

    return choose


def replay(hypotheses, target, result, calls, choices):
    asked = [(given[0], found) for name, given, found in calls if name == "counterexample"]
    answers, choices = (found and found[0] for _, found in asked), iter(choices)
    member = cache(target.__contains__)
    replayed = hypotheses(target.alphabet, member, lambda _: next(answers), choosing(choices))
    for (guess, _), expected in zip(asked, replayed, strict=True):
        assert_isomorphic(guess, expected)
    assert next(choices, None) is None
    assert_isomorphic(result, expected)


def check_literal_congruential(target, up_to):
    watched = [(Rows, "add_context")]
    result, calls = recorded_run("congruential", watched, oracle=target, up_to=up_to)
    contexts = [Context(*map(tuple, given[0])) for name, given, _ in calls if name == "add_context"]
    replay(congruential.hypotheses, target, result, calls, contexts[1:])  # the first is □


def check_literal_context_deterministic(target, up_to):
    watched = [(ContextLearner, "exclude"), (ContextLearner, "_add_strings")]
    result, calls = recorded_run("context-deterministic", watched, oracle=target, up_to=up_to)
    pairs = [tuple(calls[i + 1][1][0]) for i, (name, _, _) in enumerate(calls) if name == "exclude"]
    replay(context_deterministic.hypotheses, target, result, calls, pairs)


def check_literal_mcfg(target, up_to, p, r):
    """The engine offers itself the earlier counterexamples again before it asks the teacher.

    It also has one nonterminal for each class, and only rules of which the others are
    compositions. So the hypotheses are compared by their languages.
    """
    watched = [
        (CongruentialPupil, "include"),
        (CongruentialPupil, "exclude"),
        (Rows, "add_context"),
    ]
    options = {"oracle": target, "up_to": up_to, "dimension": p, "rank": r}
    result, calls = recorded_run("mcfg-congruential", watched, **options)
    events, choices, excluded = iter(calls[1:]), [], None  # the first call adds □

    def equivalence(expected):
        nonlocal excluded
        for name, [given], found in events:
            if name == "counterexample":
                assert list(given.words(up_to + 2)) == list(expected.words(up_to + 2))
                if found == ((), True):
                    return ()
            elif name == "exclude":
                excluded = tuple(given[0])
            elif name == "include":
                assert tuple(given[0]) not in expected
                return tuple(given[0])
            else:
                assert excluded in expected
                choices.append(tuple(map(tuple, given)))
                return excluded
        return None

    choose = choosing(iter(choices.pop, None))
    *_, last = mcfg_congruential.hypotheses(cache(target.__contains__), equivalence, p, r, choose)
    assert list(result.words(up_to + 2)) == list(last.words(up_to + 2))


@cache
def small_target(draw, seed):
    """The first random target from a seed of its own whose rules all show in short words."""
    targets = map(draw, count(100 * seed))
    return next(
        each.language
        for each in targets
        if len(each.clauses) <= 4 and max(map(len, each.sample)) <= 6
    )


def check_limit(name, spec, draw, seed):
    target = small_target(draw, seed)
    member, equivalence = cache(target.__contains__), least_difference(target, 11)
    *_, last = spec.hypotheses(target.alphabet, member, equivalence)
    found = distlearn.learn([], name, oracle=target)
    assert list(found.words(11)) == list(last.words(11)) == list(target.words(11))


def check_limit_of_mcfg(ends):
    """Targets in which a pair grows at some of its four ends. With three, one is aⁿbⁿcⁿ."""
    a, b, c, d = (letter * (letter in ends) for letter in "abcd")
    target = MultipleGrammar.from_text(
        f"S(x y) :- A(x, y). A({a} x {b}, {c} y {d}) :- A(x, y). A({a} {b}, {c} {d})."
    )
    member, equivalence = cache(target.__contains__), least_difference(target, 11)
    *_, last = mcfg_congruential.hypotheses(member, equivalence, p=2, r=1)
    found = distlearn.learn([], "mcfg-congruential", oracle=target, rank=1)
    assert list(found.words(20)) == list(last.words(20)) == list(target.words(20))


def limits(name, spec, draw):
    return cases(check_limit, *map(st.just, (name, spec, draw)), st.integers(0, 19))


ANY_LANGUAGE = (
    st.lists(words("ab", max_length=4), min_size=1, max_size=4).map(WordList)
    | automata(max_states=3)
    | grammars("ab", max_rules=5)
)
"""A teacher who looks only at short words is content in the end, whatever the target."""

COMPARISONS = {
    "lstar": Comparison(
        cases(
            check_lstar,
            automata("abc") | st.builds(random_automaton, st.integers().map(Random), st.just(8)),
        ),
        call,
        {
            "a counterexample adds its suffixes as well": altering(
                AngluinTable,
                "refine",
                lambda refine, self, found: self._add_suffix(found[0]) or refine(self, found),
            )
        },
        quick=30,
        deep=800,
    ),
    "congruential": Comparison(
        cases(check_literal_congruential, ANY_LANGUAGE, st.integers(3, 5))
        | limits("congruential", congruential, context_free.congruential),
        call,
        {
            "rules are read off K, and not KK": altering(
                StringLearner,
                "_atoms_and_pairs",
                lambda every, self, parts: (
                    split
                    for split in every(self, parts)
                    if len("".join(split[1])) <= len(parts[-1])
                ),
            )
        },
        quick=8,
        deep=200,
    ),
    "context-deterministic": Comparison(
        cases(check_literal_context_deterministic, ANY_LANGUAGE, st.integers(3, 5))
        | limits(
            "context-deterministic", context_deterministic, context_free.context_deterministic
        ),
        call,
        {
            "only the contexts at the left end become nonterminals": altering(
                Rows, "add_context", lambda add, self, context: context.left or add(self, context)
            )
        },
        quick=8,
        deep=200,
    ),
    "mcfg-congruential": Comparison(
        cases(check_literal_mcfg, ANY_LANGUAGE, st.integers(2, 4), *[st.integers(1, 2)] * 2)
        | cases(check_limit_of_mcfg, st.sampled_from(["ac", "ad", "bc", "bd"])),
        call,
        {
            "no rule has two children": altering(
                OnlySteps,
                "steps",
                lambda steps, *given: [each for each in steps(*given) if len(each[1]) < 2],
            )
        },
        quick=8,
        deep=100,
    ),
}
