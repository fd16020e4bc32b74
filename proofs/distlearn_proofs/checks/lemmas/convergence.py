"""The inductions that a proof of convergence rests on, each lemma with a false variant.

The hypothesis is taken in the form that has a nonterminal ⌈u⌉ for each substring of the sample
(Clark 2013, Algorithm 1). Its rules are ⌈u⌉ → u, ⌈uv⌉ → ⌈u⌉⌈v⌉, and ⌈u⌉ → ⌈v⌉ for each edge of the
substitution graph. The inductions are on the height of a derivation. Nothing is assumed of the
relation `alike`, so a lemma covers every k and l; with k = l = 0 all substrings are alike.
"""

from dataclasses import replace

from distlearn_proofs.certificates.first_order import (
    Expression,
    exists,
    for_all,
    variables,
)
from distlearn_proofs.checks.lemmas.lemma import (
    Lemma,
    Subset,
    congruent,
    differ,
    proper,
    share_a_context,
    subset,
    substitutable,
    within,
)

_L, _D, _E, _part = map(subset, ("L", "D", "E", "part"))
_u, _v, _w, _x, _y = variables("u v w x y")
_a, _b, _c, _d, _i, _j = variables("a b c d i j")


def _occurs(sample: Subset, u: Expression) -> Expression:
    """u ∈ Sub⁺(sample)."""
    return _part(u) & exists((_i, _j), sample(_i * u * _j))


def _derives(name: Expression, word: Expression) -> Expression:
    """By one of the derivations that the induction has reached, ⌈name⌉ derives the word."""
    return Expression("derives", (name, word))


def _edge(words: Subset, u: Expression, v: Expression) -> Expression:
    """u and v have the same first k and last l tokens, and share a context."""
    return Expression("alike", (u, v)) & share_a_context(words, u, v)


def _leaf(sample: Subset, w: Expression, x: Expression) -> Expression:
    """⌈w⌉ → x is a rule."""
    return _occurs(sample, w) & x.equals(w)


def _unit(sample: Subset, w: Expression, u: Expression, x: Expression) -> Expression:
    """⌈w⌉ → ⌈u⌉ is a rule, and ⌈u⌉ derives x."""
    return _edge(sample, w, u) & _derives(u, x)


def _branch(sample: Subset, *names: Expression) -> Expression:
    """For the names u, v, x and y: ⌈uv⌉ → ⌈u⌉⌈v⌉ is a rule, ⌈u⌉ derives x, and ⌈v⌉ derives y."""
    u, v, x, y = names
    return _part(u) & _part(v) & _occurs(sample, u * v) & _derives(u, x) & _derives(v, y)


def _pair(
    name: str,
    statement: str,
    *,
    given: Expression,
    needed: Expression,
    conclusion: Expression,
    not_trivial: Expression,
    false: tuple[str, str, Expression],
) -> tuple[Lemma, Lemma]:
    """A lemma, and its false variant: a name, a description, and what replaces `needed`."""
    lemma = Lemma(
        name=name,
        statement=statement,
        premises=given & needed,
        conclusion=conclusion,
        not_trivial=not_trivial,
    )
    suffix, how, instead = false
    wrong = f"{name}, {how}"
    return lemma, replace(lemma, name=f"{name}-{suffix}", statement=wrong, premises=given & instead)


_KL_SUBSTITUTABLE = for_all((_a, _b), _edge(_L, _a, _b).implies(congruent(_L, _a, _b)))
_SOUND_SO_FAR = for_all((_a, _b), _derives(_a, _b).implies(congruent(_L, _b, _a)))
_SOUND_IN_ONE_CONTEXT = for_all((_a, _b), _derives(_a, _b).implies(share_a_context(_L, _b, _a)))
_CLOSED_UNDER_E = (
    for_all((_a, _b), _leaf(_E, _a, _b).implies(_derives(_a, _b))),
    for_all((_a, _b, _c), _unit(_E, _a, _b, _c).implies(_derives(_a, _c))),
    for_all((_a, _b, _c, _d), _branch(_E, _a, _b, _c, _d).implies(_derives(_a * _b, _c * _d))),
)
"""That the relation is closed under each kind of rule of E's hypothesis."""
_SOME_UNDERIVED = exists((_a, _b), _part(_a) & _part(_b) & ~_derives(_a, _b))
_SMALLER = "smaller", "for a smaller sample", within(_E, _D)
_ANYWHERE = "anywhere", "in any language", within(_L, _L)

_PAIRS = (
    _pair(
        "sound-base",
        "by ⌈w⌉ → w, a nonterminal derives a substring of L that is in its class",
        given=_leaf(_D, _w, _x),
        needed=within(_D, _L),
        conclusion=_occurs(_L, _x) & congruent(_L, _x, _w),
        not_trivial=proper(_L),
        false=("any-sample", "for a sample that holds L", within(_L, _D)),
    ),
    _pair(
        "sound-edge",
        "in a k,l-substitutable L, each rule ⌈w⌉ → ⌈u⌉ joins congruent substrings",
        given=within(_D, _L) & _edge(_D, _w, _u),
        needed=_KL_SUBSTITUTABLE,
        conclusion=congruent(_L, _w, _u),
        not_trivial=differ(_u, _w) & proper(_L),
        false=_ANYWHERE,
    ),
    _pair(
        "sound-unit-step",
        "if ⌈u⌉ derives only its class, so does ⌈w⌉ by such a rule",
        given=_SOUND_SO_FAR & _derives(_u, _x),
        needed=congruent(_L, _w, _u),
        conclusion=congruent(_L, _x, _w),
        not_trivial=differ(_u, _w) & proper(_L),
        false=("weak", "if w and u only share a context", share_a_context(_L, _w, _u)),
    ),
    _pair(
        "sound-branching-step",
        "if ⌈u⌉ and ⌈v⌉ derive only their classes, so does ⌈uv⌉ by ⌈uv⌉ → ⌈u⌉⌈v⌉",
        given=_branch(_D, _u, _v, _x, _y),
        needed=_SOUND_SO_FAR,
        conclusion=congruent(_L, _x * _y, _u * _v),
        not_trivial=differ(_x * _y, _u * _v) & proper(_L),
        false=("weak", "if what they derive only shares a context", _SOUND_IN_ONE_CONTEXT),
    ),
    _pair(
        "sound-hypothesis",
        "if each nonterminal derives only its class, that of a sample word derives only words of L",
        given=within(_D, _L) & _SOUND_SO_FAR & _derives(_w, _x),
        needed=_D(_w),
        conclusion=_L(_x),
        not_trivial=~_D(_x) & proper(_L),
        false=("any-start", "for the nonterminal of any substring", _occurs(_D, _w)),
    ),
    _pair(
        "growing-base",
        "the hypothesis of a larger sample derives what ⌈w⌉ → w does",
        given=_CLOSED_UNDER_E[0] & _leaf(_D, _w, _x),
        needed=within(_D, _E),
        conclusion=_derives(_w, _x),
        not_trivial=_SOME_UNDERIVED,
        false=_SMALLER,
    ),
    _pair(
        "growing-unit-step",
        "if it has a derivation from ⌈u⌉, it has the one that starts with ⌈w⌉ → ⌈u⌉",
        given=_CLOSED_UNDER_E[1] & _unit(_D, _w, _u, _x),
        needed=within(_D, _E),
        conclusion=_derives(_w, _x),
        not_trivial=differ(_u, _w) & _SOME_UNDERIVED,
        false=_SMALLER,
    ),
    _pair(
        "growing-branching-step",
        "if it has derivations from ⌈u⌉ and ⌈v⌉, it has the one that starts with ⌈uv⌉ → ⌈u⌉⌈v⌉",
        given=_CLOSED_UNDER_E[2] & _branch(_D, _u, _v, _x, _y),
        needed=within(_D, _E),
        conclusion=_derives(_u * _v, _x * _y),
        not_trivial=differ(_x * _y, _u * _v) & _SOME_UNDERIVED,
        false=_SMALLER,
    ),
    _pair(
        "cancellation",
        "in a substitutable language, if uxv and uyv are in one non-zero class, so are x and y",
        given=_part(_x)
        & _part(_y)
        & _occurs(_L, _u * _x * _v)
        & congruent(_L, _u * _x * _v, _u * _y * _v),
        needed=substitutable(_L),
        conclusion=congruent(_L, _x, _y),
        not_trivial=differ(_x, _y) & proper(_L),
        false=_ANYWHERE,
    ),
    _pair(
        "shown-cut",
        "if a sample has xy, every larger one has x and y, so the prime test sees each cut",
        given=_part(_x) & _part(_y) & _occurs(_D, _x * _y),
        needed=within(_D, _E),
        conclusion=_occurs(_E, _x) & _occurs(_E, _y),
        not_trivial=exists((_a,), _part(_a) & ~_occurs(_E, _a)),
        false=_SMALLER,
    ),
)
TRUE = tuple(lemma for lemma, _ in _PAIRS)
FALSE = tuple(variant for _, variant in _PAIRS)
