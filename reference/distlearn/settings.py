"""What a caller can tell a learner, beyond the sample."""

from dataclasses import dataclass
from typing import TypedDict

from distlearn.context_free.chart import MAX_LENGTH
from distlearn.errors import InputError
from distlearn.progress import Progress, silent


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The limits and `progress` suit every learner; the registry says who takes the others."""

    literal: bool = False
    """Give the paper's own grammar, not a smaller one."""
    k: int = 1
    """How many letters a grouping key looks at on the left."""
    l: int = 1
    """How many letters a grouping key looks at on the right."""
    padded: bool = True
    """Whether the ends of a word count as a local context."""
    polynomial: bool = False
    """Use the variant of ReGLiS that gives up where the reduction is not unique."""
    max_size: int = 25_000_000
    """The most occurrences of parts in the sample, or of their splits: see `check_size`."""
    max_rules: int = 3_000_000
    max_steps: int = 200_000
    """The most rewriting steps that are tried on one word."""
    max_paths: int = 10_000
    """The most irreducible paths to one position of a right side, in ReGLiS."""
    max_length: int = MAX_LENGTH
    """The most tokens in a word that is parsed, or put in a characteristic sample."""
    progress: Progress = silent

    def __post_init__(self) -> None:
        for name in ("k", "l", "max_size", "max_rules", "max_steps", "max_paths", "max_length"):
            value = getattr(self, name)
            if not isinstance(value, int) or value < 0:
                raise InputError(f"{name} must be a whole number, 0 or more, not {value!r}")


class Options(TypedDict, total=False):
    """The fields of `Settings`, as keyword arguments."""

    literal: bool
    k: int
    l: int
    padded: bool
    polynomial: bool
    max_size: int
    max_rules: int
    max_steps: int
    max_paths: int
    max_length: int
    progress: Progress


UNIVERSAL_OPTIONS = frozenset(
    {"max_size", "max_rules", "max_steps", "max_paths", "max_length", "progress"}
)
