"""The symbolic sample, pinned to concrete ones, against the real learners."""

from itertools import chain, combinations, product

import pytest
from hypothesis import given, settings, strategies as st
from sympy import Matrix

from distlearn import Grammar, Settings, WordList, learn
from distlearn.catalogue import find_target
from distlearn.formalisms.formalism import Formalism
from distlearn.formalisms.grouping import same_context
from distlearn.formalisms.strings import Strings
from distlearn.graphs import components
from distlearn.primes import observed_congruence, primes
from distlearn.progress import silent
from distlearn.strategies.substitutable import build
from distlearn.words.alphabet import Alphabet
from distlearn_proofs.convergence.enumerative import enumerate_for_mistake, enumerate_for_smallest
from distlearn_proofs.convergence.goal import language_goal
from distlearn_proofs.convergence.hypothesis import Connections, SymbolicHypothesis
from distlearn_proofs.convergence.setting_up import task_for
from distlearn_proofs.convergence.smallest import fewest_words
from distlearn_proofs.convergence.strong_task import looks_prime
from distlearn_proofs.convergence.symbolic import solve_for_mistake, solve_for_smallest
from distlearn_proofs.solver.formula import Formula

KEYS = [
    ("substitutable", {}),
    ("kl-substitutable", {"k": 1, "l": 0}),
    ("kl-substitutable", {"k": 1, "l": 1}),
    ("local", {"k": 1, "l": 1}),
    ("local", {"k": 1, "l": 1, "padded": False}),
    ("local-context", {"k": 1, "l": 1}),
]
STRINGS = ["".join(each) for size in range(1, 6) for each in product("ab", repeat=size)]
FEW = settings(max_examples=settings().max_examples // 7)
windows = st.dictionaries(st.text("ab", max_size=4), st.booleans(), min_size=2, max_size=6)


def forced(solver, formula, variables, chosen, literals):
    """The items that are true once the variables are pinned. No other answer may be possible."""
    pinned = [own if name in chosen else -own for name, own in variables.items()]
    different = formula.variable()
    solver.load(formula, "pinned")
    model = solver.solve(pinned, [different, *literals.values()], silent)
    opposite = [-own if own in model else own for own in literals.values()]
    formula.require(-different, *opposite)
    solver.load(formula, "pinned, with another answer")
    assert solver.solve([*pinned, different], [different], silent) is None
    return {item for item, own in literals.items() if own in model}


def subsets(items):
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


@FEW
@given(st.dictionaries(st.sampled_from(list(combinations(range(6), 2))), st.booleans()))
def test_a_cycle_does_not_support_itself(solver, edges):
    formula = Formula()
    variables = {name: formula.variable() for name in [*edges, "source"]}
    graph = Connections(formula, [(*edge, variables[edge]) for edge in edges])
    reached = graph.spread({0: [variables["source"]]})
    present = [edge for edge in edges if edges[edge]]
    own = next(each for each in components([[0], *present]) if 0 in each)
    assert forced(solver, formula, variables, {*present, "source"}, reached) == set(own)


@pytest.mark.parametrize(("learner", "options"), KEYS)
@FEW
@given(window=windows)
def test_the_encoding_has_the_learners_language(solver, learner, options, window):
    task = task_for(WordList(["ab"]), learner, options, silent)
    formula = Formula()
    variables = {word: formula.variable() for word in window}
    words = STRINGS + [""] * ("" in window)
    accepted = SymbolicHypothesis(formula, task.strings, task.grouping, variables).accepts(words)
    sample = [word for word in window if window[word]]
    hypothesis = learn(map(tuple, sample), learner, **options)
    expected = {word for word in words if tuple(word) in hypothesis}
    assert forced(solver, formula, variables, sample, accepted) == expected


@FEW
@given(window=windows)
def test_the_prime_test_is_the_learners_on_its_own_partition(solver, window):
    sample = [word for word in window if window[word]]
    congruence = observed_congruence(map(tuple, sample))
    strings = Strings(Alphabet("ab"))
    name_of = {part: part for word in window for _, part in strings.cuts(word)}
    for name, members in congruence.members.items():
        name_of.update(dict.fromkeys(map("".join, members), "".join(name)))
    formula = Formula()
    variables = {word: formula.variable() for word in window}
    literals = looks_prime(formula, strings, name_of, variables)
    expected = {"".join(prime.least) for prime in primes(congruence)}
    assert forced(solver, formula, variables, sample, literals) == expected


@pytest.mark.parametrize("name", ["seventeen-primes", "equal-counts", "infinite"])
@FEW
@given(data=st.data())
def test_the_windows_partition_serves_once_the_weak_grammar_is_right(solver, name, data):
    target = Grammar.from_text("S -> a X b\nX -> c X | d | e f") if name == "infinite" else None
    task = task_for(target or find_target(name).grammar, "strong", {}, silent)
    _, goal = task.goals(6, silent)
    extra = data.draw(st.sets(st.sampled_from(goal.window), max_size=3))
    sample = sorted({*task.pack(task.published_sample()), *extra})
    formula = Formula()
    variables = {word: formula.variable() for word in goal.window}
    expected = {"".join(prime.least) for prime in primes(observed_congruence(sample))}
    assert forced(solver, formula, variables, sample, goal.encoded(formula, variables)) == expected


def assert_engines_follow_the_definition(solver, goal, base):
    """By trying every sample, which does not assume monotonicity."""
    place = {example: 2**at for at, example in enumerate(goal.window)}
    samples = sorted(subsets(goal.window), key=lambda sample: sum(map(place.get, sample)))
    wrong = {sample: set(goal.learned(sample)) ^ set(goal.expected) for sample in samples}
    mistakes = [
        (list(each), item) for each in samples if set(base) <= set(each) for item in wrong[each]
    ]
    least = min(mistakes, key=lambda mistake: goal.order(mistake[1]), default=None)
    assert enumerate_for_mistake(goal, base) == least
    assert solve_for_mistake(solver, goal, base, silent) == least
    if not wrong[samples[-1]]:
        smallest = list(min((each for each in samples if not wrong[each]), key=len))
        assert enumerate_for_smallest([goal], 0, silent) == smallest
        assert solve_for_smallest(solver, [goal], 0, len(goal.window), silent) == smallest
    return least


@settings(max_examples=settings().max_examples // 4)
@given(windows, st.sampled_from(KEYS), st.booleans())
def test_both_engines_give_the_least_mistake_and_the_smallest_sample(solver, window, key, close):
    words = list(map(tuple, window))
    if close and len(closure := list(learn(words, key[0], **key[1]).words(4))) <= 7:
        words = closure
    goal = task_for(WordList(words), *key, silent).words_goal(4, silent)
    assert_engines_follow_the_definition(solver, goal, [word for word in window if window[word]])


@FEW
@given(windows, st.sampled_from(KEYS[:3]))
def test_no_sample_has_fewer_words_than_the_rank_of_its_hypothesis(window, key):
    hypothesis = learn(map(tuple, window), key[0], **key[1])
    rank = fewest_words(list(hypothesis.words(5)), silent)
    rows = [[1, word.count("a"), word.count("b")] for word in window if word]
    assert rank == Matrix(rows).rank() + ("" in window)


class Terms(Formalism):
    """Trees as nested tuples, with whole subtrees as parts. A context is a path of frames."""

    def cuts(self, example):
        yield (), example
        for at, child in enumerate(example[1:], 1):
            for context, part in self.cuts(child):
                yield (*context, (example[:at], example[at + 1 :])), part

    def glue(self, context, part):
        for left, right in context:
            part = (*left, part, *right)
        return part

    def decompositions(self, part):
        return [(part[0], part[1:])]

    def compose(self, operation, parts):
        return (operation, *parts)

    def order(self, part):
        return len(list(self.cuts(part))), repr(part)

    def grammar(self, productions):
        """Its trees of at most five nodes stand for it."""
        trees = [set() for _ in productions.names]
        for _ in range(5):
            for own, bodies in zip(trees, productions.bodies, strict=True):
                for label, children in bodies:
                    built = [(label, *each) for each in product(*(trees[c] for c in children))]
                    own.update(tree for tree in built if self.order(tree)[0] <= 5)
        return sorted(set().union(*(trees[start] for start in productions.starts)), key=self.order)


def test_trees_get_the_check_too(solver):
    def goal(window):
        def learned(sample):
            return build(Terms(), sample, same_context(), Settings())

        return language_goal(Terms(), same_context(), window, learned, iter, silent)

    a, b = ("a",), ("b",)
    once = ("f", a, b)
    twice = ("f", once, b)
    comb = goal([a, once, twice])
    assert assert_engines_follow_the_definition(solver, comb, [a, once]) is None
    assert assert_engines_follow_the_definition(solver, comb, [a]) == ([a], once)
    assert assert_engines_follow_the_definition(solver, goal([a, once]), [a, once]) == (
        [a, once],
        twice,
    )
