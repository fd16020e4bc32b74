"""Each step of the strong learner against brute force, and the exact edge of each limit."""

import random
from itertools import compress, product

import pytest

from distlearn import (
    Grammar,
    LimitError,
    WordList,
    congruence_of,
    learn,
    observed_congruence,
    shortlex,
)
from distlearn.learners.substitutable import strong
from distlearn.primes import partition, weights
from distlearn.primes.canonical import build_canonical
from distlearn.primes.factors import decompositions, prime_classes, shortest_factorisation
from distlearn.primes.neighbours import EDGE, neighbours
from distlearn.primes.observed import ObservedCongruence, least_contexts_in
from distlearn.primes.weights import letter_weights, weigh
from distlearn.settings import Settings
from distlearn.spec.strong import observed_classes, set_product
from distlearn.strategies import substitutable
from distlearn.words.word import context_order
from distlearn.work import Budget
from distlearn_properties import definitions

RNG = random.Random(1)
SAMPLES = [
    *({tuple(RNG.choices("abc", k=RNG.randint(1, 4))) for _ in range(3)} for _ in range(8)),
    {tuple(word) for word in ("ac", "bb", "baa")},  # aaa fits where c does, and where ba does
    {tuple(word) for word in ("c", "acb", "aacbb")},
    {tuple(word) for word in ("ab", "ba", "abab", "abba")},
]
PALINDROMES = ["c", "aca", "bcb"]


def refusal(call):
    with pytest.raises(LimitError) as caught:
        call()
    return caught.value.args


def least_context(word, sample):
    return min(definitions.contexts_of(word, sample), key=context_order)


def weights_of(alphabet, *equations):
    return letter_weights(alphabet, [tuple(map(tuple, each.split("="))) for each in equations])


def test_least_contexts_are_least():
    for sample in SAMPLES:
        expected = {u: least_context(u, sample) for u in definitions.substrings(sample)}
        assert least_contexts_in(sample) == expected


def test_the_classes_do_not_depend_on_how_the_pairs_are_batched(monkeypatch):
    for sample in SAMPLES[4:]:
        expected = observed_classes(sample)
        for batch, early in [(1, 0), (2048, 16)]:
            monkeypatch.setattr(partition, "_BATCH", batch)
            monkeypatch.setattr(partition, "_EARLY", early)
            assert set(map(frozenset, observed_congruence(sample).members.values())) == expected


def test_an_unseen_string_is_in_the_least_class_whose_least_context_takes_it():
    for sample in SAMPLES:
        congruence, weak = observed_congruence(sample), definitions.literal_grammar(sample)
        seen = definitions.substrings(sample)
        unseen = [word for word in definitions.strings_up_to("abc", 3)[1:] if word not in seen]
        for among in (None, congruence.names[:0:-1]):
            names = sorted(congruence.names if among is None else among, key=shortlex)
            contexts = [least_context(name, sample) for name in names]
            fits = iter(weak.accepts([each.wrap(w) for w in unseen for each in contexts]))
            expected = [[*compress(names, [next(fits) for _ in names]), None][0] for _ in unseen]
            assert congruence.classes_of([(), *unseen], among) == [None, *expected]


def test_candidates_are_the_substrings_of_one_weight_that_may_fit():
    for sample in SAMPLES:
        fitting = observed_congruence(sample)._fitting
        for u, context in least_contexts_in(sample).items():
            weight = fitting.weight(u)
            plain = [v for v in fitting.substrings if fitting.weight(v) == weight]
            expected = {fitting.plain(v) for v in plain if fitting.may_fit(context, v)}
            found = fitting.candidates(context.left, weight, context.right)
            assert sorted(fitting.plain(fitting.substrings[v]) for v in found) == sorted(expected)


def test_letters_of_one_class_have_one_plain_form():
    fitting = observed_congruence(["xb", "xa", "xcd", "xe"])._fitting
    assert fitting.plain(tuple("xabecd")) == tuple("xaaacd")


def test_neighbours_are_exactly_the_letters_that_occur_in_a_row():
    for text in ("S -> a b c | c b a a", "S -> A B\nA -> a A | B\nB -> b c | c", "S -> a S b | c"):
        grammar = Grammar.from_text(text)
        meet = neighbours(grammar.acyclic_form)
        padded = [EDGE + word + EDGE for word in definitions.language_up_to(grammar, 7)]
        rows = {word[at : at + n] for word in padded for at in range(len(word)) for n in (2, 3)}
        for row in product([*EDGE, *"abc"], "abc", "abc", [*EDGE, *"abc"]):
            assert meet(row[:2], row[2:]) == ({row[:3], row[1:]} <= rows)


def test_weights_are_reduced_and_satisfy_any_equations():
    rng = random.Random(0)
    for _ in range(60):
        sides = [tuple(rng.choices("abcde", k=rng.randint(1, 4))) for _ in range(6)]
        equations = list(zip(sides[:3], sides[3:], strict=True))
        found = letter_weights("abcde", equations)
        assert all(weigh(u, found) == weigh(v, found) for u, v in equations)
        assert all(0 not in each for each in found.values())


def test_an_equation_that_can_be_solved_sets_no_generator_to_the_identity(monkeypatch):
    assert weights_of("abc", "c=ab") == {"a": (1,), "b": (2,), "c": (1, 2)}
    assert weights_of("abc", "acaaa=abba") == {"a": (1,), "b": (2,), "c": (2, 2, -1, -1)}
    # The first equation can be solved only after the second.
    found = weights_of("abc", "ab=ba", "ccb=cca")
    assert found["a"] == found["b"] != ()
    assert weights_of("ab", "aaa=bb") == {"a": (), "b": ()}
    assert weights_of("ab", "baa=ab") == {"a": (), "b": (2,)}
    monkeypatch.setattr(weights, "_LONGEST", 3)
    assert weights_of("abc", "c=ab")["c"] == (1, 2)
    assert weights_of("abc", "aac=aaab")["c"] == (1, 2)
    assert weights_of("ab", "b=aaa") == {"a": (), "b": ()}


def test_a_budget_can_be_spent_to_the_last_step():
    budget = Budget(5, "the cause")
    budget.spend(2)
    budget.spend(3)
    assert refusal(lambda: budget.spend(1)) == ("the cause", 5, "max_size")


def test_each_limit_reaches_the_papers_construction():
    def limit(sample, **options):
        return refusal(lambda: learn(sample, "strong", literal=True, **options))

    cause = "the sample has too many substrings to try in each other's contexts"
    assert limit(PALINDROMES, max_size=20) == (cause, 20, "max_size")
    # A word of ten tokens has C(11, 3) splits.
    splits = limit(["abcdefghij"], max_size=164)
    assert splits == ("the sample has 165 splits of substrings", 164, "max_size")
    assert limit(PALINDROMES, max_length=2)[1:] == (2, "max_length")
    assert limit(["abc"], max_length=2)[1:] == (2, "max_length")


@pytest.mark.parametrize("literal", [False, True])
def test_branching_rules_are_counted_alike_with_and_without_the_shortcut(literal):
    assert len(learn(PALINDROMES, "strong", max_rules=2, literal=literal).rules) == 6
    rules = refusal(lambda: learn(PALINDROMES, "strong", max_rules=1, literal=literal))
    assert rules == ("the grammar has too many rules", 1, "max_rules")


def test_completion_takes_over_at_any_size_unless_the_paper_is_asked_for(monkeypatch):
    class PapersConstructionError(Exception):
        pass

    def papers(*_):
        raise PapersConstructionError

    monkeypatch.setattr(strong, "ObservedCongruence", papers)
    words = ["a" * n for n in range(1, 3)]
    with pytest.raises(PapersConstructionError):
        learn(words, "strong", literal=True)
    reports = []
    grammar = learn(["", *words], "strong", progress=lambda step, *_: reports.append(step))
    assert str(grammar) == "S -> | N<a>\nN<a> -> 'a' | N<a> N<a>"
    assert set(reports) == {
        "comparing contexts",
        "looking for a short grammar",
        "looking for primes",
    }


def test_the_decomposition_with_the_fewest_factors_comes_first():
    # ebx parts b from p and eb from ep, so {aebc, aepc} is both [aeb][c] and [a][e][bc].
    congruence, word = congruence_of(WordList(["aebcd", "aepcd", "ebx"])), tuple("aebc")
    found = decompositions(congruence, word)
    assert shortest_factorisation(congruence, word, prime_classes(congruence)) == found[0]
    assert [list(map("".join, way)) for way in found] == [["aeb", "c"], ["a", "e", "bc"]]


def test_a_word_is_outside_a_product_when_the_product_lacks_it():
    for sample in (["c", "acb", "dd"], ["ab", "cb", "ad", "b"], ["ab", "cb", "c"]):
        congruence = observed_congruence(sample)
        members = congruence.members
        pairs = product(members, repeat=2)
        for factors in [*pairs, *product(list(members)[:3], repeat=3)]:
            held = set_product([members[name] for name in factors])
            for name, words in members.items():
                expected = next((word for word in words if word not in held), None)
                assert congruence.outside(name, factors) == expected


def test_the_empty_word_is_not_lost():
    assert build_canonical(observed_congruence(["", "a"]), Settings()).lost == ()


def test_the_limit_on_size_reaches_the_classes_that_certify_a_completion(monkeypatch):
    monkeypatch.setattr(substitutable, "_TOKENS_IN_A_UNIT", 0.001)
    assert refusal(lambda: learn(["c", "acb"], "strong", max_size=99))[1:] == (99, "max_size")


def test_the_weak_grammar_is_asked_with_the_callers_limit_and_callback():
    steps = []
    settings = Settings(max_length=3, progress=lambda step, *_: steps.append(step))
    fitting = ObservedCongruence([("a",), ("a", "a")], settings)._fitting
    steps.clear()
    assert fitting.accepts([("a",) * 3]) == [True]
    assert set(steps) == {"parsing"}
    assert refusal(lambda: fitting.accepts([("a",) * 4]))[1:] == (3, "max_length")


def test_looking_for_products_costs_a_step_for_each_pair_of_primes(monkeypatch):
    congruence = observed_congruence(["abc"])
    monkeypatch.setattr(congruence._fitting, "candidates", lambda *_: [])
    monkeypatch.setattr(congruence._fitting, "budget", lambda: Budget(9, "the cause"))
    assert congruence.products([("a",), ("b",), ("c",)]) == []
    monkeypatch.setattr(congruence._fitting, "budget", lambda: Budget(8, "the cause"))
    assert refusal(lambda: congruence.products([("a",), ("b",), ("c",)]))[0] == "the cause"
