"""The lemmas behind the substitutable learner (Clark and Eyraud 2007), and some false ones."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeAlias

from distlearn_proofs.certificates.first_order import (
    Expression,
    exists,
    for_all,
    reverse,
    variables,
)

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


def _subset(name: str) -> Subset:
    return lambda word: word.within(name)


_L, _K, _D, _part = map(_subset, ("L", "K", "D", "part"))
_u, _v, _w, _x, _y = variables("u v w x y")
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


def _differ(one: Expression, other: Expression) -> Expression:
    return ~one.equals(other)


def _proper(language: Subset) -> Expression:
    return exists((_s, _t), _part(_s) & _part(_t) & language(_s) & ~language(_t))


_SAMPLED = substitutable(_L) & for_all((_s,), _D(_s).implies(_L(_s)))
_BOTH = substitutable(_L) & substitutable(_K)
_OVERLAP = exists((_s, _t), _part(_s) & _L(_s) & _K(_s) & _L(_t) & ~_K(_t))

_TRUE = (
    Lemma(
        name="class-product",
        statement="[u][v] ⊆ [uv]",
        premises=congruent(_L, _x, _u) & congruent(_L, _y, _v),
        conclusion=congruent(_L, _x * _y, _u * _v),
        not_trivial=_differ(_x * _y, _u * _v) & _proper(_L),
    ),
    Lemma(
        name="shared-context",
        statement="in a substitutable language, substrings that share a context are congruent",
        premises=substitutable(_L) & share_a_context(_L, _u, _v),
        conclusion=congruent(_L, _u, _v),
        not_trivial=_differ(_u, _v) & _proper(_L),
    ),
    Lemma(
        name="sound-component",
        statement="a path in the substitution graph stays in one class, so ⌈a⌉ → a is sound",
        premises=_SAMPLED & congruent(_L, _u, _v) & share_a_context(_D, _v, _w),
        conclusion=congruent(_L, _u, _w),
        not_trivial=_differ(_v, _w) & _proper(_L),
    ),
    Lemma(
        name="sound-branching-rule",
        statement="⌈w⌉ → ⌈u⌉⌈v⌉ is sound: if the sample joins w to uv, then [u][v] ⊆ [w]",
        premises=_SAMPLED
        & share_a_context(_D, _w, _u * _v)
        & congruent(_L, _x, _u)
        & congruent(_L, _y, _v),
        conclusion=congruent(_L, _x * _y, _w),
        not_trivial=_differ(_w, _u * _v) & _differ(_x, _u) & _proper(_L),
    ),
    Lemma(
        name="sound-start-rule",
        statement="S → ⌈w⌉ is sound: the class of a sample word lies in the language",
        premises=_SAMPLED & _D(_w) & congruent(_L, _x, _w),
        conclusion=_L(_x),
        not_trivial=~_D(_x) & _proper(_L),
    ),
    Lemma(
        name="intersection",
        statement="the intersection of two substitutable languages is substitutable",
        premises=_BOTH,
        conclusion=substitutable(lambda word: _L(word) & _K(word)),
        not_trivial=_OVERLAP,
    ),
    Lemma(
        name="reversal",
        statement="the reversal of a substitutable language is substitutable",
        premises=substitutable(_L),
        conclusion=substitutable(lambda word: _L(reverse(word))),
        not_trivial=exists((_s,), _L(_s) & ~_L(reverse(_s))),
    ),
)
_FALSE = (
    Lemma(
        name="union",
        statement="the union of two substitutable languages is substitutable",
        premises=_BOTH,
        conclusion=substitutable(lambda word: _L(word) | _K(word)),
        not_trivial=_OVERLAP,
    ),
    Lemma(
        name="complement",
        statement="the complement of a substitutable language is substitutable",
        premises=substitutable(_L),
        conclusion=substitutable(lambda word: ~_L(word)),
        not_trivial=_proper(_L),
    ),
    Lemma(
        name="shared-context-anywhere",
        statement="in any language, substrings that share a context are congruent",
        premises=share_a_context(_L, _u, _v),
        conclusion=congruent(_L, _u, _v),
        not_trivial=_differ(_u, _v),
    ),
)

LEMMAS: Mapping[str, Lemma] = MappingProxyType({each.name: each for each in _TRUE})
FALSE_LEMMAS: Mapping[str, Lemma] = MappingProxyType({each.name: each for each in _FALSE})
