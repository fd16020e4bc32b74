"""A lemma, and the definitions in which lemmas are stated."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from distlearn_proofs.certificates.first_order import Expression, exists, for_all, variables

Subset: TypeAlias = Callable[[Expression], Expression]


@dataclass(frozen=True, kw_only=True)
class Lemma:
    """In every monoid, the premises imply the conclusion, whatever the free variables are."""

    name: str
    statement: str
    premises: Expression
    conclusion: Expression
    not_trivial: Expression
    """What a model of the premises must also meet, to show that the lemma says something."""

    def to_data(self) -> dict[str, object]:
        """What a saved verdict says of it."""
        return {"name": self.name, "statement": self.statement}


def subset(name: str) -> Subset:
    """Membership in one of the named sets."""
    return lambda word: word.within(name)


_part = subset("part")
_l, _r, _l2, _r2, _s, _t = variables("l r l2 r2 s t")


def congruent(language: Subset, u: Expression, v: Expression) -> Expression:
    """u ≡ v: they have the same contexts."""
    return for_all((_l, _r), language(_l * u * _r).equals(language(_l * v * _r)))


def share_a_context(language: Subset, u: Expression, v: Expression) -> Expression:
    """u ≐ v, for substrings."""
    return _part(u) & _part(v) & exists((_l, _r), language(_l * u * _r) & language(_l * v * _r))


def substitutable(language: Subset) -> Expression:
    """The four-word form, which does not mention congruence."""
    three_words = language(_l * _s * _r) & language(_l * _t * _r) & language(_l2 * _s * _r2)
    fourth = (_part(_s) & _part(_t) & three_words).implies(language(_l2 * _t * _r2))
    return for_all((_s, _t, _l, _r, _l2, _r2), fourth)


def differ(one: Expression, other: Expression) -> Expression:
    """The two are not equal."""
    return ~one.equals(other)


def proper(language: Subset) -> Expression:
    """The language has some substrings and lacks others."""
    return exists((_s, _t), _part(_s) & _part(_t) & language(_s) & ~language(_t))


def within(smaller: Subset, larger: Subset) -> Expression:
    """Inclusion."""
    return for_all((_s,), smaller(_s).implies(larger(_s)))
