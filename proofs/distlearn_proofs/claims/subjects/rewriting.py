"""The reduction system of Clark and Eyraud (2007, section 5)."""

from distlearn import Predicate, RewritingSystem, Settings, SubstitutionGraph, Word, shortlex
from distlearn.learners.substitutable.rewriting import essential_edges, reduce_graph
from distlearn.rewriting.rewriter import Rewriter
from distlearn.rewriting.system import MAX_STEPS
from distlearn_proofs.claims.stating.checks import equals, same, within
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.given import Given, listed, sample, small_sets, spelt
from distlearn_proofs.claims.stating.learning import identified, learned
from distlearn_proofs.claims.stating.logic import fails, for_each, instances
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, TEMPTING, lecture
from distlearn_proofs.claims.subjects.substitution_graph import PALINDROMES, SUBSTITUTABLE

_PAPER, _LECTURE = "Clark and Eyraud 2007, section 5", lecture("string rewriting")
_STEPS = MAX_STEPS
_CUT_OFF = "bbb bbaba babaa"


def _system(words: str) -> Given[RewritingSystem]:
    return learned(words, "rewriting").of_type(RewritingSystem)


def _shown(system: RewritingSystem) -> str:
    return ", ".join(spelt(rule).replace(" ", " ⊢ ") for rule in system.rules)


def _greedy(system: RewritingSystem) -> Predicate:
    """The words that reach the axiom by steps at the right end, with no going back."""
    mirrored = Rewriter([("".join(u)[::-1], "".join(v)[::-1]) for u, v in system.rules], _STEPS)
    return Predicate(
        lambda word: tuple(mirrored.reduce("".join(word)[::-1]))[::-1] == system.axiom,
        system.alphabet,
    )


def _unmended(words: list[Word]) -> RewritingSystem:
    """The reduced graph's rules alone, where `learn` would add one for each word cut off."""
    classes = [list(map("".join, each)) for each in SubstitutionGraph(words).classes]
    name_of = {member: each[0] for each in classes for member in each}
    rewriter = reduce_graph(essential_edges(name_of), Settings())
    steps = [(left, right) for left, rights in rewriter.rights.items() for right in rights]
    return RewritingSystem(rewriter.reduce("".join(min(words, key=shortlex))), steps)


SUBJECT: Subject = Subject(
    "rewriting",
    "Reduction systems",
    (
        Claim(
            "erasing-ab-empties-aabbab",
            "The rule ab → ε rewrites aabbab to ε.",
            _LECTURE,
            equals(
                Given(
                    "the length of aabbab reduced by ab ⊢ ε",
                    lambda _: len(Rewriter([("ab", "")], _STEPS).reduce("aabbab")),
                ),
                0,
            ),
        ),
        Claim(
            "the-running-example-reduces-to-two-rules",
            "The graph of {c, aca, bcb, abcba, aacaa} reduces to aca ⊢ c and bcb ⊢ c.",
            _LECTURE,
            equals(_system(PALINDROMES).then("the rules", _shown), "aca ⊢ c, bcb ⊢ c"),
        ),
        Claim(
            "equal-counts-reduce-to-three-rules",
            "Six words with as many a as b give ba ⊢ ab, aab ⊢ a and abb ⊢ b.",
            DERIVED,
            equals(
                _system("ab ba abab abba baba bbaa").then("the rules", _shown),
                "ba ⊢ ab, aab ⊢ a, abb ⊢ b",
            ),
        ),
        false(
            "the-system-has-the-grammars-language",
            "From any sample, the reduction system and the grammar have one language.",
            TEMPTING,
            same(learned("ad ddd", "rewriting"), learned("ad ddd"), 4),
            "the-system-converges",
            "From {ad, ddd}, only the grammar has $word.",
        ),
        Claim(
            "the-system-converges",
            "From a characteristic sample, the words that rewrite to the axiom are the target's.",
            _PAPER,
            for_each(
                lambda name: identified(name, "rewriting", 8),
                L=SUBSTITUTABLE,
            ),
        ),
        Claim(
            "the-system-can-exceed-the-grammar",
            "From {a, d, db, abd}, the system accepts a word that the grammar rejects.",
            DERIVED,
            fails(within(learned("a d db abd", "rewriting"), learned("a d db abd"), 3)),
        ),
        false(
            "any-order-of-steps-reaches-the-axiom",
            "A word of a learned system reaches the axiom whichever step is taken first.",
            TEMPTING,
            within(_system("ad ddd"), _system("ad ddd").then("rightmost rewriting", _greedy), 4),
            "order-is-free-after-convergence",
            "From {ad, ddd}, steps at the right end leave $word stuck.",
        ),
        Claim(
            "order-is-free-after-convergence",
            "From a characteristic sample, steps at the right end alone take each word of the "
            "language to the axiom.",
            _PAPER,
            instances(
                *(
                    within(_system(words), _system(words).then("rightmost rewriting", _greedy), 9)
                    for words in ("c acb", PALINDROMES, "ab ba abab abba baba bbaa")
                )
            ),
        ),
        false(
            "graph-reduction-keeps-the-sample",
            "After graph reduction, smaller edges first, every word of any sample rewrites to the "
            "axiom.",
            TEMPTING,
            within(
                listed(_CUT_OFF), sample(_CUT_OFF).then("the reduced graph's system", _unmended), 5
            ),
            "a-further-rule-keeps-the-sample",
            "From {bbb, bbaba, babaa}, the system rejects $word.",
        ),
        Claim(
            "a-further-rule-keeps-the-sample",
            "With a rule from where each word is stuck, the system accepts its sample.",
            DERIVED,
            for_each(
                lambda word: within(
                    listed(f"bbb bbaba {word}"), learned(f"bbb bbaba {word}", "rewriting"), 5
                ),
                w=small_sets("ab", 5, 1),
            ),
        ),
    ),
    (Cited("Rewriting a word can take exponentially many steps.", _PAPER, GROWTH),),
)
