"""Grouping keys: which occurrences the substitutable strategy takes to be interchangeable."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Generic, Never, Self, TypeAlias, TypeVar, cast

from distlearn.formalisms.formalism import Context, Formalism, Operation, Part, Result

SeenContext = TypeVar("SeenContext", contravariant=True)
SeenPart = TypeVar("SeenPart", contravariant=True)


@dataclass(frozen=True)
class Grouping(Generic[SeenContext, SeenPart]):
    """Two occurrences with the same key join their parts. The key None joins nothing.

    The key gets a context and a part in the user's tokens, as the formalism's `unpacked` has them.
    """

    key: Callable[[SeenContext, SeenPart], Hashable]
    includes_context: bool
    """Whether equal keys mean equal contexts, so that only shared contexts need a look."""
    # The two flags below hold for one particular key. They are not arguments, so that a copy made
    # with another key does not inherit them.
    is_plain: bool = field(default=False, init=False)
    """Whether the key is the context and nothing more."""
    is_positional: bool = field(default=False, init=False)
    """Whether the key only picks tokens by their places, so that packing them changes nothing."""

    @classmethod
    def positional(
        cls, key: Callable[[SeenContext, SeenPart], Hashable], *, includes_context: bool
    ) -> Self:
        """A grouping whose key ignores how tokens are spelt, and so can take packed words."""
        grouping = cls(key, includes_context)
        object.__setattr__(grouping, "is_positional", True)
        return grouping

    def key_in(
        self, formalism: Formalism[Part, Context, Operation, Result]
    ) -> Callable[[Context, Part], Hashable]:
        """The key, as a function of the formalism's own cuts."""
        key, unpacked = cast(Callable[[object, object], Hashable], self.key), formalism.unpacked
        return key if self.is_positional else lambda context, part: key(*unpacked(context, part))


AnyGrouping: TypeAlias = Grouping[Never, Never]
"""A grouping for whatever the formalism at hand unpacks its cuts to."""


def same_context() -> Grouping[Hashable, Hashable]:
    """The plain key: u ≐ v when some context holds both."""
    grouping = Grouping[Hashable, Hashable].positional(lambda c, _: c, includes_context=True)
    object.__setattr__(grouping, "is_plain", True)
    return grouping
