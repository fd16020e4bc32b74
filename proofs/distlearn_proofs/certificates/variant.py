"""The variants of substitutability, which differ in the evidence that two substrings are alike."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NoReturn

from distlearn import Context, InputError, Word
from distlearn.formalisms.string_keys import (
    PositionalGrouping,
    kl_key,
    local_context_key,
    local_key,
    plain_key,
)
from distlearn.words.alphabet import Alphabet


class Scope(StrEnum):
    """What u and v must have in common."""

    GLOBAL = "global"
    """A whole context, their first k tokens and their last l (Yoshinaka 2008)."""
    LOCAL = "local"
    """The k tokens before them and the l after (Coste, Garet and Nicolas 2012)."""
    LOCAL_CONTEXT = "local-context"
    """Their first k tokens and their last l, wherever they occur (the same paper)."""

    @property
    def default_width(self) -> int:
        """The k and l that the command line and a conjecture assume, as its learner does."""
        return 0 if self is Scope.GLOBAL else 1

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"a scope is one of {', '.join(cls)}, not {value!r}")


@dataclass(frozen=True)
class Variant:
    """The claim that substrings whose occurrences have the same key are congruent.

    >>> print(Variant(Scope.LOCAL, 1, 2, padded=False))
    1,2-local substitutable, unpadded
    """

    scope: Scope = Scope.GLOBAL
    k: int = 0
    l: int = 0
    padded: bool = True
    """Whether the ends of a word count as a local context."""
    empty: bool = False
    """Whether the empty string counts as a substring."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "scope", Scope(self.scope))
        for name, value in (("k", self.k), ("l", self.l)):
            if type(value) is not int or value < 0:
                raise InputError(f"{name} must be a whole number, 0 or more, not {value!r}")
        if not (self.padded or self.scope is Scope.LOCAL):
            raise InputError("only local substitutability can be unpadded")

    @cached_property
    def grouping(self) -> PositionalGrouping:
        """The key that the variant's learner groups by."""
        if self.scope is Scope.LOCAL:
            return local_key(self.k, self.l, padded=self.padded)
        if self.scope is Scope.LOCAL_CONTEXT:
            return local_context_key(self.k, self.l)
        return kl_key(self.k, self.l) if self.k or self.l else plain_key()

    @property
    def inside(self) -> tuple[int, int]:
        """How many tokens u and v have in common at their starts, and at their ends."""
        return (0, 0) if self.scope is Scope.LOCAL else (self.k, self.l)

    @property
    def outside(self) -> tuple[int, int]:
        """How many tokens two different contexts have in common on each side of the hole."""
        return (self.k, self.l) if self.scope is Scope.LOCAL else (0, 0)

    @property
    def shortest(self) -> int:
        """The length of the shortest substring that the claim is about."""
        return max(sum(self.inside), 0 if self.empty else 1)

    @property
    def least_bound(self) -> int:
        """No shorter words give evidence about two different substrings."""
        return sum(self.inside if self.padded else self.outside) + 1

    def joins(self, *occurrences: tuple[Context, Word]) -> bool:
        """Whether these substrings, each in its context, are claimed to be congruent."""
        tokens = {token for context, part in occurrences for token in context.wrap(part)}
        pack = Alphabet(sorted(tokens)).pack
        keys: set[Hashable] = {
            self.grouping.key((pack(left), pack(right)), pack(part))
            for (left, right), part in occurrences
        }
        long_enough = all(len(part) >= self.shortest for _, part in occurrences)
        return long_enough and len(keys) == 1 and None not in keys

    def __reduce__(self) -> tuple[type["Variant"], tuple[Scope, int, int, bool, bool]]:
        return type(self), (self.scope, self.k, self.l, self.padded, self.empty)

    def __str__(self) -> str:
        widths = f"{self.k},{self.l}-"
        if self.scope is Scope.GLOBAL:
            name = f"{widths if self.k or self.l else ''}substitutable"
        else:
            name = f"{widths}{self.scope} substitutable"
        return name + ", unpadded" * (not self.padded) + ", with the empty substring" * self.empty


PLAIN = Variant()
