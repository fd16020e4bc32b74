"""Contextual binary feature grammars and conjunctive grammars."""

from distlearn import ContextualFeatureGrammar, SubstitutionGraph
from distlearn_proofs.claims.stating.checks import equals
from distlearn_proofs.claims.stating.claim import Cited, Claim, Subject, false
from distlearn_proofs.claims.stating.exactly import generates
from distlearn_proofs.claims.stating.given import named, sample, split, window
from distlearn_proofs.claims.stating.learning import last_hypothesis, taught
from distlearn_proofs.claims.stating.logic import all_of, for_each
from distlearn_proofs.claims.stating.sources import ALL_GRAMMARS, lecture

_CBFG = "Clark, Eyraud and Habrard 2010"
_WORDS = "ab aabb aaabbb"
_RUN = last_hypothesis(sample(_WORDS), "cbfg", teacher="anbn", literal=True).of_type(
    ContextualFeatureGrammar
)
_FEATURES = _RUN.then("the number of features", lambda it: len(it.features))

SUBJECT: Subject = Subject(
    "features",
    "Feature grammars and conjunctive grammars",
    (
        false(
            "the-cbfg-example-has-21-features",
            "On ab, aabb and aaabbb, the feature learner ends with 21 features.",
            f"{_CBFG}, section 4.7",
            equals(
                _FEATURES,
                21,
                replay=lambda found: found == len(SubstitutionGraph(split(_WORDS)).contexts),
            ),
            "the-cbfg-example-has-23-features",
            "The three words have $found contexts.",
        ),
        Claim(
            "the-cbfg-example-has-23-features",
            "On ab, aabb and aaabbb, the feature learner ends with 23 features, 10 binary rules "
            "and 2 lexical ones, which generate {aⁿbⁿ : n > 0}.",
            f"{_CBFG}, for the rules",
            all_of(
                equals(
                    _RUN.then(
                        "the features, binary rules and lexical rules",
                        lambda it: (len(it.features), len(it.binary_rules), len(it.lexical_rules)),
                    ),
                    (23, 10, 2),
                ),
                generates(_RUN, named("anbn")),
            ),
        ),
        Claim(
            "feature-grammars-are-learned-with-queries",
            "Examples and membership queries give a feature grammar for a regular language, and "
            "for aⁿbⁿ.",
            f"{_CBFG}; {lecture('the overall results')}",
            for_each(lambda name: taught(name, window(name, 6), "cbfg", 9), L="ab-plus one-b anbn"),
        ),
        Claim(
            "conjunctive-languages-are-learned-with-queries",
            "The dual learner with conjunction finds aⁿbⁿcᵐd ∪ aᵐbⁿcⁿe ∪ aⁿbⁿcⁿf.",
            f"Yoshinaka 2015; {lecture('direct extensions')}. The language is derived here",
            taught("marked-runs", "d e f cd ae abd bce abcf", "conjunctive", 10),
        ),
    ),
    (
        Cited(
            "a⁺ ∪ {aⁿbᵐ : n < m} has no finite kernel, and {aⁿb} ∪ {aⁿcᵐ : m > n > 0} no exact "
            "feature grammar.",
            _CBFG,
            ALL_GRAMMARS,
        ),
    ),
)
