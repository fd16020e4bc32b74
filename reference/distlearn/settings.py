"""What a caller tells a learner, beyond the sample."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Self, TypeAlias, TypeVar

from distlearn.languages.limits import MAX_LENGTH
from distlearn.options import AnyOption, Option
from distlearn.probabilistic.guarantee import GuaranteeReporter, ignore_guarantee
from distlearn.progress import Progress, silent
from distlearn.teachers.report import Reporter, unreported

Value = TypeVar("Value")

Options: TypeAlias = dict[str, object]
"""Keyword arguments for a learner: fields of `Settings`, and the learner's own options."""


@dataclass(frozen=True, init=False)
class Settings:
    """What every learner shares, with the values of one learner's own options.

    Like `dict`, it takes a mapping, keywords or both. A name that is not a field is an option's.

    >>> WIDTH = Option("width", 2, "How many tokens are compared.")
    >>> Settings()[WIDTH], Settings(width=3, max_size=100)[WIDTH]
    (2, 3)
    """

    literal: bool = field(default=False, metadata={"help": "Give the paper's own result."})
    max_size: int = field(
        default=25_000_000,
        metadata={"help": "The most work, such as occurrences of substrings in the sample."},
    )
    max_rules: int = field(default=3_000_000, metadata={"help": "The most rules in the grammar."})
    max_length: int = field(
        default=MAX_LENGTH,
        metadata={"help": "The most tokens in a word that is parsed or put in a sample."},
    )
    progress: Progress = silent
    report: Reporter = unreported
    """Receives the queries used and how far the result was tested, from a learner that asks any."""
    guarantee: GuaranteeReporter = ignore_guarantee
    """Hears whether the theorem covers the run, from a learner of distributions."""
    own: Mapping[str, object] = field(hash=False, default_factory=dict)
    """The values of the learner's own options. Each is also an attribute, which has no type."""

    def __init__(self, own: Mapping[str, object] | None = None, **options: object) -> None:
        given = {**(own or {}), **options}
        own = {name: value for name, value in given.items() if name not in SHARED_DEFAULTS}
        vars(self).update(SHARED_DEFAULTS | given, own=own)
        for option in SHARED_OPTIONS:
            option.checked(vars(self)[option.name])

    def __getitem__(self, option: Option[Value]) -> Value:
        """The option's value, or its default if none was given."""
        return option.checked(vars(self).get(option.name, option.default))

    def with_option(self, option: Option[Value], value: Value) -> Self:
        """A copy with another value for one of the learner's own options."""
        return replace(self, own={**self.own, option.name: value})


SHARED_DEFAULTS: Options = {f.name: f.default for f in fields(Settings) if f.name != "own"}
"""The keywords that every learner takes."""
SHARED_OPTIONS: tuple[AnyOption, ...] = tuple(
    Option(each.name, each.default, each.metadata["help"], is_private=each.name != "literal")
    for each in fields(Settings)
    if each.metadata
)
"""Those of them that are not callbacks, and so have flags."""
