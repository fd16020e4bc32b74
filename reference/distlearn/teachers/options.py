"""The options of a learner that has an oracle."""

from typing import Protocol

from distlearn.options import AnyOption, Option, Value
from distlearn.progress import Progress
from distlearn.teachers.answer_file import AnswerFile
from distlearn.teachers.report import Reporter

ORACLE = Option[object](
    "oracle",
    None,
    "Who answers membership queries: a language, an `Oracle`, or a function of an example.",
    takes=object,
    is_private=True,
)
ANSWERS = Option[AnswerFile | None](
    "answers",
    None,
    "Where the oracle's answers are kept, and found again by a later run.",
    takes=AnswerFile,
    is_private=True,
)
UP_TO = Option[int | None](
    "up_to", None, "Test the result against the oracle to this size.", takes=int, is_private=True
)
SEED = Option("seed", 0, "Fix the examples that are drawn to test the result.", is_private=True)
TEST_QUERIES = Option[int | None](
    "test_queries",
    None,
    "About how many examples a comparison with a black box tries: by default 10,000, "
    "or 2,500 if each one starts a program.",
    takes=int,
    is_private=True,
)
MAX_QUERIES = Option(
    "max_queries", 2_000_000, "The most distinct membership queries.", is_private=True
)
MAX_COUNTEREXAMPLES = Option(
    "max_counterexamples",
    32,
    "The most positive counterexamples beyond the sample.",
    is_private=True,
)

QUERY_OPTIONS: tuple[AnyOption, ...] = (
    *(ORACLE, ANSWERS, UP_TO, SEED),
    *(TEST_QUERIES, MAX_QUERIES, MAX_COUNTEREXAMPLES),
)
"""For the `parameters` of a learner that asks queries."""


class QuerySettings(Protocol):
    """What an oracle and a teacher read of a learner's `Settings`."""

    @property
    def max_length(self) -> int: ...

    @property
    def progress(self) -> Progress: ...

    @property
    def report(self) -> Reporter: ...

    def __getitem__(self, option: Option[Value], /) -> Value: ...
