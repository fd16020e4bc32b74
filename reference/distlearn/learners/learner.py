"""What the registry knows about a learner."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Generic, Protocol, TypeAlias, cast

from typing_extensions import TypeVar

from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.files.kinds.words import WORDS
from distlearn.formalisms.cutting import Cutting
from distlearn.formalisms.string_keys import StringGrouping
from distlearn.languages.classes import Family
from distlearn.languages.kind import Example, Kind
from distlearn.languages.language import Language
from distlearn.languages.of_examples import Written
from distlearn.settings import UNIVERSAL_OPTIONS, Options, Settings, TextOptions
from distlearn.teachers.consultation import MonitoredOracle


class Hypothesis(Language, Written, Protocol):
    """A language of words that can be written to a file."""


Learned = TypeVar("Learned", bound=Written, covariant=True)
Described = TypeVar("Described", default=Grammar)

CuttingFor: TypeAlias = Callable[
    [Collection[Hashable], Settings], Cutting[Hashable, Hashable, Hashable, Hashable, Written]
]
"""From some examples to the formalism that cuts them."""


class Needs(StrEnum):
    """What a learner is given, which decides the loop that drives it."""

    TEXT = "positive examples"
    MEMBERSHIP = "positive examples and membership queries"
    TEACHER = "membership and equivalence queries"
    INFORMANT = "positive and negative examples"
    DISTRIBUTION = "examples drawn at random"

    @property
    def asks_queries(self) -> bool:
        """Whether the learner needs an oracle."""
        return self in (Needs.MEMBERSHIP, Needs.TEACHER)


def only(kind: type[Described], language: object) -> Described:
    """A target that a characteristic sample can be taken from in just one formalism."""
    if not isinstance(language, kind):
        cause = f"a characteristic sample needs a {kind.__name__}, not a {type(language).__name__}"
        raise InputError(cause)
    return language


context_free = partial(only, Grammar)
"""What most learners take a characteristic sample from."""


@dataclass(frozen=True, kw_only=True)
class Learner(Generic[Learned, Example, Described]):
    """One entry of the registry. Unless it says otherwise, its examples are words."""

    name: str
    summary: str
    source: str
    spec: str | None = None
    """The module that states it as its paper does. Every learner of this package has one."""
    language_class: Family
    """The languages that it identifies in the limit. Its settings pick one class of the family."""
    needs: Needs = Needs.TEXT
    kind: Kind[Example] = field(default=cast(Kind[Example], WORDS))
    """What its sample holds."""
    parameters: tuple[str, ...] = ()
    """The fields of `Settings` that it takes, beyond the universal ones."""
    build: Callable[[Collection[Example], Settings], Learned]
    """The result for a whole sample. A learner with queries gets its oracle by `consulting`."""
    loop: (
        Callable[[Iterable[Example], MonitoredOracle[Example], Settings], Iterator[Learned]] | None
    ) = None
    """For a learner that asks queries, one of `loops` around its construction."""
    characteristic_sample: Callable[[Described, Settings], tuple[Example, ...]] | None = None
    """None if no fixed sample makes it converge, as with queries."""
    described: Callable[[object], Described] = field(
        default=cast(Callable[[object], Described], context_free)
    )
    """A target in the form that `characteristic_sample` takes, or else an `InputError`."""
    cutting: CuttingFor | None = None
    """Its formalism, if it is the substitutable strategy on one other than strings."""
    grouping: Callable[[Settings], StringGrouping] | None = None
    """Its key, if its language is always that of the substitutable strategy with one."""
    determined: bool = True
    """Whether the published construction fixes the language on every sample, converged or not."""
    consistent: bool = True
    """Whether, as published, a learner from text generates its sample even before it converges."""
    stays_inside: bool = True
    """Whether, from text of a language in its class, it never generates anything outside it."""
    conservative: bool = True
    """Whether its loop keeps the hypothesis for as long as each new word is accepted."""

    def sample_for(self, target: object, settings: Settings) -> tuple[Example, ...]:
        """Its characteristic sample for the target, or a refusal if it has none."""
        if self.characteristic_sample is None:
            cause = f"the {self.name} learner has no characteristic sample"
            raise InputError(f"{cause}: it learns from {self.needs}")
        return self.characteristic_sample(self.described(target), settings)

    def settings(self, options: Options | TextOptions) -> Settings:
        """Refuse an option that this learner would ignore."""
        for option in sorted(options.keys() - UNIVERSAL_OPTIONS - set(self.parameters)):
            takes = ", ".join(self.parameters) or "no parameters"
            raise InputError(f"the {self.name} learner does not take {option}; it takes {takes}")
        return Settings(**options)


AnyLearner: TypeAlias = Learner[Written, Hashable, object]
"""A learner whose kind is known only at run time. Its examples must come through its `kind`."""
