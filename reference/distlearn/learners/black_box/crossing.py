"""Words that are made of two seeds. They look like real inputs, and so are worth more than others.

A span of one seed replaces a span of another that has the same kinds of token on both sides.
That is the guess of 1,1-local substitutability.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from distlearn.graphs import grouped
from distlearn.learners.black_box.neighbours import Neighbours
from distlearn.learners.black_box.tokens import enclosures, glues, token_spans

_MOST_TOKENS = 12  # in a span
_LONGEST_HOST = 100  # a longer word is costly to parse
_MOST_SPANS = 20_000


class _Span(NamedTuple):
    word: str
    start: int
    end: int


def crossings(
    seeds: Sequence[str], examples: Sequence[str], neighbours: Neighbours, random: Random
) -> Iterator[str]:
    """Random such words, without end if there are any. The examples stand in for long seeds."""
    guests = grouped(islice((x for seed in seeds for x in _spans(seed, neighbours)), _MOST_SPANS))
    words = [each for each in (*seeds, *examples) if len(each) <= _LONGEST_HOST]
    hosts = [x for word in words for x in _spans(word, neighbours) if x[0] in guests]
    while hosts:
        sides, (word, start, end) = random.choice(hosts)
        guest = random.choice(guests[sides])
        left, new, right = word[:start], guest.word[guest.start : guest.end], word[end:]
        yield word if glues(left, word[start:end], new, right) else left + new + right


def _spans(word: str, neighbours: Neighbours) -> Iterator[tuple[tuple[str, str], _Span]]:
    """Each short balanced span, with the kinds of the tokens before it and after it."""
    places = [(a, b) for a, b in token_spans(word) if not word[a].isspace()]
    tokens = [word[a:b] for a, b in places]
    kinds, around = neighbours.kinds(tokens), enclosures(tokens)
    for first in range(len(tokens)):
        for last in range(first + 1, min(first + _MOST_TOKENS, len(tokens)) + 1):
            if around[first] == around[last]:
                span = _Span(word, places[first][0], places[last - 1][1])
                yield (kinds[first], kinds[last + 1]), span
