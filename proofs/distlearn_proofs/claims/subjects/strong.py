"""The canonical grammar and its learner (Clark 2013)."""

from distlearn import Grammar, Language, Word, WordList, canonical_grammar, observed_congruence
from distlearn.context_free.characteristic import least_yields
from distlearn.primes import primes
from distlearn_proofs.checks.grammars.congruence.check import check_congruent
from distlearn_proofs.claims.stating.checks import equals, isomorphic, same, within
from distlearn_proofs.claims.stating.claim import Claim, Subject, false
from distlearn_proofs.claims.stating.given import (
    Given,
    grammar,
    listed,
    named,
    rules,
    sample,
    small_sets,
    split,
    window,
)
from distlearn_proofs.claims.stating.learning import converges, learned, learned_grammar
from distlearn_proofs.claims.stating.logic import all_of, for_each
from distlearn_proofs.claims.stating.sources import DERIVED, TEMPTING, lecture
from distlearn_proofs.claims.subjects.substitution_graph import PALINDROMES

_PAPER, _CANONICAL = "Clark 2013", lecture("the canonical grammar")
_REGULAR = "one-word a-plus ab-plus two-loops seventeen-primes"
_CONTEXT_FREE = "ancbn marked-palindromes equal-counts"
_EQUAL, _LOGIC = "ab ba abab abba baba bbaa", "a b c (a∧b) (a∨b) (a⇒c) (a⇔c) (¬a)"


def _canonical(language: Given[Language]) -> Given[Grammar]:
    return language.then("the canonical grammar", lambda it: canonical_grammar(it).grammar)


def _strong(words: str) -> Given[Grammar]:
    return learned_grammar(learned(words, "strong"))


def _has_few_rules(canonical: Grammar) -> bool:
    branching = [
        rule for rule in canonical.rules if rule.body[1:] and rule.head not in canonical.starts
    ]
    return len(branching) == len({(rule.head, rule.body[0]) for rule in branching})


def _without_the_unit(language: Grammar) -> Grammar:
    """The canonical grammar when a class that is congruent to ε is the unit, and so no prime."""
    canonical = canonical_grammar(language).grammar
    units = {
        head
        for head, least in least_yields(canonical).items()
        if check_congruent(language, least, "", 4)
    }
    return Grammar(
        canonical.starts,
        [rule for rule in canonical.rules if units.isdisjoint((rule.head, *rule.body))],
    )


def _unmended(words: list[Word]) -> Grammar:
    """The published construction alone, where `learn` adds a start rule for each word lost."""
    found = canonical_grammar(observed_congruence(words))
    starts, every = found.grammar.starts, found.grammar.rules
    published = next(rule for rule in every if rule.head in starts)
    return Grammar(starts, [rule for rule in every if rule == published or rule.head not in starts])


SUBJECT: Subject = Subject(
    "strong",
    "The canonical grammar and the strong learner",
    (
        Claim(
            "valid-rules-are-finitely-many",
            "A prime has at most one valid rule for each first symbol, so finitely many primes "
            "have finitely many.",
            f"{_PAPER}, Lemma 15; {_CANONICAL}",
            for_each(
                lambda name: equals(
                    _canonical(grammar(name)).then(
                        "one rule for each head and first symbol", _has_few_rules
                    ),
                    True,
                ),
                L=f"{_REGULAR} {_CONTEXT_FREE}",
            ),
        ),
        false(
            "the-canonical-grammar-needs-no-unit",
            "With [ε] never a prime, the canonical grammar generates any substitutable language "
            "that lacks ε and has finitely many primes.",
            f"{_PAPER}, Proposition 20; {_CANONICAL}. Their definitions miss that a letter can be "
            "congruent to ε",
            same(
                grammar("one-b").then(
                    "the canonical grammar less the class [ε]", _without_the_unit
                ),
                named("one-b"),
                4,
            ),
            "the-canonical-grammar-generates-its-language",
            "In a*ba*, a is congruent to ε, and the grammar misses $word.",
        ),
        Claim(
            "the-canonical-grammar-generates-its-language",
            "With classes of non-empty strings only, the canonical grammar generates its language.",
            f"{_PAPER}, Proposition 20, mended here; {_CANONICAL}",
            for_each(
                lambda name: same(_canonical(grammar(name)), named(name), 8),
                L=f"one-b {_REGULAR} {_CONTEXT_FREE}",
            ),
        ),
        false(
            "the-language-is-one-prime",
            "The start rule of the canonical grammar has a single prime as its body.",
            f"{_PAPER}, Algorithm 3; its prose is right",
            within(
                listed("ab"),
                listed("ab").then(
                    "the primes' least words",
                    lambda it: WordList(each.least for each in primes(it)),
                ),
                2,
            ),
            "the-start-rule-is-a-prime-decomposition",
            "In {ab}, no prime holds $word.",
        ),
        Claim(
            "the-start-rule-is-a-prime-decomposition",
            "The canonical grammar of {ab} starts with S → [a][b].",
            f"{_PAPER}; {_CANONICAL}",
            isomorphic(rules("S -> A B; A -> a; B -> b"), _canonical(listed("ab"))),
        ),
        Claim(
            "the-strong-learner-finds-the-canonical-grammar",
            "The strong learner converges to the canonical grammar itself, and so learns trees "
            "from strings.",
            f"{_PAPER}, Theorem 23; {lecture('strong learning')}",
            for_each(
                lambda name: isomorphic(
                    _canonical(grammar(name)), learned_grammar(learned(window(name, 7), "strong"))
                ),
                L=f"one-b {_REGULAR} {_CONTEXT_FREE}",
            ),
        ),
        Claim(
            "two-words-give-the-structure-of-ancbn",
            "From {c, acb} the strong learner finds [c] → [a][c][b].",
            f"{_PAPER}; {lecture('correct and valid rules')}",
            isomorphic(rules("S -> C; C -> c | A C B; A -> a; B -> b"), _strong("c acb")),
        ),
        Claim(
            "five-words-give-the-structure-of-palindromes",
            "From the running example the strong learner finds three primes and six rules.",
            DERIVED,
            isomorphic(
                rules("S -> C; C -> c | A C A | B C B; A -> a; B -> b"), _strong(PALINDROMES)
            ),
        ),
        Claim(
            "six-words-give-the-structure-of-equal-counts",
            "Six words with as many a as b give three primes and ten rules, by which abab, abba "
            "and aabb have 5, 3 and 2 trees.",
            _PAPER,
            all_of(
                isomorphic(
                    rules("S -> E; E -> E E | A B | B A; A -> a | A E | E A; B -> b | B E | E B"),
                    _strong(_EQUAL),
                ),
                equals(
                    _strong(_EQUAL).then(
                        "the trees for abab, abba and aabb",
                        lambda it: list(map(it.count_trees, split("abab abba aabb"))),
                    ),
                    [5, 3, 2],
                ),
            ),
        ),
        Claim(
            "eight-formulas-give-the-structure-of-logic",
            "Eight formulas give five primes and thirteen rules, in which ¬ is congruent to a∨.",
            _PAPER,
            isomorphic(
                rules(
                    "S -> F; F -> a | b | c | O U F C; U -> '¬' | F B; B -> '∧' | '∨' | '⇒' | "
                    "'⇔'; O -> '('; C -> ')'"
                ),
                _strong(_LOGIC),
            ),
        ),
        false(
            "the-published-sample-suffices-for-the-strong-learner",
            "One word for each rule of the canonical grammar is a characteristic sample for the "
            "strong learner.",
            f"{_PAPER}, Lemma 26 and Proposition 27",
            converges(named("seventeen-primes"), 6, "strong", published=True),
            "the-repaired-sample-suffices-for-the-strong-learner",
            "For {syp, sefg, tpb, thij, mmypb, mmefgb, mmyhij} that sample is $sample, from which"
            " the learner misses the prime [$word].",
        ),
        Claim(
            "the-repaired-sample-suffices-for-the-strong-learner",
            "The published sample becomes characteristic once it shows, for each prime and each "
            "cut of its least word, a member outside that product.",
            DERIVED,
            for_each(
                lambda name: converges(named(name), 7, "strong"),
                L="seventeen-primes one-b ancbn marked-palindromes",
            ),
        ),
        false(
            "the-strong-construction-keeps-its-sample",
            "As published, the strong learner generates every word of any sample.",
            TEMPTING,
            within(
                listed("aaa bba"),
                sample("aaa bba").then("the published construction", _unmended),
                3,
            ),
            "further-start-rules-keep-the-sample",
            "From {aaa, bba}, it loses $word.",
        ),
        Claim(
            "further-start-rules-keep-the-sample",
            "With a start rule for each word lost, the strong learner generates its sample.",
            DERIVED,
            for_each(
                lambda words: within(listed(words), learned(words, "strong"), 3),
                D=small_sets("ab", 3, 2),
            ),
        ),
    ),
)
