"""Grammars, contexts and the syntactic congruence."""

from itertools import product

from distlearn import (
    Automaton,
    Context,
    Predicate,
    SubstitutionGraph,
    Word,
    WordList,
    chomsky_normal_form,
)
from distlearn_proofs.claims.stating.checks import congruent, equals, lemma, same
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.families import at_all_exponents
from distlearn_proofs.claims.stating.given import (
    Given,
    defined,
    grammar,
    listed,
    rules,
    sample,
    split,
)
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each, instances
from distlearn_proofs.claims.stating.sources import lecture
from distlearn_proofs.claims.stating.witnesses import accepts_just, apart
from distlearn_proofs.verdicts.verdict import Outcome

_GRAMMARS, _CONGRUENCE = lecture("grammars"), lecture("the syntactic congruence")
_FOUR = "bcb baab cb aab"
_EVEN_A = Given(
    "the automaton that counts a modulo 2",
    lambda _: Automaton(0, [(n, t, (n + t.count("a")) % 2) for n in (0, 1) for t in "ab"], [0]),
)


def _related_to_c(connective: str) -> Given[Predicate]:
    """The non-empty v for which some short context has `lcr ∈ L`, the connective, `lvr ∈ L`."""
    language = WordList(split(_FOUR))
    contexts = [Context(*sides) for sides in product(split("ε a b c"), repeat=2)]

    def is_related(v: Word) -> bool:
        pairs = (language.accepts([each.wrap(("c",)), each.wrap(v)]) for each in contexts)
        return bool(v) and any(x == y if connective == "iff" else x and y for x, y in pairs)

    text = f"the v with lcr ∈ {listed(_FOUR).text} {connective} lvr ∈ it, for some |l|, |r| ≤ 1"
    return Given(text, lambda _: Predicate(is_related, "abc"))


_WITH_C = sample(_FOUR).then(
    "the component of c in the substitution graph",
    lambda words: WordList(SubstitutionGraph(words).class_of("c")),
)

SUBJECT: Subject = Subject(
    "contexts",
    "Grammars, contexts and congruence",
    (
        Claim(
            "two-rules-generate-anbn",
            "S → aSb | ab generates {aⁿbⁿ : n > 0}.",
            _GRAMMARS,
            at_all_exponents(rules("S -> a S b | a b"), *accepts_just("□", "a^(n+1) b^(n+1)")),
        ),
        Claim(
            "a-regular-grammar-counts-parity",
            "Q₀ → bQ₀ | aQ₁ | ε with Q₁ → bQ₁ | aQ₀ generates the words with evenly many a.",
            _GRAMMARS,
            same(rules("P -> b P | a Q | ε; Q -> b Q | a P"), _EVEN_A, 9),
        ),
        Claim(
            "grammars-have-a-binary-normal-form",
            "Rules A → BC and A → a suffice for any context-free language without ε.",
            _GRAMMARS,
            for_each(
                lambda name: same(
                    grammar(name).then("chomsky_normal_form", chomsky_normal_form), defined(name), 7
                ),
                L="anbn marked-palindromes equal-counts unequal-runs",
            ),
        ),
        Claim(
            "ab-has-one-context-in-aabb",
            "In the word aabb, the context of ab is (a, b).",
            lecture("contexts"),
            equals(
                sample("aabb").then(
                    "the contexts of ab in the words",
                    lambda words: ", ".join(map(str, SubstitutionGraph(words).contexts_of("ab"))),
                ),
                "a □ b",
            ),
        ),
        Claim(
            "congruence-is-sharing-every-context",
            "In {bcb, baab, cb, aab}, c is congruent to aa, and bcb to baab but not to cb.",
            _CONGRUENCE,
            all_of(
                congruent(listed(_FOUR), "c", "aa", 5),
                congruent(listed(_FOUR), "bcb", "baab", 5),
                fails(congruent(listed(_FOUR), "bcb", "cb", 5)),
            ),
        ),
        false(
            "agreeing-on-a-context-is-sharing-one",
            "Two strings share a context just if, for some (l, r), lur is a word iff lvr is.",
            lecture("weak substitutability") + ", where iff is a slip for and",
            same(_related_to_c("iff"), _WITH_C, 3),
            "fitting-one-context-is-sharing-it",
            "In {bcb, baab, cb, aab}, some context rejects both c and $word, and none accepts "
            "both.",
        ),
        Claim(
            "fitting-one-context-is-sharing-it",
            "Two strings share a context just if, for some (l, r), both lur and lvr are words.",
            "Clark and Eyraud 2007, Definition 4",
            instances(same(_related_to_c("and"), _WITH_C, 3)),
        ),
        Claim(
            "classes-multiply",
            "In any language, [u][v] ⊆ [uv].",
            lecture("the learner's ideas"),
            lemma("class-product"),
            Outcome.PROVED,
        ),
        Claim(
            "ancbn-has-ever-more-classes",
            "In {aⁿcbⁿ : n ≥ 0}, which is not regular, no two powers of a are congruent.",
            lecture("congruence classes"),
            at_all_exponents(grammar("ancbn"), *apart("a^i", "a^(i+j+1)", "□ c b^i")),
        ),
    ),
    (
        Cited(
            "A language is regular just if it has finitely many congruence classes.",
            lecture("congruence classes"),
            "No window shows that a set of classes is infinite.",
        ),
    ),
)
