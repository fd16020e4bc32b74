"""What a run tries, and what it demands. The registry decides most of it."""

from collections.abc import Hashable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias

from distlearn import InputError, LanguageClass, Learner, Needs, Settings
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import Written
from distlearn.learners.learner import AnyLearner
from distlearn.learners.registry import find_learner
from distlearn.options import AnyOption
from distlearn.settings import SHARED_OPTIONS
from distlearn.text.json_data import Json
from distlearn.text.processes.json_lines import TIMEOUT
from distlearn_properties.presentations import class_of

Entry: TypeAlias = Learner[Written, Any, Any]
"""A learner of any kind. `Learner` is invariant in its examples, so nothing narrower will do."""


class Mode(StrEnum):
    """Whether a learner builds from the whole sample, or runs its loop in the order given."""

    BATCH = "batch"
    INCREMENTAL = "incremental"


class Case(NamedTuple, Generic[Example]):
    """A sample and, where a law needs one, a language of the learner's class that holds it."""

    sample: tuple[Example, ...]
    target: Written | None = None


AnyCase: TypeAlias = Case[Hashable]


@dataclass(frozen=True)
class Plan:
    """The learner that an implementation claims to be, and how hard to test it."""

    learner: str | Entry = "substitutable"
    _: KW_ONLY
    options: Mapping[str, object] = field(default_factory=dict)
    """The learner's parameters, such as k and l."""
    mode: Mode = Mode.BATCH
    laws_only: bool = False
    up_to: int = 12
    """Languages are compared up to this length, or size of a tree or a graph."""
    max_words: int = 600
    """The most words of one language that are listed. Only whole lengths count."""
    small: int = 7
    """The most tokens in all, in the samples that are tried exhaustively."""
    examples: int = 800
    """How many cases Hypothesis draws. Queries get a fortieth, and other formalisms an eighth."""
    seed: int = 0
    timeout: float = 600.0
    """The seconds for the whole run."""
    answer_timeout: float = TIMEOUT
    """The seconds for each answer of a program, and for comparing each answer."""

    def __post_init__(self) -> None:
        if self.mode not in list(Mode):
            raise InputError(f"the mode is batch or incremental, not {self.mode!r}")
        object.__setattr__(self, "mode", Mode(self.mode))
        for name, least in {"up_to": 1, "max_words": 20, "small": 0, "examples": 0}.items():
            if type(value := getattr(self, name)) is not int or value < least:
                raise InputError(f"{name} must be a whole number, {least} or more, not {value!r}")
        for seconds in (self.timeout, self.answer_timeout):
            if not seconds > 0:
                raise InputError(f"a timeout is a positive number of seconds, not {seconds!r}")
        self.entry.settings(self.options)

    @cached_property
    def entry(self) -> AnyLearner:
        """The registry's entry."""
        return find_learner(self.learner)

    @property
    def kind(self) -> Kind[Hashable]:
        """What a sample holds."""
        return self.entry.kind

    @cached_property
    def settings(self) -> Settings:
        """The options, with the defaults filled in."""
        return self.entry.settings(self.options)

    @cached_property
    def language_class(self) -> LanguageClass:
        """The languages that it must identify."""
        return class_of(self.entry, self.settings)

    @cached_property
    def shared(self) -> dict[str, AnyOption]:
        """The options that a request may carry. Limits and oracles are each side's own."""
        options = sorted((*self.entry.options, *SHARED_OPTIONS))
        return {each.name: each for each in options if each.flag_type and not each.is_private}

    @cached_property
    def parameters(self) -> dict[str, Json]:
        """What the implementation is told. A switch counts only if it is given or the class's."""
        named = {*self.entry.language_class.parameters, *self.options}
        told = (o for o in self.shared.values() if o.flag_type is not bool or o in named)
        values = ((option.name, self.settings[option]) for option in told)
        return {name: value for name, value in values if isinstance(value, int | float | str)}

    @property
    def asks_queries(self) -> bool:
        """Whether every case needs a target to answer from."""
        return self.entry.needs.asks_queries

    @property
    def draws(self) -> bool:
        """Whether every case is a large random sample, which says nothing once it is shrunk."""
        return self.entry.needs is Needs.DISTRIBUTION

    @property
    def demands_reference(self) -> bool:
        """Whether the language must be the reference's on every sample."""
        return self.entry.determined and not (self.laws_only or self.asks_queries)

    @property
    def judges_the_limit(self) -> bool:
        """Whether any learner of the class will do, however much text it needs."""
        return self.laws_only and not (self.asks_queries or self.draws)

    @property
    def demands_sample(self) -> bool:
        """Whether every hypothesis must generate its sample, converged or not."""
        return self.entry.consistent and not self.asks_queries
