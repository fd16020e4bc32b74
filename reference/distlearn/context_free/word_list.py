"""A finite language, given by its words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.languages.enumeration import Listing
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.of_words import Listed, OneByOne
from distlearn.words.tokens import as_words
from distlearn.words.word import Token, Word, WordLike, shortlex


@dataclass(frozen=True, init=False)
class WordList(OneByOne, Listed):
    """Exactly these words, and no others.

    >>> "aa" in WordList(["a", "aa"]), "aaa" in WordList(["a", "aa"])
    (True, False)
    """

    members: frozenset[Word]

    def __init__(self, words: Iterable[WordLike]) -> None:
        object.__setattr__(self, "members", frozenset(as_words(words)))

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The tokens that the words use, sorted."""
        return tuple(sorted(set(chain.from_iterable(self.members))))

    def __contains__(self, word: WordLike) -> bool:
        return self._split(word) in self.members

    def _list(self, listing: Listing) -> Iterator[Word]:
        bound = listing.bound
        return iter(sorted((word for word in self.members if len(word) <= bound), key=shortlex))

    def to_grammar(self) -> Grammar:
        """The grammar with one rule for each word."""
        start = Nonterminal("S")
        return Grammar([start], [Rule(start, word) for word in self.words()])
