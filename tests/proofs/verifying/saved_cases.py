"""Small saved verdicts of every check, true and false. The languages are model-written."""

import json
from functools import cache

import distlearn_proofs as proofs
from distlearn import Automaton, LetterCounts, WordList
from distlearn.catalogue import find_target
from distlearn.files.languages import parse_language
from distlearn.work import Budget
from distlearn_proofs.checks.grammars.ambiguity.tables import reachable_pairs
from distlearn_proofs.verdicts.proposition import Proposition, held
from distlearn_proofs.verdicts.verdict import SavedEvidence


def language(text):
    return parse_language(text.replace("; ", "\n"))


def grammar(text):
    return json.loads(language(text).to_json())


def rules(text):
    return grammar(text)["rules"]


def words(text):
    return [list(word.strip("ε")) for word in text.split()]


def named(name):
    return find_target(name).language


def by_hand(outcome, check, operands, evidence, **options):
    """A verdict that no check gave. An operand is a language, or JSON."""
    operands = {
        name: each if isinstance(each, str | list | dict | None) else held(each)
        for name, each in operands.items()
    }
    given = {"certificate" if outcome == "proved" else "witness": SavedEvidence(evidence)}
    claim = Proposition(check, operands, options)
    return proofs.Verdict(outcome, method="hand", claim=claim, **given)


ANCBN, POSITIVE = language("S -> a S b | c"), language("S -> a S b | a c b")
DYCK, AMBIGUOUS_DYCK = language("S -> a S b S | ε"), language("S -> S S | a S b | ε")
PALINDROMES = language("S -> a S a | b S b | ε")
EVEN = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
TWO_WAYS = WordList(["abcd", "apcd", "bx"])
SHARED_CONTEXT = language("S -> A c | b c; A -> a")
TWINS = "automaton; start 0; accept 0 [1/2]; accept 1 [{}]; 0 a 1 [1/2]; 1 a 0 [{}]"
ALIKE, UNLIKE = language(TWINS.format("1/2", "1/2")), language(TWINS.format("1/8", "7/8"))
SUBSTITUTABLE = proofs.check_substitutable

FALSE = {
    "substitutable": lambda: SUBSTITUTABLE(POSITIVE, 5),
    "substitutable k,l": lambda: SUBSTITUTABLE(WordList(["aa", "aaa"]), 5, k=1),
    "substitutable local": lambda: SUBSTITUTABLE(ANCBN, 7, scope="local", k=1, l=0),
    "substitutable local-context": lambda: SUBSTITUTABLE(ANCBN, 7, scope="local-context", k=1),
    "substitutable empty": lambda: SUBSTITUTABLE(named("a-plus"), 5, empty=True),
    "substitutable counts": lambda: SUBSTITUTABLE(LetterCounts.from_text("a <= 2"), 5),
    "substitutable tuples": lambda: SUBSTITUTABLE(named("marked-palindromes"), 5, dimension=2),
    "substitutable trees": lambda: SUBSTITUTABLE(named("tree-true"), 4),
    "equivalent": lambda: proofs.check_equivalent(POSITIVE, ANCBN, 5),
    "included": lambda: proofs.check_included(ANCBN, POSITIVE, 5),
    "included trees": lambda: proofs.check_included(named("tree-ancbn"), named("tree-anbn"), 5),
    "congruent": lambda: proofs.check_congruent(POSITIVE, "c", "acb", 5),
    "congruential": lambda: proofs.check_congruential(PALINDROMES, 5),
    "unambiguous": lambda: proofs.check_unambiguous(language("S -> S S | a; U -> a | a U"), 5),
    "nts": lambda: proofs.check_nts(language("S -> a S b | a b | b"), 5),
    "context-deterministic": lambda: proofs.check_context_deterministic(SHARED_CONTEXT, 5),
    "finite-context": lambda: proofs.check_finite_context(SHARED_CONTEXT, 5),
    "finite-context stray": lambda: proofs.check_finite_context(
        language("S -> A c | b c | d S; A -> a"), 5
    ),
    "finite-kernel": lambda: proofs.check_finite_kernel(
        language("S -> A c | a e | b f; A -> a | b"), 5
    ),
    "finite-kernel stray": lambda: proofs.check_finite_kernel(SHARED_CONTEXT, 5, strong=True),
    "regular": lambda: proofs.check_regular(ANCBN, 5, states=2),
    "regular pumping": lambda: proofs.check_regular(ANCBN, 5, states=20),
    "regular balance": lambda: proofs.check_regular(LetterCounts.from_text("a = b"), 5, states=20),
    "reversible": lambda: proofs.check_reversible(WordList(["a", "aa"]), 4, k=1),
    "locally-testable": lambda: proofs.check_locally_testable(EVEN, 5, k=2),
    "locally-testable full": lambda: proofs.check_locally_testable(EVEN, 5, k=2, full=True),
    "smallest": lambda: proofs.check_smallest(EVEN, [("", True), ("aa", True)], engine="enumerate"),
    "reversible-grammar": lambda: proofs.check_reversible_grammar(
        language("S -> A c | B c; A -> a; B -> b")
    ),
    "very-simple-grammar": lambda: proofs.check_very_simple_grammar(language("S -> a S | a")),
    "very-simple": lambda: proofs.check_very_simple(language("S -> a S a | c"), 5),
    "unique-primes": lambda: proofs.check_unique_primes(TWO_WAYS, 5),
    "converges": lambda: proofs.check_converges(POSITIVE, 5),
    "converges given": lambda: proofs.check_converges(
        ANCBN, 5, "kl-substitutable", sample=["c", "acb"], k=1, l=1
    ),
    "smallest-sample": lambda: proofs.smallest_characteristic_sample(POSITIVE, 5),
    "consistent barren": lambda: proofs.check_consistent(
        language("S -> 'a' [0.5] | A [0.5]; A -> A 'a' [1]")
    ),
    "distinguishable": lambda: proofs.check_distinguishable(ALIKE, "1/4"),
}

FALSE_BY_A_SOLVER = {
    "lemmas": lambda: proofs.check_lemma("union"),
    "consistent growth": lambda: proofs.check_consistent(language("S -> S S [0.75] | 'a' [0.25]")),
    "unique-primes-in-universe": lambda: proofs.check_unique_primes_in_universe(
        "abc", 3, substitutable=False
    ),
    "substitutable graphs": lambda: SUBSTITUTABLE(named("apollonian"), 12),
}

TRUE = {
    "substitutable": lambda: SUBSTITUTABLE(ANCBN, 5),
    "substitutable regular": lambda: SUBSTITUTABLE(named("one-b"), 5),
    "substitutable k,l": lambda: SUBSTITUTABLE(named("anbn"), 8, k=1, l=1),
    "substitutable local": lambda: SUBSTITUTABLE(named("ab-plus"), 5, scope="local", k=1, l=1),
    "equivalent": lambda: proofs.check_equivalent(DYCK, AMBIGUOUS_DYCK, 5),
    "equivalent regular": lambda: proofs.check_equivalent(EVEN, language("S -> a a S | ε"), 5),
    "included": lambda: proofs.check_included(POSITIVE, ANCBN, 5),
    "included lemmas": lambda: proofs.check_included(AMBIGUOUS_DYCK, DYCK, 5),
    "included regular": lambda: proofs.check_included(DYCK, language("S -> a S | b S | ε"), 5),
    "congruent": lambda: proofs.check_congruent(ANCBN, "c", "acb", 5),
    "congruential": lambda: proofs.check_congruential(ANCBN, 5),
    "unambiguous": lambda: proofs.check_unambiguous(DYCK, 5),
    "unambiguous palindromes": lambda: proofs.check_unambiguous(PALINDROMES, 5),
    "unambiguous noncanonical": lambda: by_hand(
        "proved",
        "unambiguous",
        {"grammar": ANCBN},
        reachable_pairs(ANCBN, Budget(10_000), depth=1).to_data(),
    ),
    "nts": lambda: proofs.check_nts(ANCBN, 5),
    "context-deterministic": lambda: proofs.check_context_deterministic(ANCBN, 5),
    "finite-context": lambda: proofs.check_finite_context(ANCBN, 5),
    "finite-kernel": lambda: proofs.check_finite_kernel(ANCBN, 5),
    "congruent regular": lambda: proofs.check_congruent(EVEN, "aa", "", 5),
    "congruent reduction": lambda: proofs.check_congruent(
        language("S -> a S b | A; A -> c"), "c", "acb", 5
    ),
    "congruent inclusions": lambda: proofs.check_congruent(
        language("S -> a S | a S b | c | d"), "ac", "ad", 5
    ),
    "finite-context weak": lambda: proofs.check_finite_context(SHARED_CONTEXT, 5, strong=False),
    "regular": lambda: proofs.check_regular(EVEN, 5, states=2),
    "regular guessed": lambda: proofs.check_regular(language("S -> S S | a"), 5, states=2),
    "locally-testable full": lambda: proofs.check_locally_testable(
        named("a-plus"), 5, k=1, full=True
    ),
    "substitutable equations": lambda: SUBSTITUTABLE(LetterCounts.from_text("a = b"), 5),
    "smallest": lambda: proofs.check_smallest(
        EVEN, [("", True), ("a", False), ("aa", True)], engine="enumerate"
    ),
    "reversible": lambda: proofs.check_reversible(EVEN, 4, k=1),
    "locally-testable": lambda: proofs.check_locally_testable(named("ab-plus"), 5, k=2),
    "reversible-grammar": lambda: proofs.check_reversible_grammar(ANCBN),
    "very-simple-grammar": lambda: proofs.check_very_simple_grammar(language("S -> a S | b")),
    "very-simple": lambda: proofs.check_very_simple(ANCBN, 5),
    "very-simple rules": lambda: proofs.check_very_simple(language("S -> a S | b"), 5),
    "unique-primes": lambda: proofs.check_unique_primes(ANCBN, 5),
    "converges": lambda: proofs.check_converges(ANCBN, 5),
    "converges strong": lambda: proofs.check_converges(ANCBN, 5, "strong"),
    "consistent": lambda: by_hand(
        "proved",
        "consistent",
        {"model": language("S -> 'a' S [0.5] | 'b' [0.5]")},
        {"kind": "weights", "weights": {"S": "1"}, "lengths": {"S": "2"}, "expected_length": "2"},
    ),
    "distinguishable": lambda: proofs.check_distinguishable(UNLIKE, "1/4"),
}


@cache
def text_of(name, is_true=False):
    return (TRUE if is_true else FALSE | FALSE_BY_A_SOLVER)[name]().to_json()


def saved(name, is_true=False):
    """A fresh copy of the JSON, which a test may damage."""
    return json.loads(text_of(name, is_true))
