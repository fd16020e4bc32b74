"""An invariant of a sample's substitutions, which rules out most pairs without parsing.

Letters are mapped into a free group so that u and v weigh the same whenever u ≐ v. All words of
the weak grammar then weigh the same, so if it accepts lur and lvr, u weighs what v does.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from distlearn.words.word import Token, Word

Weight: TypeAlias = tuple[int, ...]
"""Generators 1, 2, … and their inverses -1, -2, …, with no generator next to its inverse."""

_LONGEST = 64  # longer equations are not solved, as a solution can double in length each time


def inverse(weight: Weight) -> Weight:
    """The weight that cancels this one."""
    return tuple([-generator for generator in reversed(weight)])


def product(weights: Iterable[Weight]) -> Weight:
    """Concatenate, and cancel.

    >>> product([(1, 2), (-2, 3)])
    (1, 3)
    """
    result: list[int] = []
    for weight in weights:
        cancelled = 0
        while result and cancelled < len(weight) and result[-1] == -weight[cancelled]:
            result.pop()
            cancelled += 1
        result += weight[cancelled:]
    return tuple(result)


def weigh(word: Word, weights: Mapping[Token, Weight]) -> Weight:
    """The product of the letters' weights."""
    return product(map(weights.__getitem__, word))


def letter_weights(
    alphabet: Sequence[Token], equations: Iterable[tuple[Word, Word]]
) -> dict[Token, Weight]:
    """Weights that satisfy each equation u = v, and keep many other words apart.

    Each letter starts as a generator. An equation is solved for a generator that occurs once in
    it; where none does even after the others are solved, generators are set to the identity.

    >>> letter_weights("abc", [(("c",), ("a", "b"))])
    {'a': (1,), 'b': (2,), 'c': (1, 2)}
    """
    weights: dict[Token, Weight] = {a: (number,) for number, a in enumerate(alphabet, start=1)}
    users = defaultdict(set, {weight[0]: {letter} for letter, weight in weights.items()})

    def substitute(generator: int, value: Weight) -> None:
        values = {generator: value, -generator: inverse(value)}
        for letter in users.pop(abs(generator)):
            weights[letter] = product(values.get(each, (each,)) for each in weights[letter])
            for each in value:
                users[abs(each)].add(letter)

    def solve(u: Word, v: Word, by_force: bool) -> bool:
        while relator := _shortest_rotation(
            product([weigh(u, weights), inverse(weigh(v, weights))])
        ):
            counts = Counter(map(abs, relator))
            once = [at for at, each in enumerate(relator) if counts[abs(each)] == 1]
            if once and len(relator) <= _LONGEST:
                at = min(once, key=lambda at: (len(users[abs(relator[at])]), -abs(relator[at])))
                substitute(relator[at], inverse(product([relator[at + 1 :], relator[:at]])))
            elif by_force:
                substitute(counts.most_common(1)[0][0], ())
            else:
                return False
        return True

    unsolved = sorted(equations, key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
    for by_force in (False, False, True):
        unsolved = [(u, v) for u, v in unsolved if not solve(u, v, by_force)]
    return weights


def _shortest_rotation(weight: Weight) -> Weight:
    """Strip x and x⁻¹ from the ends of x·w·x⁻¹, which is the identity exactly when w is."""
    ends = 0
    while 2 * ends < len(weight) and weight[ends] == -weight[-1 - ends]:
        ends += 1
    return weight[ends : len(weight) - ends]
