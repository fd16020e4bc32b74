"""What a run tries, and what it demands. The registry decides most of it."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias

from distlearn import InputError
from distlearn.languages.kind import Example
from distlearn.languages.of_examples import Written
from distlearn.options import AnyOption
from distlearn.settings import SHARED_OPTIONS
from distlearn.text.json_data import Json
from distlearn.text.processes.json_lines import TIMEOUT
from distlearn_properties.presentations import Setup


class Mode(StrEnum):
    """Whether a learner builds from the whole sample, or runs its loop in the order given."""

    BATCH = "batch"
    INCREMENTAL = "incremental"


class Case(NamedTuple, Generic[Example]):
    """A sample and, where a law needs one, a language of the learner's class that holds it."""

    sample: tuple[Example, ...]
    target: Written | None = None


AnyCase: TypeAlias = Case[Hashable]


@dataclass(frozen=True, kw_only=True)
class Plan(Setup):
    """The learner that an implementation claims to be, and how hard to test it."""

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
