"""What a caller can tell a learner, beyond the sample."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Never, TypedDict

from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.probabilistic.guarantee import GuaranteeReporter, unheard
from distlearn.progress import Progress, silent
from distlearn.teachers.answer_file import AnswerFile
from distlearn.teachers.oracle import OracleLike
from distlearn.teachers.report import Reporter, unreported
from distlearn.words.word import Word


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The limits and callbacks suit every learner; the registry says who takes the others."""

    literal: bool = False
    """Give the paper's own result. Where the default already is that, nothing changes."""
    k: int = 1
    """How many letters a grouping key looks at on the left, or generators name a nonterminal."""
    l: int = 1
    """How many letters a grouping key looks at on the right."""
    padded: bool = True
    """Whether the ends of a word count as a local context."""
    full: bool = False
    """Test a word's whole set of factors, and not only each factor, as the strict test does."""
    polynomial: bool = False
    """Use the variant of ReGLiS that gives up where the reduction is not unique."""
    oracle: OracleLike[Word] | OracleLike[Never] | None = None
    """Who answers membership queries: a language, an `Oracle`, or a function of an example."""
    answers: AnswerFile | None = None
    """Where the oracle's answers are kept, and found again by a later run."""
    up_to: int | None = None
    """The length to which a hypothesis is tested against the oracle. None suits the sample."""
    rank: int = 2
    """The most nonterminals on the right side of a rule. For trees, the most arguments of one."""
    dimension: int = 2
    """The most strings in a tuple that a nonterminal derives."""
    copies: int = 2
    """The most times that a parallel rule or context uses one string."""
    boundary: int = 8
    """The most edges around a pattern of a plane graph."""
    seed: int = 0
    """Fixes the words that are drawn at random to test a hypothesis."""
    constants: Mapping[str, float] | str | None = None
    """The constants of a PAC theorem by their published names, as in "mu=0.1 delta=0.01"."""
    max_queries: int = 2_000_000
    """The most distinct membership queries."""
    test_queries: int | None = None
    """About how many examples one comparison with a black box tries. None suits the oracle."""
    max_counterexamples: int = 32
    """The most positive counterexamples, beyond the sample, that a teacher has to find."""
    max_size: int = 25_000_000
    """The most occurrences of parts in the sample, or of their splits: see `check_size`."""
    max_rules: int = 3_000_000
    max_states: int = 500_000
    """The most states in an automaton that is learned, before it is minimised."""
    max_steps: int = 200_000
    """The most rewriting steps that are tried on one word."""
    max_paths: int = 10_000
    """The most irreducible paths to one position of a right side, in ReGLiS."""
    max_shapes: int = 20_000
    """The most ways to give each token an arity, dead ends included, for a very simple grammar."""
    max_length: int = MAX_LENGTH
    """The most tokens in a word that is parsed, or put in a characteristic sample."""
    progress: Progress = silent
    report: Reporter = unreported
    """Receives the queries used and how far the result was tested, from a learner that asks any."""
    guarantee: GuaranteeReporter = unheard
    """Hears whether the theorem covers the run, from a learner of distributions."""

    def __post_init__(self) -> None:
        if not isinstance(self.answers, AnswerFile | None):
            raise InputError(f"answers takes AnswerFile(path, oracle_name), not {self.answers!r}")
        for name in ("literal", "padded", "full", "polynomial"):
            if getattr(self, name) not in (True, False):
                raise InputError(f"{name} must be True or False, not {getattr(self, name)!r}")
        limits = [name for name in vars(self) if name.startswith("max_")]
        bounds = [name for name in ("up_to", "test_queries") if getattr(self, name) is not None]
        for name in ("k", "l", "rank", "dimension", "copies", "boundary", "seed", *bounds, *limits):
            value = getattr(self, name)
            if not isinstance(value, int) or value < 0:
                raise InputError(f"{name} must be a whole number, 0 or more, not {value!r}")


class TextOptions(TypedDict, total=False):
    """The fields of `Settings` that need no oracle, as keyword arguments."""

    literal: bool
    k: int
    l: int
    padded: bool
    full: bool
    polynomial: bool
    rank: int
    dimension: int
    copies: int
    boundary: int
    constants: Mapping[str, float] | str | None
    max_size: int
    max_rules: int
    max_states: int
    max_steps: int
    max_paths: int
    max_shapes: int
    max_length: int
    progress: Progress
    report: Reporter
    guarantee: GuaranteeReporter


class Options(TextOptions, total=False):
    """All the fields of `Settings`, as keyword arguments."""

    oracle: OracleLike[Word] | OracleLike[Never] | None
    answers: AnswerFile | None
    up_to: int | None
    seed: int
    test_queries: int | None
    max_queries: int
    max_counterexamples: int


UNIVERSAL_OPTIONS = frozenset(
    {
        "literal",
        "max_size",
        "max_rules",
        "max_states",
        "max_steps",
        "max_paths",
        "max_shapes",
        "max_length",
        "progress",
        "report",
        "guarantee",
    }
)
QUERY_OPTIONS = (
    "oracle",
    "answers",
    "up_to",
    "seed",
    "test_queries",
    "max_queries",
    "max_counterexamples",
)
"""The `parameters` that every learner with an oracle takes."""


def flag(parameter: str) -> str:
    """The command line's option for a parameter.

    >>> flag("max_size"), flag("k")
    ('--max-size', '-k')
    """
    return ("-" if len(parameter) == 1 else "--") + parameter.replace("_", "-")
