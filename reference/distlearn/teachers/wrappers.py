"""Wrappers for an oracle. Each adds one feature, and they can be stacked in any order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from distlearn.errors import LimitError
from distlearn.progress import Progress, silent
from distlearn.teachers.oracle import Example, Oracle, each_answer
from distlearn.work import Budget

Part = TypeVar("Part")


@dataclass
class Cached(Generic[Example]):
    """Asks about each example once."""

    oracle: Oracle[Example]
    answers: dict[Example, bool] = field(default_factory=dict)

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        answers = self.answers
        if new := [each for each in dict.fromkeys(examples) if each not in answers]:
            answers.update(zip(new, self.oracle.accepts(new), strict=True))
        return list(map(answers.__getitem__, examples))


@dataclass
class Primed(Generic[Example]):
    """Asks only about what is not `known`, and counts the answers that it took from there."""

    oracle: Oracle[Example]
    known: Mapping[Example, bool]
    reused: int = 0

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        known = self.known
        if not known:
            return self.oracle.accepts(examples)
        new = [each for each in examples if each not in known]
        self.reused += len(examples) - len(new)
        fresh = iter(self.oracle.accepts(new))
        return [known[each] if each in known else next(fresh) for each in examples]


@dataclass
class Counted(Generic[Example]):
    """Counts the examples that were answered."""

    oracle: Oracle[Example]
    count: int = 0

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        answers = self.oracle.accepts(examples)
        self.count += len(examples)
        return answers


@dataclass
class Budgeted(Generic[Example]):
    """Refuses a whole batch, without asking any of it, if the total would pass `max_queries`."""

    oracle: Oracle[Example]
    max_queries: int
    spent: int = 0

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        if self.spent + len(examples) > self.max_queries:
            cause = f"learning needs at least {self.spent + len(examples):,} membership queries"
            raise LimitError(cause, self.max_queries, "max_queries")
        self.spent += len(examples)
        return self.oracle.accepts(examples)


@dataclass(frozen=True)
class Metered(Generic[Example]):
    """Counts each batch against a budget of work. Long queries fill memory even if they are few."""

    oracle: Oracle[Example]
    budget: Budget
    cost: Callable[[Sequence[Example]], int]

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        self.budget.spend(self.cost(examples))
        return self.oracle.accepts(examples)


@dataclass(frozen=True)
class Batched(Generic[Example]):
    """Asks about at most `size` examples at a time, with a report of progress before each batch."""

    oracle: Oracle[Example]
    size: int = 4096
    progress: Progress = silent

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        answers: list[bool] = []
        for start in range(0, len(examples), self.size):
            self.progress("asking the oracle", start, len(examples))
            answers += each_answer(self.oracle, examples[start : start + self.size])
        return answers


@dataclass(frozen=True)
class AboutParts(Generic[Part, Example]):
    """Lets a formalism ask about examples in its own representation, such as packed words."""

    example_of: Callable[[Part], Example]
    oracle: Oracle[Example]

    def accepts(self, examples: Sequence[Part], /) -> list[bool]:
        return self.oracle.accepts(list(map(self.example_of, examples)))
