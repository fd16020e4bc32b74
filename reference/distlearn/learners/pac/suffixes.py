"""Multisets of suffixes, which stand for the states of a probabilistic automaton."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, filterfalse, islice
from operator import itemgetter
from typing import TypeAlias

from distlearn.learners.pac.frequencies import Counts, surprise
from distlearn.words.alphabet import Packed
from distlearn.work import Budget

END = ""
"""What comes after the last token."""

Arcs: TypeAlias = Sequence[dict[Packed, int]]
Candidates: TypeAlias = defaultdict[tuple[int, Packed], Counter[Packed]]
"""For each missing arc, what is left of the words that leave the graph there."""
_Span: TypeAlias = tuple[int, int]


def route(
    arcs: Arcs, node: int, suffixes: Counts, leaving: Candidates, uses: Sequence[Counter[Packed]]
) -> set[tuple[int, Packed]]:
    """Run each suffix from the node until it ends or leaves, and count the steps in `uses`.

    The result is the candidates that have grown.
    """
    grown = set()
    for suffix, count in suffixes.items():
        state = node
        for at, token in enumerate(suffix):
            uses[state][token] += count
            if token not in arcs[state]:
                leaving[state, token][suffix[at + 1 :]] += count
                grown.add((state, token))
                break
            state = arcs[state][token]
        else:
            uses[state][END] += count
    return grown


def distance(first: Counts, second: Counts) -> float:
    """The maximum norm of the difference of the two empirical distributions."""
    size, other_size = sum(first.values()), sum(second.values())
    both = {*first, *second}
    return max(abs(first.get(w, 0) / size - second.get(w, 0) / other_size) for w in both)


class SuffixTree:
    """The prefix tree of a multiset, as spans of its sorted words. It is built as it is read."""

    def __init__(self, suffixes: Counts) -> None:
        self._words = sorted(suffixes)
        self._before = [0, *accumulate(map(suffixes.__getitem__, self._words))]
        self._children: dict[tuple[_Span, int], dict[Packed, _Span]] = {}

    def greatest_surprise(self, other: "SuffixTree", critical: float, work: Budget) -> float:
        """The greatest surprise in the next token after any prefix, capped at `critical`.

        Prefixes that are too rare ever to reach `critical` are skipped.
        """
        greatest = 0.0
        waiting = [((0, len(self._words)), (0, len(other._words)), 0)]
        for span, other_span, depth in waiting:
            work.spend(1)
            trials, other_trials = self._count(span), other._count(other_span)
            if depth and surprise(trials, trials, 0, other_trials) < critical:
                continue
            own, theirs = self._below(span, depth), other._below(other_span, depth)
            # Of the tokens that only the side with more tokens has, test just the most frequent,
            # since it gives the greatest surprise.
            few, many = sorted((own, theirs), key=len)
            work.spend((1 + len(few)) // 2)
            for token in (*few, *islice(filterfalse(few.__contains__, many), 1)):
                one, two = own.get(token, (0, 0)), theirs.get(token, (0, 0))
                found = surprise(self._count(one), trials, other._count(two), other_trials)
                if found >= critical:
                    return critical
                greatest = max(greatest, found)
                if token != END and token in own and token in theirs:
                    waiting.append((one, two, depth + 1))
        return greatest

    def _count(self, span: _Span) -> int:
        return self._before[span[1]] - self._before[span[0]]

    def _below(self, span: _Span, depth: int) -> dict[Packed, _Span]:
        if (span, depth) not in self._children:
            (start, stop), next_token = span, itemgetter(slice(depth, depth + 1))
            found = {}
            while start < stop:
                token = next_token(self._words[start])
                end = bisect_right(self._words, token, start, stop, key=next_token)
                found[token], start = (start, end), end
            ordered = sorted(found.items(), key=lambda each: -self._count(each[1]))
            self._children[span, depth] = dict(ordered)
        return self._children[span, depth]
