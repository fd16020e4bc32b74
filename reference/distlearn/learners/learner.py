"""What the registry knows about a learner."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Protocol, TypeAlias, TypeVar

from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.formalisms.string_keys import StringGrouping
from distlearn.languages.classes import Family
from distlearn.languages.language import Language
from distlearn.settings import UNIVERSAL_OPTIONS, Options, Settings
from distlearn.teachers.consultation import Consultation
from distlearn.words.word import Word


class Hypothesis(Language, Protocol):
    """A learner's answer: a language that can be written to a file."""

    def to_text(self) -> str: ...

    def to_json(self) -> str: ...


Learned = TypeVar("Learned", bound=Hypothesis, covariant=True)

Loop: TypeAlias = Callable[[Iterable[Word], Consultation[Word], Settings], Iterator[Learned]]
"""From a presentation and an oracle to the hypothesis after each word."""


class Needs(StrEnum):
    """What a learner is given, which decides the loop that drives it."""

    TEXT = "positive examples"
    MEMBERSHIP = "positive examples and membership queries"
    TEACHER = "membership and equivalence queries"


@dataclass(frozen=True, kw_only=True)
class Learner(Generic[Learned]):
    """One entry of the registry."""

    name: str
    summary: str
    source: str
    language_class: Family
    """The languages that it identifies in the limit. Its settings pick one class of the family."""
    needs: Needs = Needs.TEXT
    parameters: tuple[str, ...] = ()
    """The fields of `Settings` that it takes, beyond the universal ones."""
    build: Callable[[Collection[Word], Settings], Learned]
    """The result for a whole sample. A learner with queries gets its oracle by `consulting`."""
    loop: Loop[Learned] | None = None
    """For a learner that asks queries, one of `loops` around its construction."""
    characteristic_sample: Callable[[Grammar, Settings], tuple[Word, ...]] | None = None
    """None if no fixed sample makes it converge, as with queries."""
    grouping: Callable[[Settings], StringGrouping] | None = None
    """Its key, if its language is always that of the substitutable strategy with one."""
    determined: bool = True
    """Whether the published construction fixes the language on every sample, converged or not."""
    consistent: bool = True
    """Whether, as published, a learner from text generates its sample even before it converges."""
    conservative: bool = True
    """Whether its loop keeps the hypothesis for as long as each new word is accepted."""

    def sample_for(self, grammar: Grammar, settings: Settings) -> tuple[Word, ...]:
        """Its characteristic sample for the grammar, or a refusal if it has none."""
        if self.characteristic_sample is None:
            cause = f"the {self.name} learner has no characteristic sample"
            raise InputError(f"{cause}: it learns from {self.needs}")
        return self.characteristic_sample(grammar, settings)

    def settings(self, options: Options) -> Settings:
        """Refuse an option that this learner would ignore."""
        for option in sorted(options.keys() - UNIVERSAL_OPTIONS - set(self.parameters)):
            takes = ", ".join(self.parameters) or "no parameters"
            raise InputError(f"the {self.name} learner does not take {option}; it takes {takes}")
        return Settings(**options)
