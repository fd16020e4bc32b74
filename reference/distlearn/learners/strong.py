"""The strong learner, A_SGOLD (Clark 2013)."""

from collections.abc import Collection
from dataclasses import replace

from distlearn.context_free.grammar import Grammar
from distlearn.formalisms.strings import Strings
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.size import check_size
from distlearn.primes.canonical import build_canonical
from distlearn.primes.observed import ObservedCongruence
from distlearn.primes.samples import repaired_sample
from distlearn.primes.spelling import spelt_canonically
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size, same_context
from distlearn.words.word import Word

_FEW_TOKENS = 100  # up to here the paper's own construction is instant


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """The canonical grammar of the congruence that the sample shows.

    The paper's construction is quadratic in the number of substrings. Once the sample is
    characteristic, completion gives the same grammar at the cost of reading it.
    """
    is_literal, settings = settings.literal, replace(settings, literal=False)
    check_size(sample, settings)
    if not is_literal and sum(map(len, sample)) > _FEW_TOKENS:
        strings, words = Strings.of(sample)
        classes = classes_by_size(
            strings, words, same_context(), settings.progress, settings.max_size
        )
        short = Strings(strings.alphabet).short_grammar(words, classes, True, settings.progress)
        if short is not None:
            return spelt_canonically(
                short, has_empty_word=strings.has_empty_word, max_length=settings.max_length
            )
    return build_canonical(ObservedCongruence(sample, settings), settings).grammar


STRONG = Learner(
    name="strong",
    summary="The canonical grammar, with one nonterminal for each prime congruence class",
    source="Clark 2013",
    language_class=Family.FINITELY_MANY_PRIMES,
    parameters=("literal",),
    build=build,
    characteristic_sample=repaired_sample,
    determined=False,
    consistent=False,
    # The language can be right before the structure is.
    conservative=False,
)
