"""Parts of a large grammar that derive most of its words, at far less cost.

A rule's weight is the length of the shortest word that uses it. A grammar that was learned from
too little has a few light rules that generalise, and a heavy one for each phrase of its sample.
"""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

Pairs: TypeAlias = list[list[tuple[int, int]]]

_FEWEST_PAIRS = 2000


def has_light_rules(pairs: Pairs) -> bool:
    """Whether there are enough rules for a part of them to save time."""
    return sum(map(len, pairs)) >= 2 * _FEWEST_PAIRS


def light_rules(
    pairs: Pairs, shortest: Mapping[int, int], around: Mapping[int, int]
) -> Iterator[tuple[Pairs, int]]:
    """The lightest of the binary rules: …, an eighth, a quarter and half of them.

    Each comes with a length, below which it derives the same words as the whole grammar.
    """
    by_weight = sorted(
        (outside + shortest[pair[0]] + shortest[pair[1]], head, pair)
        for head, outside in around.items()
        for pair in pairs[head]
    )
    for halvings in reversed(range(1, (len(by_weight) // _FEWEST_PAIRS).bit_length())):
        count = len(by_weight) >> halvings
        light: Pairs = [[] for _ in pairs]
        for _, head, pair in by_weight[:count]:
            light[head].append(pair)
        yield light, by_weight[count][0]
