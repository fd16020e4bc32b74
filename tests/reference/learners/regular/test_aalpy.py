"""Random targets, on which AALpy's learners must find the same automata as ours."""

from random import Random

import pytest
from aalpy.automata import Dfa
from aalpy.learning_algs import run_Lstar, run_RPNI
from aalpy.oracles import PerfectKnowledgeEqOracle
from aalpy.SULs import AutomatonSUL

from distlearn import Automaton, characteristic_sample, learn
from distlearn_properties.strategies.regular import random_automaton

sizes = pytest.mark.parametrize(
    ("runs", "most"), [(10, 10), pytest.param(500, 30, marks=pytest.mark.deep)]
)


def targets(runs, most):
    for random in map(Random, range(runs)):
        yield random_automaton(random, random.randint(1, most), "abc"[: random.randint(1, 3)])


def theirs(target):
    setup = {q: (q in target.accepting, dict(row)) for q, row in enumerate(target.moves)}
    return Dfa.from_state_setup(setup)


def ours(dfa):
    arcs = [(q, token, r) for q in dfa.states for token, r in q.transitions.items()]
    return Automaton(dfa.initial_state, arcs, [q for q in dfa.states if q.is_accepting]).minimal()


@sizes
def test_rpni(runs, most):
    for target in targets(runs, most):
        sample = characteristic_sample(target, "rpni")
        assert learn(sample, "rpni") == target.minimal()
        # AALpy merges the negative words' prefixes too, so it needs the dead state's words.
        complete = [*sample, *characteristic_sample(complement(target), "rpni")]
        data = sorted(
            {(word, word in target) for word, _ in complete}, key=lambda e: (len(e[0]), e)
        )
        assert (
            learn(data, "rpni") == ours(run_RPNI(data, "dfa", print_info=False)) == target.minimal()
        )


def complement(target):
    return Automaton(0, target.arcs, set(range(len(target.moves))) - target.accepting)


@sizes
def test_lstar(runs, most):
    for target in targets(runs, most):
        alphabet, system = list(target.alphabet), AutomatonSUL(theirs(target))
        teacher = PerfectKnowledgeEqOracle(alphabet, system, theirs(target))
        expected = ours(run_Lstar(alphabet, system, teacher, "dfa", print_level=0))
        for literal in (False, True):
            assert (
                learn([], "lstar", oracle=target, literal=literal) == expected == target.minimal()
            )
