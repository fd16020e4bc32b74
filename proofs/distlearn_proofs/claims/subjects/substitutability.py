"""Which languages are substitutable."""

from distlearn import LetterCounts
from distlearn_proofs.claims.gloss import VIOLATION
from distlearn_proofs.claims.stating.checks import congruent, lemma, searched, substitutable, within
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import Given, grammar, listed, named, small_sets
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import ALL_GRAMMARS, DERIVED, TEMPTING, lecture
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.verdicts.verdict import Outcome

_EXAMPLES = lecture("examples of substitutable languages")
_PAPER = "Clark and Eyraud 2007"

_BOTH = "substitutable(L) and substitutable(M)"
_FINITE = FiniteLanguages("a", up_to=2)
_COUNTS = Given("the letter counts a = b, c = d", lambda _: LetterCounts.from_text("a = b, c = d"))

SUBJECT: Subject = Subject(
    "substitutability",
    "Substitutable languages",
    (
        Claim(
            "four-words-define-substitutability",
            "If lur, lvr and l′ur′ being words always makes l′vr′ one, then substrings that share "
            "a context are congruent.",
            lecture("substitutable languages"),
            lemma("shared-context"),
            Outcome.PROVED,
        ),
        Claim(
            "all-strings-are-substitutable",
            "Σ* is substitutable, for Σ = {a, b}.",
            _EXAMPLES,
            substitutable(named("all-strings"), 8),
        ),
        false(
            "a-plus-is-substitutable-with-the-empty-substring",
            "a⁺ is substitutable when u and v range over all of Σ*.",
            f"{_PAPER}, Definition 5 read literally; {_EXAMPLES}",
            substitutable(named("a-plus"), 8, empty=True),
            "a-plus-is-substitutable",
            VIOLATION,
        ),
        Claim(
            "a-plus-is-substitutable",
            "a⁺ is substitutable when u and v are non-empty.",
            f"{_EXAMPLES}; Clark 2013, Definition 2",
            substitutable(named("a-plus"), 8),
        ),
        Claim(
            "marked-palindromes-are-substitutable",
            "{w c wᴿ : w ∈ {a, b}*} is substitutable.",
            _EXAMPLES,
            substitutable(named("marked-palindromes"), 11),
        ),
        false(
            "ancbn-positive-is-substitutable",
            "{aⁿcbⁿ : n > 0} is substitutable.",
            f"{_PAPER}, section 6.1; Clark and Yoshinaka 2016; {_EXAMPLES}",
            substitutable(named("ancbn-positive"), 9),
            "ancbn-is-substitutable",
            VIOLATION,
        ),
        Claim(
            "ancbn-is-substitutable",
            "{aⁿcbⁿ : n ≥ 0} is substitutable.",
            f"Clark 2013; {lecture('primes')}",
            substitutable(named("ancbn"), 21),
        ),
        Claim(
            "two-equal-counts-are-substitutable",
            "The words with as many a as b, and as many c as d, are substitutable.",
            _EXAMPLES,
            substitutable(_COUNTS, 6),
        ),
        Claim(
            "one-word-is-substitutable",
            "Every language of one word is substitutable.",
            _PAPER,
            for_each(lambda word: substitutable(listed(word), 4), L=small_sets("ab", 4, 1)),
        ),
        Claim(
            "anbn-is-not-substitutable",
            "{aⁿbⁿ : n > 0} is not substitutable: a and aab both fit before b, and are not "
            "congruent.",
            _EXAMPLES,
            all_of(
                fails(substitutable(named("anbn"), 8)),
                within(listed("ab aabb"), named("anbn"), 4),
                fails(congruent(grammar("anbn"), "a", "aab", 8)),
            ),
        ),
        Claim(
            "a-or-aa-is-not-substitutable",
            "{a, aa} is not substitutable: its two words are not congruent.",
            _EXAMPLES,
            all_of(
                fails(substitutable(named("a-or-aa"), 4)),
                fails(congruent(grammar("a-or-aa"), "a", "aa", 4)),
            ),
        ),
        Claim(
            "the-empty-word-keeps-substitutability",
            "A substitutable language stays so when ε is added.",
            DERIVED,
            for_each(
                lambda words: substitutable(listed(f"ε {words}"), 3),
                L=small_sets("ab", 3, 2, substitutable=True),
            ),
        ),
        false(
            "union-keeps-substitutability",
            "The union of two substitutable languages is substitutable.",
            TEMPTING,
            searched(f"{_BOTH} implies substitutable(union(L, M))", _FINITE),
            "intersection-keeps-substitutability",
            f"In the union of $L and $M, {VIOLATION}",
        ),
        false(
            "concatenation-keeps-substitutability",
            "The concatenation of two substitutable languages is substitutable.",
            TEMPTING,
            searched(f"{_BOTH} implies substitutable(concatenation(L, M))", _FINITE),
            "intersection-keeps-substitutability",
            f"In $L·$M, {VIOLATION}",
        ),
        Claim(
            "intersection-keeps-substitutability",
            "The intersection of two substitutable languages is substitutable.",
            DERIVED,
            lemma("intersection"),
            Outcome.PROVED,
        ),
        Claim(
            "reversal-keeps-substitutability",
            "The reversal of a substitutable language is substitutable.",
            DERIVED,
            lemma("reversal"),
            Outcome.PROVED,
        ),
    ),
    (
        Cited(
            "The language with two equal counts is not context-free, so the learner cannot "
            "converge on it.",
            _PAPER,
            ALL_GRAMMARS,
        ),
    ),
)
