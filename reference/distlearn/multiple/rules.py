"""Rules whose nonterminals derive tuples of strings (Seki, Matsumura, Fujii and Kasami 1991)."""

from functools import cache
from typing import NamedTuple, TypeAlias

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts, is_nonterminal
from distlearn.words.word import Token


class Variable(NamedTuple):
    """One string of one child's tuple. Both count from 0."""

    child: int
    component: int


Pattern: TypeAlias = tuple[Token | Variable, ...]


class MultipleRule(NamedTuple):
    """head(patterns) :- children. A parallel rule may use a variable more than once."""

    head: Nonterminal
    patterns: tuple[Pattern, ...]
    children: tuple[Nonterminal, ...] = ()


Patterns: TypeAlias = tuple[Pattern, ...]
MultipleRules: TypeAlias = tuple[MultipleRule, ...]

MAX_DIMENSION = 1000


def variables(patterns: Patterns) -> list[Variable]:
    """Every occurrence of a variable, from left to right."""
    return [each for pattern in patterns for each in pattern if not isinstance(each, str)]


def identity(dimension: int) -> Patterns:
    """The patterns of a unit rule, which hands on its only child's tuple."""
    return tuple((Variable(0, component),) for component in range(dimension))


def dimensions_of(starts: Starts, rules: MultipleRules) -> dict[Nonterminal, int]:
    """The number of strings in each nonterminal's tuples, or `InputError` if that is in doubt.

    A nonterminal without a rule has as many as are asked of it.
    """
    for start in starts:
        _check_name(start)
    dimensions = dict.fromkeys(starts, 1)
    asked: dict[Nonterminal, int] = {}
    needs = cache(_needs)
    for rule in rules:
        if not (isinstance(rule, MultipleRule) and type(rule[1]) is type(rule[2]) is tuple):
            raise InputError(f"not a MultipleRule with a head and two tuples: {rule!r:.200}")
        head, patterns, children = rule
        for child, least in zip(children, needs(patterns, len(children)), strict=True):
            if asked.get(child, 0) < least:
                asked[child] = least
        if dimensions.setdefault(head, len(patterns)) != len(patterns):
            why = "as a start symbol" if head in starts else "in another rule"
            raise InputError(
                f"{head!s:.40} has {len(patterns)} components in one rule, "
                f"and {dimensions[head]} {why}"
            )
    for child, least in asked.items():
        if dimensions.setdefault(child, least) < least:
            raise InputError(
                f"a rule uses {least} components of {child!s:.40}, which has {dimensions[child]}"
            )
    for nonterminal in dimensions:
        _check_name(nonterminal)
    return dimensions


def _check_name(value: object) -> None:
    if not is_nonterminal(value):
        raise InputError(f"not a named Nonterminal: {value!r:.60}")


def _needs(patterns: Patterns, rank: int) -> list[int]:
    """The least dimension of each child."""
    if not 1 <= len(patterns) <= MAX_DIMENSION:
        raise InputError(f"a rule's head has from 1 to {MAX_DIMENSION:,} components")
    least = [1] * rank
    for pattern in patterns:
        if type(pattern) is not tuple:
            raise InputError(f"a pattern is a tuple of tokens and Variables, not {pattern!r:.60}")
        for each in pattern:
            if isinstance(each, str) and each:
                continue
            if not (isinstance(each, Variable) and type(each[0]) is type(each[1]) is int):
                raise InputError(f"not a non-empty token or a Variable: {each!r:.60}")
            if not (0 <= each.child < rank and 0 <= each.component < MAX_DIMENSION):
                raise InputError(f"{each!r:.60} names nothing in a rule with {rank} children")
            least[each.child] = max(least[each.child], each.component + 1)
    return least
