"""With its Booleans pinned to a language, the encoding says what the definitions say."""

from itertools import combinations, pairwise, product

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import shortlex
from distlearn.progress import silent
from distlearn_proofs.checks.primes.cuts import is_decomposition
from distlearn_proofs.checks.primes.unknown_language import (
    UnknownLanguage,
    UnknownWord,
    has_two_decompositions,
    strings,
)
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula
from distlearn_proofs.solver.solver import Solver
from distlearn_properties.definitions.primes import (
    congruence_classes,
    prime_classes,
    prime_decompositions,
)
from distlearn_properties.definitions.substitutability import is_substitutable

BOUND = 4
STRINGS = strings("ab", BOUND)
LANGUAGES = st.frozensets(st.sampled_from(STRINGS), max_size=7)
AMBIGUOUS = [frozenset(map(tuple, each.split())) for each in ("aaab abab", "ab aabb abab")]


def pinned(language, words):
    return [literal if word in words else -literal for word, literal in language.has.items()]


def is_ambiguous(words):
    classes = congruence_classes(words)
    primes = prime_classes(classes)
    return any(len(prime_decompositions(each, primes)) > 1 for each in classes)


def images(words):
    for step, names in product((1, -1), ("ab", "ba")):
        yield {tuple(names[token == "b"] for token in word[::step]) for word in words}


class Encoding:
    def __init__(self, solver):
        self.solver, formula = solver, Formula()
        self.language = UnknownLanguage(formula, "ab", BOUND)
        self.word = UnknownWord(self.language)
        self.spells = {word: self.word.spells(0, word) for word in STRINGS}
        self.primes = {span: self.word.is_prime(*span) for span in combinations(range(5), 2)}
        self.cuttings = {}
        for size in range(1, BOUND + 1):
            for ends in combinations(range(1, BOUND + 1), size):
                cuts = [TRUE if at in ends else FALSE for at in range(1, ends[-1])]
                self.cuttings[0, *ends] = is_decomposition(formula, self.word, cuts)
        self.twice = has_two_decompositions(self.language)
        self.twice_in_one_image = has_two_decompositions(self.language, up_to_symmetry=True)
        solver.load(formula, "the definitions")

    def solve(self, words, assumptions, wanted=(1,)):
        return self.solver.solve([*pinned(self.language, words), *assumptions], wanted, silent)


@pytest.fixture(scope="module")
def encoding(solver):
    return Encoding(solver)


@settings(max_examples=settings().max_examples // 6)
@given(LANGUAGES)
def test_congruence_is_the_definition(encoding, words):
    congruent, occurs = encoding.language.congruent, encoding.language.occurs
    literals = [*occurs.values(), *(each for row in congruent.values() for each in row.values())]
    model = encoding.solve(words, [], sorted(set(literals)))
    classes = {
        frozenset(v for v in STRINGS if congruent[u][v] in model)
        for u in STRINGS
        if occurs[u] in model
    }
    assert classes == congruence_classes(words)


@settings(max_examples=settings().max_examples // 20)
@given(LANGUAGES)
@example(AMBIGUOUS[0])
@example(AMBIGUOUS[1])
def test_primes_and_decompositions_are_the_definitions(encoding, words):
    classes = congruence_classes(words)
    class_of, primes = {u: each for each in classes for u in each}, prime_classes(classes)
    for whole in classes:
        word = min(whole, key=shortlex)
        cuttings = {ends: each for ends, each in encoding.cuttings.items() if ends[-1] == len(word)}
        wanted = [*cuttings.values(), *encoding.primes.values()]
        model = encoding.solve(words, [encoding.spells[word]], wanted)
        assert prime_decompositions(whole, primes) == {
            tuple(class_of[word[i:j]] for i, j in pairwise(ends))
            for ends, decomposes in cuttings.items()
            if decomposes in model
        }
        for i, j in combinations(range(len(word) + 1), 2):
            assert (encoding.primes[i, j] in model) == (class_of[word[i:j]] in primes)


@settings(max_examples=settings().max_examples // 2)
@given(LANGUAGES | st.builds(frozenset.union, st.sampled_from(AMBIGUOUS), LANGUAGES))
@example(AMBIGUOUS[0])
@example(AMBIGUOUS[1])
def test_two_decompositions_are_found_just_if_there_are_two(encoding, words):
    expected = is_ambiguous(words)
    assert bool(encoding.solve(words, [encoding.twice])) == expected
    found = (encoding.solve(image, [encoding.twice_in_one_image]) for image in images(words))
    assert any(found) == expected


def test_the_premise_is_substitutability():
    language = UnknownLanguage(Formula(), "ab", BOUND)
    language.require_substitutable()
    seen = set()
    with Solver() as solver:
        solver.load(language.formula, "the premise")

        @given(st.frozensets(st.sampled_from(STRINGS), max_size=4))
        def agrees(words):
            admitted = solver.solve(pinned(language, words), [1], silent) is not None
            assert admitted == is_substitutable(words)
            seen.add(admitted)

        agrees()
    assert seen == {True, False}
