"""Sub(D) and Con(D), and the nonterminals that they name."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Generic, NamedTuple, Self, TypeVar

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, Shapes

Generator = TypeVar("Generator")


class Generators(NamedTuple):
    """The most parts, p, and the most contexts, q, that name one nonterminal."""

    parts: int
    contexts: int


@dataclass(frozen=True)
class Material(Generic[Part, Context]):
    """The parts and the contexts of some examples, least first."""

    parts: list[Part]
    contexts: list[Context]

    @classmethod
    def of(
        cls, formalism: Shapes[Part, Context, Operation, Result], examples: Iterable[Part]
    ) -> Self:
        """Sub(D) and Con(D)."""
        cuts = [cut for example in examples for cut in formalism.cuts(example)]
        return cls(
            sorted({part for _, part in cuts}, key=formalism.order),
            sorted({context for context, _ in cuts}, key=formalism.context_order),
        )


def names(
    formalism: Shapes[Part, Context, Operation, Result],
    material: Material[Part, Context],
    most: Generators,
) -> Iterator[Name[Part, Context]]:
    """⟦S⟧ for each set of 1 to p parts and ⟦C⟧ for each of 1 to q contexts, smaller sets first."""
    for size in range(1, max(most) + 1):
        if size <= most.parts:
            for parts in _of_one_sort(material.parts, size, formalism.sort_of_part):
                yield Name(parts=parts)
        if size <= most.contexts:
            for contexts in _of_one_sort(material.contexts, size, formalism.sort_of_context):
                yield Name(contexts=contexts)


def sort_of(
    formalism: Shapes[Part, Context, Operation, Result], name: Name[Part, Context]
) -> Hashable:
    """The sort of the parts that a nonterminal derives."""
    if name.parts:
        return formalism.sort_of_part(name.parts[0])
    return formalism.sort_of_context(name.contexts[0])


def _of_one_sort(
    generators: Sequence[Generator], size: int, sort: Callable[[Generator], Hashable]
) -> Iterator[tuple[Generator, ...]]:
    """The sets of `size` generators of one sort, ordered by their last member."""
    for index, last in enumerate(generators):
        earlier = [each for each in generators[:index] if size > 1 and sort(each) == sort(last)]
        yield from ((*others, last) for others in combinations(earlier, size - 1))
