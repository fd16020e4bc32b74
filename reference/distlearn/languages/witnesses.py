"""The characteristic sample of a grammar in any formalism (Clark and Eyraud 2007, section 4.2.1).

With w(A) the least yield of A and c(A) its least context, it is {c(A) ⊙ w(α) : A → α}.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import ClassVar, Generic, TypeVar

from distlearn.errors import LimitError
from distlearn.languages.least import SortKey, least_around, least_yields
from distlearn.languages.rules import AbstractRule, Head, Operation, Yield, rules_by_head

Context = TypeVar("Context")


class Algebra(ABC, Generic[Operation, Yield, Context]):
    """A formalism states the abstract methods, and inherits w, c and the sample."""

    noun: ClassVar[str] = "word"
    unit: ClassVar[str] = "token"
    may_copy: ClassVar[bool] = False
    """Whether an operation may use a child's yield twice."""

    def __init__(self, max_length: int) -> None:
        self.max_length = max_length

    @abstractmethod
    def compose(self, operation: Operation, parts: Sequence[Yield]) -> Yield:
        """What the operation makes of its children's yields."""

    @abstractmethod
    def size(self, operation: Operation, parts: Sequence[Yield]) -> int:
        """The size of that composition, without making what may be far too large."""

    @abstractmethod
    def glue(self, context: Context, part: Yield) -> Yield:
        """c ⊙ u."""

    @abstractmethod
    def narrow(
        self, context: Context, operation: Operation, parts: Sequence[Yield], place: int
    ) -> Context:
        """The context of the child at `place`, when the composition is glued into `context`."""

    @abstractmethod
    def order(self, part: Yield) -> SortKey:
        """The sort key of a yield."""

    @abstractmethod
    def context_order(self, context: Context) -> SortKey:
        """The sort key of a context."""

    def places(self, children: Sequence[object]) -> Iterable[int]:
        """The places in a rule at which a child can have its least context."""
        return range(len(children))

    def check(self, size: int) -> None:
        """Refuse a sample that needs so large an example."""
        if size > self.max_length:
            example = f"a {self.noun} of at least {size:,} {self.unit}s"
            cause = f"the grammar needs {example} to show one of its rules"
            raise LimitError(cause, self.max_length, "max_length")

    def least_yields(self, rules: Sequence[AbstractRule[Head, Operation]]) -> dict[Head, Yield]:
        """w(A), for each nonterminal that derives anything."""
        yields = least_yields(rules, self.compose, self.order, self.size, self.max_length)
        too_large = [
            self.size(operation, [yields[child] for child in children])
            for head, operation, children in rules
            if head not in yields and all(map(yields.__contains__, children))
        ]
        self.check(min(too_large, default=0))
        return yields

    def least_contexts(
        self,
        starts: Mapping[Head, Context],
        rules: Iterable[AbstractRule[Head, Operation]],
        yields: Mapping[Head, Yield],
    ) -> dict[Head, Context]:
        """c(A), given the contexts of the starts. The rules must be trim."""
        own, arrival = rules_by_head(rules), count()
        sizes = {head: self.order(part)[0] for head, part in yields.items()}
        smallest: dict[Head, int] = {}
        settled: dict[Head, Context] = {}

        def offer(head: Head, context: Context) -> tuple[tuple[SortKey, int, Context], Head]:
            key = self.context_order(context)
            smallest[head] = min(key[0], smallest.get(head, key[0]))
            return (key, next(arrival), context), head

        def below(
            head: Head, entry: tuple[SortKey, int, Context]
        ) -> Iterator[tuple[tuple[SortKey, int, Context], Head]]:
            (outside, _), _, context = entry
            self.check(outside)
            settled[head] = context
            for _, operation, children in own[head]:
                if not (places := [p for p in self.places(children) if children[p] not in settled]):
                    continue
                parts = [yields[child] for child in children]
                whole = outside + self.size(operation, parts)
                for place in places:
                    child = children[place]
                    # Without copying, the size of a context is known before it is made.
                    if self.may_copy or whole - sizes[child] <= smallest.get(child, whole):
                        yield offer(child, self.narrow(context, operation, parts, place))

        least_around([offer(*start) for start in starts.items()], below)
        return settled

    def witnesses(
        self, starts: Mapping[Head, Context], rules: Sequence[AbstractRule[Head, Operation]]
    ) -> set[Yield]:
        """For each rule of a trim grammar, a least example whose derivation uses it."""
        yields = self.least_yields(rules)
        contexts = self.least_contexts(starts, rules, yields)
        outside = {head: self.context_order(context)[0] for head, context in contexts.items()}
        found = set()
        for head, operation, children in rules:
            if head in contexts:
                parts = [yields[child] for child in children]
                self.check(outside[head] + self.size(operation, parts))
                found.add(self.glue(contexts[head], self.compose(operation, parts)))
        return found
