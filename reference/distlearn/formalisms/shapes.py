"""What the primal and dual strategy needs to know about a formalism: its rule shapes."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from math import inf
from typing import Generic, NamedTuple

from distlearn.formalisms.cutting import Cutting, Whole
from distlearn.formalisms.formalism import (
    Context,
    Decomposition,
    Formalism,
    Operation,
    Part,
    Productions,
    Result,
)
from distlearn.options import Option
from distlearn.settings import Settings

RANK = Option("rank", 2, "The most nonterminals on the right side of a rule.")


class Name(NamedTuple, Generic[Part, Context]):
    """A nonterminal, named by its generators: parts for a primal ⟦S⟧, contexts for a dual ⟦C⟧."""

    parts: tuple[Part, ...] = ()
    contexts: tuple[Context, ...] = ()


class NamedRule(NamedTuple, Generic[Part, Context, Operation]):
    """head → shape(children)."""

    head: Name[Part, Context]
    shape: Operation
    children: tuple[Name[Part, Context], ...]


class Shapes(Formalism[Part, Context, Operation, Result]):
    """A formalism whose operations are *shapes*: right sides of rules, with holes for children.

    A shape fixes the sorts of its result and its children. Every child of a part of an example must
    be a part of that example. The search uses a child as large as its parent only if `order` puts
    the child first.
    """

    @property
    @abstractmethod
    def hole(self) -> Context:
        """The empty context."""

    @abstractmethod
    def shapes(self, part: Part, rank: int) -> Iterable[Decomposition[Operation, Part]]:
        """Every way to compose the part from exactly `rank` parts of it, in a fixed order.

        Rank 0 gives the part as a constant, and rank 1 includes the identity.
        """

    @abstractmethod
    def narrow(
        self, context: Context, shape: Operation, before: Sequence[Part], after: Sequence[Part]
    ) -> Context:
        """The context of one child: context ⊙ shape(before, □, after)."""

    @abstractmethod
    def context_order(self, context: Context) -> tuple[int, str]:
        """A sort key: the context's size, then a spelling that breaks every tie."""

    @abstractmethod
    def named_grammar(
        self,
        starts: Sequence[Name[Part, Context]],
        rules: Iterable[NamedRule[Part, Context, Operation]],
    ) -> Result:
        """The formalism's own grammar, with exactly these rules."""

    @abstractmethod
    def generates(self, grammar: Result, examples: Sequence[Part], limits: Settings) -> list[bool]:
        """For each example, whether the grammar derives it."""

    @property
    def start(self) -> Name[Part, Context]:
        """⟦{□}⟧, which derives the language."""
        return Name(contexts=(self.hole,))

    def decompositions(self, part: Part) -> Iterable[Decomposition[Operation, Part]]:
        return (split for rank in range(3) for split in self.shapes(part, rank))

    def grammar(self, productions: Productions[Part, Operation]) -> Result:
        names: list[Name[Part, Context]] = [Name((part,)) for part in productions.names]
        rules = (
            NamedRule(head, shape, tuple(names[child] for child in children))
            for head, bodies in zip(names, productions.bodies, strict=True)
            for shape, children in bodies
        )
        return self.named_grammar([names[start] for start in productions.starts], rules)

    def sort_of_part(self, part: Part) -> Hashable:
        """A part fits only contexts of its own sort: a tuple's dimension, or a stub's rank."""
        return None

    def sort_of_context(self, context: Context) -> Hashable:
        """The sort of the parts that fit the context."""
        return None

    @property
    def conjunction(self) -> Operation | None:
        """The shape, if there is one, whose two children must both derive the whole part."""
        return None

    def most_children(self, settings: Settings) -> int:
        """How many nonterminals a rule's body may have. For trees, `rank` bounds something else."""
        return settings[RANK]

    @property
    def largest_drawn(self) -> float:
        """The largest random example worth parsing. A larger one is drawn again, less deep."""
        return inf

    def matches(self, shape: Operation, rank: int, part: Part) -> Iterable[tuple[Part, ...]]:
        """The children from which this shape composes the part."""
        return (children for each, children in self.shapes(part, rank) if each == shape)

    def shapes_over(
        self, part: Part, children: tuple[Part, ...]
    ) -> Iterable[tuple[int, Operation]]:
        """Each shape that composes the part from these children, with its number of terminals."""
        terminals = self.order(part)[0] - sum(self.order(child)[0] for child in children)
        return ((terminals, f) for f, own in self.shapes(part, len(children)) if own == children)

    def respellings(self, shape: Operation) -> Iterable[Operation]:
        """The shapes that differ from this one in a single terminal."""
        return ()


class CuttingShapes(
    Shapes[Part, Context, Operation, Result],
    Cutting[Whole, Part, Context, Operation, Result],
    Generic[Whole, Part, Context, Operation, Result],
):
    """A formalism from which `learners.over_shapes` makes learners."""

    @abstractmethod
    def trimmed(self, grammar: Result) -> Result:
        """The grammar without the rules that occur in no derivation."""

    def as_published(self) -> "CuttingShapes[Whole, Part, Context, Operation, Result]":
        """The formalism with only the shapes that the paper's construction uses."""
        return self
