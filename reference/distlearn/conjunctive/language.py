"""What conjunctive grammars do, in whichever notation they are written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from distlearn.conjunctive.enumeration import draw_words, enumerate_words
from distlearn.conjunctive.form import ConjunctiveForm
from distlearn.context_free.chart import recognise
from distlearn.context_free.random_words import SPARE_LENGTH
from distlearn.errors import check_natural
from distlearn.languages.language import Parsed
from distlearn.languages.limits import MAX_LENGTH, MAX_WORDS
from distlearn.languages.printed import Printed
from distlearn.progress import Progress, silent
from distlearn.words.tokens import check_batch, splitter
from distlearn.words.word import Token, Word, WordLike


class ConjunctiveLanguage(Printed, Parsed[WordLike], ABC):
    """A `Language` that has a `ConjunctiveForm`."""

    @cached_property
    @abstractmethod
    def form(self) -> ConjunctiveForm:
        """The numbered form that has the same words."""

    @cached_property
    @abstractmethod
    def alphabet(self) -> tuple[Token, ...]:
        """The terminals that the rules derive, sorted."""

    def accepts(
        self,
        words: Iterable[WordLike],
        *,
        max_length: int = MAX_LENGTH,
        progress: Progress = silent,
    ) -> list[bool]:
        """Membership for a batch of words: much faster than asking for one at a time."""
        check_batch(words)
        batch = list(map(self._split, words))
        return recognise(self.form.core, batch, max_length, progress, self.form.close)

    def words(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        """The words of at most `up_to` tokens, each once, in shortlex order.

        The bound is required: whether a conjunctive grammar has another word is undecidable.
        """
        check_natural("a length", up_to)
        return enumerate_words(self.form, up_to, max_words, progress)

    def random_words(self, count: int, *, seed: int = 0, up_to: int = SPARE_LENGTH) -> list[Word]:
        """Seeded draws, spread over the lengths. Where conjuncts seldom meet, words are missed."""
        check_natural("a number of words", count)
        check_natural("a length", up_to)
        return draw_words(self.form, count, seed, up_to)

    @cached_property
    def _split(self) -> Callable[[WordLike], Word]:
        return splitter(self.alphabet)
