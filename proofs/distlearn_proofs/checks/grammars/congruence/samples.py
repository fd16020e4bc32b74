"""A few words of a grammar, chosen by its rules and not by a bound on their length."""

from contextlib import suppress
from itertools import islice

from distlearn import Context, Grammar, LimitError, Progress, Token, Word, shortlex
from distlearn.context_free.characteristic import rule_witnesses

LONGEST = 400
"""A longer word is too slow to parse for a guess."""
_FIRST = 24
_DRAWN = 12
_LONGEST_DRAWN = 40


def sample_words(grammar: Grammar, progress: Progress) -> list[Word]:
    """A word for each rule, the first words, and a few longer ones. They are in shortlex order."""
    words: list[Word] = []
    with suppress(LimitError):
        words += rule_witnesses(grammar, LONGEST)
        if words:
            reach = 3 * len(words[-1]) + _FIRST
            words += grammar.random_words(
                _DRAWN, up_to=min(reach, max(len(words[0]), _LONGEST_DRAWN))
            )
            words += islice(grammar.words(reach, max_words=50 * _FIRST), _FIRST)
    progress("sampling words", len(words), None)
    return sorted(set(words), key=shortlex)


def sample_contexts(contexts: Grammar, hole: Token, progress: Progress) -> list[Context]:
    """The same for a grammar of contexts."""
    words = sample_words(contexts, progress)
    return [Context(word[: word.index(hole)], word[word.index(hole) + 1 :]) for word in words]
