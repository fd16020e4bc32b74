"""The facts about families of strings that settle a general statement. A context has one □."""

from distlearn import InputError
from distlearn_proofs.claims.stating.families import Fact, always, never, only
from distlearn_proofs.claims.stating.powers import parameters, powers


def _filled(context: str, family: str) -> str:
    left, right = context.split("□")
    return f"{left} {family} {right}"


def _require_growing(context: str) -> None:
    if not all(any(p.exponent.get("n") for p in powers(side)) for side in context.split("□")):
        raise InputError(f"each side of {context} must have at least n letters")


def apart(u: str, v: str, separating: str) -> list[Fact]:
    """u and v are never congruent, as the context accepts only u."""
    return [always(_filled(separating, u)), never(_filled(separating, v))]


def accepts_just(context: str, members: str) -> list[Fact]:
    """What the context accepts. | separates alternatives."""
    accepted = [always(_filled(context, each)) for each in members.split("|")]
    return [*accepted, only(_filled(context, "W"), W=members)]


def has_one_context(family: str, context: str) -> list[Fact]:
    """That context accepts the string, and no other does."""
    left, right = context.split("□")
    if set(parameters(left, right)) - set(parameters(family)):
        raise InputError(f"{family} must determine the exponents of {context}")
    return [always(_filled(context, family)), only(f"L {family} R", L=left, R=right)]


def prime_pair(u: str, v: str, context: str) -> list[Fact]:
    """u and v have just that context, and their class is prime.

    It is not the unit. If it were a product of two other classes, it would hold a non-empty prefix
    of u followed by a non-empty suffix of v.
    """
    first, last = powers(u)[0], powers(v)[-1]
    if not (first.exponent.get("") and last.exponent.get("")):
        raise InputError("the first letter of u and the last of v must not depend on a parameter")
    return [
        *has_one_context(u, context),
        *has_one_context(v, context),
        never(_filled(context, "ε")),
        never(_filled(context, f"{first.base} W {last.base}")),
    ]


def never_k_l(ends: str, u: str, v: str, shared: str, separating: str) -> list[Fact]:
    """The language is k,l-substitutable for no k and l: take n greater than both.

    Between the `ends`, u and v share one context and not another.
    """
    _require_growing(ends)
    u, v = _filled(ends, u), _filled(ends, v)
    return [always(_filled(shared, u)), always(_filled(shared, v)), *apart(u, v, separating)]


def never_local(near: str, u: tuple[str, str], v: tuple[str, str], separating: str) -> list[Fact]:
    """The language is k,l-local for no k and l: take n greater than both.

    u and v are each a context and a non-empty string. It occurs there with `near` around it.
    """
    _require_growing(near)
    if not all(any(p.exponent.get("") for p in powers(string)) for _, string in (u, v)):
        raise InputError("u and v must not be empty")
    occurring = [always(_filled(far, _filled(near, string))) for far, string in (u, v)]
    return [*occurring, *apart(u[1], v[1], separating)]


def never_testable(word: str, other: str) -> list[Fact]:
    """The language is k-testable for no k: for n = k, a word and a non-word have the same factors.

    They have, if they differ only in the lengths of runs of at least n letters.
    """
    ours, theirs = powers(word), powers(other)
    if len(ours) != len(theirs) or not all(
        p == q or (p.base == q.base and p.exponent.get("n") and q.exponent.get("n"))
        for p, q in zip(ours, theirs, strict=True)
    ):
        raise InputError(f"{word} and {other} must differ only in runs of at least n letters")
    return apart(word, other, "□")


def only_the_centre_varies() -> list[Fact]:
    """If l a r and l b r are both words, then l and r have the same length."""
    return [
        never("L^n a M T^1 R^n", "L^n b M T^1 R^n"),
        never("L^n T^1 M a R^n", "L^n T^1 M b R^n"),
    ]
