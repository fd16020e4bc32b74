"""The lemmas behind the substitutable learner (Clark and Eyraud 2007), and some false ones."""

from collections.abc import Mapping
from types import MappingProxyType

from distlearn_proofs.certificates.first_order import exists, reverse, variables
from distlearn_proofs.checks.lemmas import convergence
from distlearn_proofs.checks.lemmas.lemma import (
    Lemma,
    congruent,
    differ,
    proper,
    share_a_context,
    subset,
    substitutable,
    within,
)

_L, _K, _D, _part = map(subset, ("L", "K", "D", "part"))
_u, _v, _w, _x, _y, _s, _t = variables("u v w x y s t")

_SAMPLED = substitutable(_L) & within(_D, _L)
_BOTH = substitutable(_L) & substitutable(_K)
_OVERLAP = exists((_s, _t), _part(_s) & _L(_s) & _K(_s) & _L(_t) & ~_K(_t))

_TRUE = (
    Lemma(
        name="class-product",
        statement="[u][v] ⊆ [uv]",
        premises=congruent(_L, _x, _u) & congruent(_L, _y, _v),
        conclusion=congruent(_L, _x * _y, _u * _v),
        not_trivial=differ(_x * _y, _u * _v) & proper(_L),
    ),
    Lemma(
        name="shared-context",
        statement="in a substitutable language, substrings that share a context are congruent",
        premises=substitutable(_L) & share_a_context(_L, _u, _v),
        conclusion=congruent(_L, _u, _v),
        not_trivial=differ(_u, _v) & proper(_L),
    ),
    Lemma(
        name="sound-component",
        statement="a path in the substitution graph stays in one class, so ⌈a⌉ → a is sound",
        premises=_SAMPLED & congruent(_L, _u, _v) & share_a_context(_D, _v, _w),
        conclusion=congruent(_L, _u, _w),
        not_trivial=differ(_v, _w) & proper(_L),
    ),
    Lemma(
        name="sound-branching-rule",
        statement="⌈w⌉ → ⌈u⌉⌈v⌉ is sound: if the sample joins w to uv, then [u][v] ⊆ [w]",
        premises=_SAMPLED
        & share_a_context(_D, _w, _u * _v)
        & congruent(_L, _x, _u)
        & congruent(_L, _y, _v),
        conclusion=congruent(_L, _x * _y, _w),
        not_trivial=differ(_w, _u * _v) & differ(_x, _u) & proper(_L),
    ),
    Lemma(
        name="sound-start-rule",
        statement="S → ⌈w⌉ is sound: the class of a sample word lies in the language",
        premises=_SAMPLED & _D(_w) & congruent(_L, _x, _w),
        conclusion=_L(_x),
        not_trivial=~_D(_x) & proper(_L),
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
        not_trivial=proper(_L),
    ),
    Lemma(
        name="shared-context-anywhere",
        statement="in any language, substrings that share a context are congruent",
        premises=share_a_context(_L, _u, _v),
        conclusion=congruent(_L, _u, _v),
        not_trivial=differ(_u, _v),
    ),
)

LEMMAS: Mapping[str, Lemma] = MappingProxyType(
    {each.name: each for each in (*_TRUE, *convergence.TRUE)}
)
FALSE_LEMMAS: Mapping[str, Lemma] = MappingProxyType(
    {each.name: each for each in (*_FALSE, *convergence.FALSE)}
)
