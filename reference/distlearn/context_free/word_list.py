"""A finite language, given by its words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Self

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.errors import check_natural
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.words.tokens import as_words, check_batch, splitter
from distlearn.words.word import Token, Word, WordLike, shortlex


@dataclass(frozen=True, init=False)
class WordList:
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

    def accepts(self, words: Iterable[WordLike], *, progress: Progress = silent) -> list[bool]:
        """Membership for a batch of words."""
        check_batch(words)
        return [word in self for word in words]

    def words(
        self, up_to: int | None = None, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        """The words of at most `up_to` tokens, or all of them, in shortlex order."""
        check_natural("a length", 0 if up_to is None else up_to)
        fitting = (word for word in self.members if up_to is None or len(word) <= up_to)
        return iter(sorted(fitting, key=shortlex))

    def to_grammar(self) -> Grammar:
        """The grammar with one rule for each word."""
        start = Nonterminal("S")
        return Grammar([start], [Rule(start, word) for word in self.words()])

    @cached_property
    def _split(self) -> Callable[[WordLike], Word]:
        return splitter(self.alphabet)

    def __reduce__(self) -> tuple[type[Self], tuple[frozenset[Word]]]:
        return type(self), (self.members,)
