"""The search for tokens that a language of letter counts weighs against each other."""

from contextlib import suppress
from itertools import islice

from distlearn import LetterCounts, LimitError, Progress
from distlearn.languages.conditions import Condition, Relation
from distlearn_proofs.certificates.regular.balance import Balance, flaw

_LONGEST = 40
_MOST_WORDS = 5_000


def balance(language: LetterCounts, progress: Progress) -> Balance | None:
    """A checked proof of non-regularity, from the short strings that add nothing to a condition."""
    zeros = [Condition(dict(each.coefficients), Relation.EQUAL) for each in language.conditions]
    with suppress(LimitError):
        words, neutral = (
            each.words(_LONGEST, max_words=_MOST_WORDS, progress=progress)
            for each in (language, LetterCounts(zeros, language.alphabet))
        )
        for x in islice(words, 1):
            for string in islice(neutral, _MOST_WORDS):
                if flaw(language, proof := Balance(x, string[:1], string[1:])) is None:
                    return proof
    return None
