"""The exact classes of self-embedding grammars, against the definitions on a window."""

from itertools import combinations, product

import pytest

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Settings,
    characteristic_sample,
    isomorphism,
    shortlex,
)
from distlearn.catalogue import find_target
from distlearn.certificates.reduction_system import ReductionSystem
from distlearn.primes import (
    canonical_grammar,
    congruence_classes,
    congruence_of,
    prime_decomposition,
    primes,
    repaired_sample,
)
from distlearn.primes.proving import exact_primes
from distlearn.spec import strong

ANCBN = Grammar.from_text("S -> a S b | c")
TARGETS = {
    "ancbn": (ANCBN, 11),
    "equal counts": (find_target("equal-counts").grammar, 8),
    "two cores": (Grammar.from_text("S -> a S b | c d | d c c"), 11),
    "loops and ε": (Grammar.from_text("S -> S S | a S | b S | ε"), 5),
}


def spelt(classes):
    return ["".join(each.least) for each in classes]


def brute_classes(grammar, window, longest):
    """Each short substring's class, by its name: those that fit its context in the window."""
    context = {}
    for word in grammar.words(window):
        for start, end in combinations(range(len(word) + 1), 2):
            context.setdefault(word[start:end], (word[:start], word[end:]))
    short = sorted((u for u in context if len(u) <= longest), key=shortlex)
    name_of, names = {}, []
    for u in short:
        fits = grammar.accepts([context[v][0] + u + context[v][1] for v in names])
        name_of[u] = names[fits.index(True)] if any(fits) else u
        names += [u] * (name_of[u] == u)
    return name_of


@pytest.mark.parametrize("name", TARGETS)
def test_classes_and_products_follow_the_definitions(name):
    grammar, window = TARGETS[name]
    congruence, name_of = congruence_of(grammar), brute_classes(grammar, window, 4)
    assert congruence.exact
    strings = [word for size in range(1, 5) for word in product(grammar.alphabet, repeat=size)]
    assert congruence.classes_of(strings) == list(map(name_of.get, strings))
    names = list(dict.fromkeys(name_of.values()))
    assert [each.least for each in congruence_classes(congruence, up_to=4)] == names
    for whole, pair in product(names, product(names[:6], repeat=2)):
        outside = (
            word
            for word in name_of
            if name_of[word] == whole
            and all((name_of[word[:i]], name_of[word[i:]]) != pair for i in range(1, len(word)))
        )
        found = congruence.outside(whole, pair)
        assert next(outside, None) == (found if found in name_of else None)


@pytest.mark.parametrize("name", ["ancbn", "two cores", "loops and ε"])
def test_the_specification_finds_the_canonical_grammar_from_the_repaired_sample(name):
    grammar, _ = TARGETS[name]
    exact = canonical_grammar(grammar)
    assert exact.exact
    assert isomorphism(strong.build(set(repaired_sample(grammar))), exact.grammar)


def test_a_prime_that_only_a_deep_derivation_shows():
    # z ≡ qr shows only where A and B are each expanded twice.
    text = "S -> l S w | A B | p m z n s\nA -> a | p C\nC -> c | m q\nB -> b | D s\nD -> d | r n"
    assert "N<z> -> 'z' | N<q> N<r>" in canonical_grammar(Grammar.from_text(text)).grammar.to_text()


def test_a_symbol_that_is_a_product_is_dropped():
    letters = {letter: (letter,) for letter in "abc"}
    system = ReductionSystem({("c", "b"): "T", ("a", "T"): "c"}, (("c",),), letters)
    found = exact_primes(ANCBN, system, Settings())
    assert sorted(prime.least for prime in found.primes.values()) == [("a",), ("b",), ("c",)]
    assert list(map(len, found.system.rules)) == [3]
    assert exact_primes(Grammar.from_text("S -> b S a | c"), system, Settings()) is None


def test_a_long_word_has_its_class():
    assert spelt(prime_decomposition(ANCBN, "a" * 32 + "c" + "b" * 30)) == ["a", "a", "c"]
    assert congruence_of(ANCBN).classes_of([tuple("ab"), tuple("cc"), ("z",), ()]) == [None] * 4


def test_infinitely_many_classes_are_listed_in_part():
    assert spelt(congruence_classes(ANCBN)) == ["a", "b", "c", "ac", "cb"]
    assert spelt(congruence_classes(ANCBN, up_to=2)) == ["a", "b", "c", "aa", "ac", "bb", "cb"]
    with pytest.raises(LimitError, match="too many classes"):
        congruence_classes(find_target("marked-palindromes").grammar, up_to=40, max_size=5000)


def test_no_sample_is_offered_for_primes_that_do_not_end():
    # b ≡ aa, so the class of abⁿ also holds bⁿa, and no prefix of one is congruent to the other's.
    mirror = Grammar.from_text("S -> a S x | b S x x | c")
    for ask in (primes, lambda grammar: characteristic_sample(grammar, "strong")):
        with pytest.raises(InputError, match="infinitely many primes"):
            ask(mirror)


def test_without_a_proof_the_classes_are_observed(monkeypatch):
    monkeypatch.setattr("distlearn.cancellative.decide", lambda *_, **__: None)
    assert spelt(found := primes(ANCBN)) == ["a", "b", "c"]
    assert not any(each.exact for each in found)
    with pytest.raises(InputError, match="not substitutable"):
        primes(Grammar.from_text("S -> a S b | a b"))
    with pytest.raises(InputError, match="not settled after 2 rounds"):
        repaired_sample(find_target("infinitely-many-primes").grammar, rounds=2)
