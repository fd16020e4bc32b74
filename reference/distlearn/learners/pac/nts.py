"""PACCFG (Clark 2006): the substitution graph learner's rules, on classes found by counting."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import comb

from distlearn.context_free.grammar import Grammar
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import Strings
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.pac.bounds import nts_bounds
from distlearn.learners.pac.constants import CONSTANTS, Constants
from distlearn.learners.pac.factors import Factors
from distlearn.learners.pac.frequencies import critical_surprise, tally
from distlearn.learners.pac.frequent_first import lacking, needed_words, with_rare_words
from distlearn.learners.pac.similarity import Homogeneity, close_pairs
from distlearn.settings import Settings
from distlearn.strategies.substitutable import connected_classes, grammar_of_classes
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.words.word import Word

_NAMES = ("n", "p", "l", "mu1", "mu2", "nu", "B", "epsilon", "delta", "m0")
# A word is frequent if its count is this multiple of the critical surprise. That is enough to
# detect a rate that is 40% off.
_POWER = 2


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """A grammar for most of the sample's mass. It may lack rare words of the sample."""
    constants = Constants.of(settings, _NAMES, needed=("mu2", "nu"))
    alphabet, counts = tally(sample)
    cuts = sum(count * comb(len(word) + 1, 2) for word, count in counts.items())
    mean = max(1, cuts / max(1, len(sample)))
    values = constants.completed(n=1, p=1, l=1, mu1=1, mu2=1, nu=1, B=mean)
    bounds = nts_bounds(**values)
    factors = Factors(counts, settings.max_size)
    if settings.literal:
        least = constants.given.get("m0", bounds.m0)
        frequent = list(factors.in_at_least(least))
        check_size(frequent, settings, splits=True)
        pairs = close_pairs(factors, frequent, values["mu2"], bounds.mu3, settings.progress)
        words = [word for word in frequent if word in counts] + [""] * ("" in counts)
        grammar = _grammar(alphabet, words, pairs, settings)
        # Some start symbol has probability at least 1/n, and one of its words has μ₁ of that.
        likeliest = max(counts.values(), default=0) / max(1, len(sample))
        seen = constants.belied(B=mean, mu1=values["n"] * likeliest)
        if "" in counts:
            seen.append("the sample has ε, which no target of the class has")
        if {"p", "l"} <= set(constants.given) and len(alphabet.tokens) > values["p"] * values["l"]:
            seen.append("the sample has more tokens than p rules of l symbols can hold")
    else:
        critical = critical_surprise(counts, constants["delta"])
        least = constants.given.get("m0", _POWER * critical)
        grammar = _tested_grammar(alphabet, factors, least, critical, settings)
        grammar, seen = with_rare_words(grammar, alphabet, counts, values["epsilon"], settings)
    claim = (
        f"the result is a subset of the target, and lacks under {values['epsilon']:g} of its mass"
    )
    settings.guarantee(constants.guarantee(claim, values, bounds.N, len(sample), seen))
    return grammar


def _tested_grammar(
    alphabet: Alphabet, factors: Factors, least: float, critical: float, settings: Settings
) -> Grammar:
    """The default construction. U holds the factors of just enough words to generate the rest.

    Only frequent words count.
    """
    frequent = {word: count for word, count in factors.counts.items() if count >= least}
    test = Homogeneity(factors, least, critical)

    @lru_cache(1)
    def grammar(words: Sequence[Packed]) -> Grammar:
        check_size(words, settings)
        parts = (part for word in words for _, part in Strings(alphabet).cuts(word))
        return _grammar(alphabet, words, test.classes(parts, settings.progress), settings)

    def missed(words: Sequence[Packed]) -> list[Packed]:
        return lacking(grammar(words), alphabet, list(frequent), settings)

    return grammar(needed_words(frequent, missed))


def _grammar(
    alphabet: Alphabet,
    words: Collection[Packed],
    cliques: Iterable[Iterable[Packed]],
    settings: Settings,
) -> Grammar:
    """A class is initial if it holds one of the words. ε is no factor, so a flag stands for it."""
    strings = Strings(alphabet, "" in words)
    classes = connected_classes(strings, cliques)
    starts = sorted(filter(None, words), key=packed_shortlex)
    return grammar_of_classes(
        strings,
        starts,
        lambda _: classes,
        False,
        settings,
        literal=settings.literal,
        within_sample=False,
    )


PAC_NTS = Learner(
    name="pac-nts",
    summary="Substrings whose contexts have the same frequencies become one nonterminal",
    source="Clark 2006",
    spec="distlearn.spec.pac_nts",
    language_class=Family.UNAMBIGUOUS_NTS,
    needs=Needs.DISTRIBUTION,
    parameters=(CONSTANTS,),
    build=build,
    determined=False,
    consistent=False,
    stays_inside=False,
    conservative=False,
    page="pac",
    cost="Polynomially many examples",
    checks=("nts", "unambiguous", "consistent"),
)
