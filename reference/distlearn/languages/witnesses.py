"""The characteristic sample of a grammar in any formalism (Clark and Eyraud 2007, section 4.2.1).

With w(A) the least yield of A and c(A) its least context, it is {c(A) ⊙ w(α) : A → α}.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeAlias, TypeVar

from distlearn.errors import LimitError
from distlearn.languages.least import SortKey, least_around, least_yields
from distlearn.languages.rules import AbstractRule, Head, Operation, Yield, rules_by_head

Context = TypeVar("Context")
_Offer: TypeAlias = tuple[SortKey, int, Context]
"""A context, after its sort key and a serial number that breaks ties."""


@dataclass(frozen=True, kw_only=True)
class Algebra(Generic[Operation, Yield, Context]):
    """A formalism supplies these functions, and gets w, c and the sample."""

    compose: Callable[[Operation, Sequence[Yield]], Yield]
    """What an operation makes of its children's yields."""
    size: Callable[[Operation, Sequence[Yield]], int]
    """The size of that composition, without making what may be far too large."""
    glue: Callable[[Context, Yield], Yield]
    narrow: Callable[[Context, Operation, Sequence[Yield], int], Context]
    """The context of the child at one place, when a composition is glued into a context."""
    order: Callable[[Yield], SortKey]
    context_order: Callable[[Context], SortKey]
    places: Callable[[Sequence[object]], Iterable[int]] = lambda children: range(len(children))
    """The places in a rule at which a child can have its least context."""
    may_copy: bool = False
    example: str = "a word of at least {:,} tokens"

    def check(self, size: int, limit: int) -> None:
        """Refuse a sample that needs so large an example."""
        if size > limit:
            cause = f"the grammar needs {self.example.format(size)} to show one of its rules"
            raise LimitError(cause, limit, "max_length")

    def least_yields(
        self, rules: Sequence[AbstractRule[Head, Operation]], limit: int
    ) -> dict[Head, Yield]:
        """w(A), for each nonterminal that derives anything."""
        yields = least_yields(rules, self.compose, self.order, self.size, limit)
        too_large = [
            self.size(operation, [yields[child] for child in children])
            for head, operation, children in rules
            if head not in yields and all(map(yields.__contains__, children))
        ]
        self.check(min(too_large, default=0), limit)
        return yields

    def least_contexts(
        self,
        starts: Mapping[Head, Context],
        rules: Iterable[AbstractRule[Head, Operation]],
        yields: Mapping[Head, Yield],
        limit: int,
    ) -> dict[Head, Context]:
        """c(A), given the contexts of the starts. The rules must be trim."""
        own, arrival = rules_by_head(rules), count()
        sizes = {head: self.order(part)[0] for head, part in yields.items()}
        smallest: dict[Head, int] = {}
        settled: dict[Head, Context] = {}

        def offer(head: Head, context: Context) -> tuple[_Offer[Context], Head]:
            key = self.context_order(context)
            smallest[head] = min(key[0], smallest.get(head, key[0]))
            return (key, next(arrival), context), head

        def below(head: Head, entry: _Offer[Context]) -> Iterator[tuple[_Offer[Context], Head]]:
            (outside, _), _, context = entry
            self.check(outside, limit)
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
        self,
        starts: Mapping[Head, Context],
        rules: Sequence[AbstractRule[Head, Operation]],
        limit: int,
    ) -> set[Yield]:
        """For each rule of a trim grammar, a least example whose derivation uses it."""
        yields = self.least_yields(rules, limit)
        contexts = self.least_contexts(starts, rules, yields, limit)
        outside = {head: self.context_order(context)[0] for head, context in contexts.items()}
        found = set()
        for head, operation, children in rules:
            if head in contexts:
                parts = [yields[child] for child in children]
                self.check(outside[head] + self.size(operation, parts), limit)
                found.add(self.glue(contexts[head], self.compose(operation, parts)))
        return found
