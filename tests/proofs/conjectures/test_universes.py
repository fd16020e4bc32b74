"""Each universe has each of its members once."""

from collections import Counter
from itertools import combinations, permutations, product

import pytest

from distlearn import Grammar, InputError, Nonterminal, Rule, trim
from distlearn.progress import silent
from distlearn_proofs import Automata, FiniteLanguages, Grammars


def members(universe, count=1):
    return [case.members for case in universe.cases(count, 0, silent)]


@pytest.mark.parametrize(
    ("alphabet", "published"),
    [
        ("a", [2, 4, 12, 30, 78]),
        ("ab", [2, 24]),
        pytest.param("ab", [2, 24, 1028], marks=pytest.mark.deep),
    ],
)
def test_regular_languages_are_as_many_as_published(alphabet, published):
    """OEIS A059412 and A129622, after Domaratzki, Kisman and Shallit (2002), count a dead state."""
    found = [each for [each] in members(Automata(alphabet, states=len(published)))]
    assert len(set(found)) == len(found)

    def complete_size(automaton):
        is_partial = len(automaton.arcs) < len(automaton.moves) * len(alphabet)
        return len(automaton.moves) + (is_partial and bool(automaton.accepting))

    sizes = Counter(map(complete_size, found))
    assert [sizes[n + 1] for n in range(len(published))] == published


def test_without_the_empty_word_just_those_languages_are_left_out():
    everything = members(Automata("ab", states=2))
    kept = [each for each in everything if () not in each[0]]
    assert members(Automata("ab", states=2, empty_word=False)) == kept


def renamings(grammar):
    start, others = Nonterminal("S"), [Nonterminal(name) for name in "ABC"]
    names = (
        {start: start, **dict(zip(others, each, strict=True))} for each in permutations(others)
    )
    return frozenset(
        frozenset((name[head], tuple(name.get(s, s) for s in body)) for head, body in grammar.rules)
        for name in names
    )


def all_grammars(alphabet, size, shortest):
    heads = [Nonterminal(name) for name in "SABC"[: (size + 1) // 2]]
    for count in range(size + 1):
        for lengths in product(range(shortest, size), repeat=count):
            if sum(lengths) + count == size and list(lengths) == sorted(lengths):
                groups = [
                    combinations(product(heads, product([*alphabet, *heads], repeat=n)), many)
                    for n, many in Counter(lengths).items()
                ]
                for chosen in product(*groups):
                    rules = [Rule(*rule) for group in chosen for rule in group]
                    grammar = Grammar([Nonterminal("S")], rules)
                    if len(trim(grammar).rules) == count:
                        yield grammar


@pytest.mark.parametrize(
    ("alphabet", "size", "empty_word"),
    [
        *(("ab", size, True) for size in range(5)),
        ("ab", 4, False),
        pytest.param("ab", 6, True, marks=pytest.mark.deep),
        pytest.param("a", 7, True, marks=pytest.mark.deep),
    ],
)
def test_grammars_are_those_of_brute_force_modulo_renaming(alphabet, size, empty_word):
    universe = Grammars(alphabet, size=size, empty_word=empty_word)
    found = [renamings(universe.language(each)) for each in universe.of_size(size)]
    assert len(set(found)) == len(found)
    assert set(found) == set(map(renamings, all_grammars(alphabet, size, 1 - empty_word)))


@pytest.mark.parametrize(("empty_word", "words"), [(True, 3), (False, 2)])
def test_finite_languages_come_by_longest_word_and_then_by_number_of_words(empty_word, words):
    universe = FiniteLanguages("a", up_to=2, empty_word=empty_word)
    pairs = members(universe, 2)
    assert len(set(pairs)) == len(pairs) == 4**words == universe.total(2, 0)
    sizes = [(max(map(len, one + two), default=0), len(one + two)) for one, two in pairs]
    assert sizes == sorted(sizes)


def test_pairs_come_by_the_larger_and_then_by_the_sum():
    universe = Automata("a", states=3)
    pairs, singles = members(universe, 2), [each for [each] in members(universe)]
    assert Counter(pairs) == Counter(product(singles, repeat=2))
    sizes = [[len(each.moves) for each in pair] for pair in pairs]
    assert sizes == sorted(sizes, key=lambda pair: (max(pair), sum(pair)))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: FiniteLanguages("", up_to=1), "at least one token"),
        (lambda: FiniteLanguages("ab", up_to=10**9), "at most 8"),
        (lambda: FiniteLanguages("ab", up_to=-1), "negative"),
        (lambda: FiniteLanguages("ab", up_to=3, look_to=2), "own words"),
        (lambda: Automata("ab", states=0), "from 1 to 16"),
        (lambda: Automata("ab", states="3"), "whole number"),
        (lambda: Grammars("ab", size=99), "at most 16"),
        (lambda: Grammars("ab", up_to=40), "at most 15"),
    ],
)
def test_a_bad_universe_is_refused(make, message):
    with pytest.raises(InputError, match=message):
        make()
