"""Splitting text into tokens."""

from collections.abc import Callable, Collection, Iterable

from distlearn.words.word import EPSILON, Token, Word, WordLike


def as_word(word: WordLike) -> Word:
    """One word on its own: text is split at spaces if it has any, or else into characters."""
    if not isinstance(word, str):
        return tuple(word)
    return () if word == EPSILON else tuple(word.split() if " " in word else word)


def as_words(words: Iterable[WordLike]) -> list[Word]:
    """A sample's words in the order given, its texts all split in the same way."""
    return [as_word(word) for word in words]


def splitter(alphabet: Collection[Token]) -> Callable[[WordLike], Word]:
    """The function that splits text to suit a language over `alphabet`."""
    return as_word
