"""Classes, primes, decompositions and rules, against brute force and Clark (2013, section 5)."""

from itertools import compress, product

import pytest
from hypothesis import given

from distlearn import Grammar, InputError, LimitError, Predicate, WordList, learn, shortlex
from distlearn.automata.automaton import Automaton
from distlearn.context_free.naming import named_after
from distlearn.primes import (
    canonical_grammar,
    congruence_classes,
    congruence_of,
    is_correct,
    is_pleonastic,
    is_prime,
    is_valid,
    observed_congruence,
    prime_decomposition,
    prime_decompositions,
    primes,
)
from distlearn.spec.strong import observed_classes
from distlearn.words.word import context_order
from distlearn_properties import strategies
from distlearn_properties.definitions import (
    contexts_of,
    is_substitutable,
    literal_grammar,
    primes as brute,
    violations,
)

ANCBN = Grammar.from_text("S -> a S b | c")
TWO_WAYS = WordList(["abcd", "apcd", "bx"])


def least(words):
    return min(words, key=shortlex)


def spelt(classes):
    return ["".join(each.least) for each in classes]


def named(sequences):
    return {tuple(each.least for each in sequence) for sequence in sequences}


@given(strategies.samples(max_length=5))
def test_any_finite_language_has_the_brute_force_classes_primes_and_decompositions(words):
    congruence = congruence_of(WordList(words))
    classes = brute.congruence_classes(words)
    prime = brute.prime_classes(classes)
    assert [each.least for each in congruence_classes(congruence)] == sorted(
        map(least, classes), key=shortlex
    )
    assert {each.least for each in primes(congruence)} == set(map(least, prime))
    for each in classes:
        assert is_prime(congruence, max(each)) == (each in prime)
        expected = {tuple(map(least, way)) for way in brute.prime_decompositions(each, prime)}
        assert named(prime_decompositions(congruence, max(each))) == expected
    assert congruence.is_substitutable() == is_substitutable(words)


@given(strategies.samples(max_length=5, max_words=4))
def test_any_sample_shows_the_brute_force_classes_and_primes(sample):
    congruence = observed_congruence(sample)
    classes = observed_classes(sample)
    assert set(map(frozenset, congruence.members.values())) == classes
    prime = set(map(least, brute.prime_classes(classes)))
    assert {each.least for each in primes(congruence)} == prime

    triples = list(product(prime, prime, map(least, classes)))
    context = {head: min(contexts_of(head, sample), key=context_order) for head in prime}
    fits = literal_grammar(sample).accepts([context[n].wrap(m + q) for n, m, q in triples])
    assert set(congruence.products(sorted(prime))) == set(compress(triples, fits))


@given(strategies.finite_substitutable_languages())
def test_a_finite_substitutable_language_is_learned_as_defined(language):
    classes = brute.congruence_classes(language.members)
    prime = sorted(brute.prime_classes(classes), key=lambda each: shortlex(least(each)))
    name = dict(zip(prime, named_after(map(least, prime)), strict=True))
    exact, observed = congruence_of(language), observed_congruence(language.members)
    for congruence in (exact, observed):
        assert [each.least for each in primes(congruence)] == list(map(least, prime))
        for each in classes:
            (factors,) = brute.prime_decompositions(each, prime)
            assert named([prime_decomposition(congruence, max(each))]) == {(*map(least, factors),)}

    grammar = learn(language.members, "strong")
    assert grammar.to_text() == canonical_grammar(exact).grammar.to_text()
    valid = brute.valid_rules(prime)
    (start,) = brute.prime_decompositions(language.members, prime)
    assert set(grammar.rules) == {
        (grammar.starts[0], tuple(map(name.get, start))),
        *((name[each], word) for each in prime for word in each if len(word) == 1),
        *((name[head], tuple(map(name.get, body))) for head, body in valid),
    }
    assert all(is_valid(exact, least(head), [*map(least, body)]) for head, body in valid)


def test_ancbn_has_three_primes():
    congruence = congruence_of(ANCBN)
    assert spelt(primes(congruence)) == ["a", "b", "c"]
    assert spelt(prime_decomposition(congruence, "aacb")) == ["a", "c"]
    assert all(each.exact for each in congruence_classes(congruence))
    assert "aaacbbb" in primes(congruence)[2]
    assert "aacb" not in primes(congruence)[2]


@pytest.mark.parametrize(
    ("head", "body", "correct", "pleonastic"),
    [
        ("c", "acb", True, False),
        ("c", "aacbb", True, True),
        ("c", "ac", False, False),
        ("a", "acb", False, False),
        ("c", "acbb", False, True),
        ("c", "c", False, False),
        ("c", ["ac", "b"], False, False),
        ("c", "azb", False, False),
    ],
)
def test_correct_pleonastic_and_valid_rules(head, body, correct, pleonastic):
    assert is_correct(ANCBN, head, body) == correct
    assert is_pleonastic(ANCBN, body) == pleonastic
    assert is_valid(ANCBN, head, body) == (correct and not pleonastic)


def test_a_language_need_not_be_prime():
    language = WordList(["ab"])
    assert spelt(congruence_classes(language)) == ["a", "b", "ab"]
    assert all(each.exact for each in primes(language))
    assert spelt(prime_decomposition(language, "ab")) == ["a", "b"]


@pytest.mark.parametrize("word", ["", "ba", "z"])
@pytest.mark.parametrize("source", [WordList(["ab"]), observed_congruence(["ab"])])
def test_the_unit_and_the_zero_are_not_prime_and_do_not_decompose(source, word):
    assert not is_prime(source, word)
    assert prime_decompositions(source, word) == ()
    with pytest.raises(InputError, match="no prime decomposition"):
        prime_decomposition(source, word)


def test_a_class_has_two_decompositions_without_substitutability():
    assert list(map(spelt, prime_decompositions(TWO_WAYS, "apc"))) == [["a", "bc"], ["ab", "c"]]
    with pytest.raises(InputError, match=r"both \[a\] \[b c\] and \[a b\] \[c\]"):
        prime_decomposition(TWO_WAYS, "abc")
    with pytest.raises(InputError, match="not substitutable"):
        canonical_grammar(TWO_WAYS)


def test_negation_is_congruent_to_a_formula_and_a_connective():
    logic = Grammar.from_text("S -> a | b | (¬S) | (S∨S)")
    assert spelt(prime_decomposition(logic, "a∨")) == ["¬"]


def test_a_letter_that_is_congruent_to_the_empty_string_is_a_prime():
    language = Automaton(0, [(0, "a", 0), (0, "b", 1), (1, "a", 1)], [1])
    result = canonical_grammar(language)
    assert result.exact
    assert result.primes == (("a",), ("b",))
    assert list(result.grammar.words(5)) == list(language.words(5))


def test_infinite_classes_are_multiplied_exactly():
    # The class la⁺r is [l]·[a]·[r], but one other word, however long, makes it prime.
    text = "S -> l A r\nA -> a A | a"
    assert spelt(prime_decomposition(Grammar.from_text(text), "laaar")) == ["l", "a", "r"]
    assert is_prime(Grammar.from_text(f"{text}\nS -> {'x ' * 30}"), "lar")
    even = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
    assert spelt(prime_decomposition(even, "aaaa")) == ["a", "a"]


@given(strategies.grammars(max_nonterminals=2, max_rules=4, max_body=2))
def test_a_prime_of_a_regular_language_has_a_word_outside_each_product(grammar):
    congruence = congruence_of(grammar, up_to=0)
    strings = [word for size in range(1, 7) for word in product("ab", repeat=size)]
    name = dict(zip(strings, congruence.classes_of(strings), strict=True))
    for whole in [each for each in congruence.names if 1 < len(each) < 4]:
        factors = (name[whole[:1]], name[whole[1:]])
        outside = (
            w
            for w in strings
            if name[w] == whole
            and all((name[w[:i]], name[w[i:]]) != factors for i in range(1, len(w)))
        )
        found = congruence.outside(whole, factors)
        assert next(outside, None) == (found if found in name else None)


def test_the_published_language_with_infinitely_many_primes_is_not_substitutable():
    published = Grammar.from_text("S -> X b | Y d\nX -> c X a | c b a\nY -> c Y e | c d e")
    found = {(u, v) for u, v, _, _ in violations(list(published.words(8)), window=8)}
    assert (("b",), tuple("cba")) in found
    mended = Grammar.from_text("S -> X f | Y g\nX -> c X a | b\nY -> c Y e | d")
    assert is_substitutable(list(mended.words(8)), window=8)


def test_a_predicate_is_observed_in_a_window():
    equal = Predicate(lambda word: word.count("a") == word.count("b"), "ab")
    assert spelt(primes(congruence_of(equal, up_to=4))) == ["a", "b", "ab"]
    with pytest.raises(InputError, match="up_to"):
        primes(equal)


def test_a_grammar_that_proves_not_to_be_substitutable_is_refused():
    with pytest.raises(InputError, match="not substitutable"):
        primes(Grammar.from_text("S -> a S b | a b"))


def test_a_bare_list_could_be_a_language_or_a_sample():
    with pytest.raises(InputError, match="WordList"):
        primes(["c", "acb"])


def test_too_many_classes_are_refused():
    with pytest.raises(LimitError, match="max_size"):
        congruence_of(WordList(["abcdefgh"]), max_size=1000)
