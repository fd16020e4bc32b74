"""Languages of any kind of example, for code that treats words, trees and graphs alike."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeAlias, cast, runtime_checkable

from distlearn.errors import InputError
from distlearn.languages.kind import Example, Kind
from distlearn.languages.language import Language
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.word_kind import WORDS
from distlearn.progress import Progress, silent
from distlearn.words.word import Word


@runtime_checkable
class Written(Protocol):
    """A value that can be written to a file."""

    def to_text(self) -> str: ...

    def to_json(self) -> str: ...


@runtime_checkable
class KnowsSize(Protocol):
    """A hypothesis that can say how large it is."""

    def describe_size(self) -> str:
        """A few words, such as "3 rules over 2 nonterminals"."""


@runtime_checkable
class DrawsWords(Protocol):
    """A language that can give random words."""

    def random_words(self, count: int, *, seed: int, up_to: int | None) -> list[Word]: ...


@runtime_checkable
class DrawsExamples(Protocol):
    """A language that can give random trees or graphs."""

    def random_examples(self, count: int, *, seed: int, up_to: int | None) -> list[Hashable]: ...


def size_of(hypothesis: object) -> str | None:
    """What a hypothesis says of its own size, if anything.

    >>> from distlearn import Grammar
    >>> size_of(Grammar.from_text("S -> a S | b"))
    '2 rules over 1 nonterminal'
    """
    return hypothesis.describe_size() if isinstance(hypothesis, KnowsSize) else None


@runtime_checkable
class LanguageOf(Protocol[Example]):
    """A set of examples, with decidable membership and finitely many of each size."""

    @property
    def kind(self) -> Kind[Example]:
        """What its members are."""

    def accepts(self, examples: Iterable[Example], /, *, progress: Progress = ...) -> list[bool]:
        """Membership for a batch."""

    def examples(
        self, up_to: int, *, max_words: int = ..., progress: Progress = ...
    ) -> Iterator[Example]:
        """The members of size at most `up_to`, each once, in the kind's order.

        Raises `LimitError` on reaching a size that has more than `max_words` candidates.
        """


AnyLanguage: TypeAlias = LanguageOf[Hashable]
"""A language whose kind is known only at run time. Its examples all come from its `kind`."""


@dataclass(frozen=True)
class OfWords:
    """A language of words, as a `LanguageOf[Word]`."""

    language: Language

    @property
    def kind(self) -> Kind[Word]:
        return WORDS

    def accepts(self, examples: Iterable[Word], /, *, progress: Progress = silent) -> list[bool]:
        return self.language.accepts(examples, progress=progress)

    def examples(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        return self.language.words(up_to, max_words=max_words, progress=progress)


def any_language(language: object) -> AnyLanguage:
    """Words, trees or graphs, behind one interface.

    >>> from distlearn import Grammar
    >>> language = any_language(Grammar.from_text("S -> a S | b"))
    >>> list(map(language.kind.show, language.examples(up_to=2)))
    ['b', 'a b']
    """
    if isinstance(language, LanguageOf):
        return language
    if not isinstance(language, Language):
        raise InputError(f"expected a language, such as a Grammar, not {language!r:.60}")
    return cast(AnyLanguage, OfWords(language))
