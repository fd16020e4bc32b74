"""The facts about families of strings that settle a general statement. A context has one □.

Where the facts are not the statement itself, the result is a check that names its argument.
"""

from distlearn import Grammar, InputError
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.families import Fact, always, at_all_exponents, never, only
from distlearn_proofs.claims.stating.given import Given
from distlearn_proofs.claims.stating.logic import argued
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


def prime_pair(language: Given[Grammar], u: str, v: str, context: str) -> Check:
    """u and v have just that context, and their class is prime."""
    first, last = powers(u)[0], powers(v)[-1]
    if not (first.exponent.get("") and last.exponent.get("")):
        raise InputError("the first letter of u and the last of v must not depend on a parameter")
    facts = [
        *has_one_context(u, context),
        *has_one_context(v, context),
        never(_filled(context, "ε")),
        never(_filled(context, f"{first.base} W {last.base}")),
    ]
    return argued(
        "a product of two classes other than the unit would hold a non-empty prefix of "
        f"{u} followed by a non-empty suffix of {v}",
        at_all_exponents(language, *facts),
    )


def never_k_l(
    language: Given[Grammar], ends: str, u: str, v: str, shared: str, separating: str
) -> Check:
    """The language is k,l-substitutable for no k and l.

    Between the `ends`, u and v share one context and not another.
    """
    _require_growing(ends)
    u, v = _filled(ends, u), _filled(ends, v)
    facts = [always(_filled(shared, u)), always(_filled(shared, v)), *apart(u, v, separating)]
    return argued(
        f"for n greater than k and l, strings in {ends} have the same first k and last l letters",
        at_all_exponents(language, *facts),
    )


def never_local(
    language: Given[Grammar], near: str, u: tuple[str, str], v: tuple[str, str], separating: str
) -> Check:
    """The language is k,l-local for no k and l.

    u and v are each a context and a non-empty string. It occurs there with `near` around it.
    """
    _require_growing(near)
    if not all(any(p.exponent.get("") for p in powers(string)) for _, string in (u, v)):
        raise InputError("u and v must not be empty")
    occurring = [always(_filled(far, _filled(near, string))) for far, string in (u, v)]
    return argued(
        f"for n greater than k and l, strings in {near} have the same k letters before them and "
        "l after",
        at_all_exponents(language, *occurring, *apart(u[1], v[1], separating)),
    )


def never_testable(language: Given[Grammar], word: str, other: str) -> Check:
    """The language is k-testable for no k, as a word and a non-word have the same factors."""
    ours, theirs = powers(word), powers(other)
    if len(ours) != len(theirs) or not all(
        p == q or (p.base == q.base and p.exponent.get("n") and q.exponent.get("n"))
        for p, q in zip(ours, theirs, strict=True)
    ):
        raise InputError(f"{word} and {other} must differ only in runs of at least n letters")
    return argued(
        "strings that differ only in the lengths of runs of at least k letters have the same "
        "prefixes, suffixes and factors of up to k letters",
        at_all_exponents(language, *apart(word, other, "□")),
    )


def only_the_centre_varies() -> list[Fact]:
    """If l a r and l b r are both words, then l and r have the same length."""
    return [
        never("L^n a M T^1 R^n", "L^n b M T^1 R^n"),
        never("L^n T^1 M a R^n", "L^n T^1 M b R^n"),
    ]
