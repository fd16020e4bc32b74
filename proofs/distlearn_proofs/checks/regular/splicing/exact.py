"""A shortest failed splice of a regular language, from the pairs of states of its automaton."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush, merge
from itertools import combinations, product
from sys import maxsize
from typing import TypeAlias

from distlearn import Automaton, Progress, Token, Word
from distlearn.automata.paths import access_words, completer
from distlearn.automata.product import shortest_differences
from distlearn.automata.table import START
from distlearn.progress import counting
from distlearn_proofs.checks.regular.splicing.witness import Demand, FailedSplice

_Pair: TypeAlias = tuple[int, int]
_Candidate: TypeAlias = tuple[int, _Pair, Word]
"""A lower bound on the size of a witness on two states, the states, and a word both accept."""
_Sources: TypeAlias = Sequence[Mapping[Token, Sequence[int]]]


def shortest_splice(minimal: Automaton, demand: Demand, progress: Progress) -> FailedSplice | None:
    """A shortest witness, or None if the language meets the demand.

    Any two states of a minimal automaton accept different words. So the demand fails exactly if two
    prefixes that must agree lead to different states.
    """
    table, completion = minimal.table, completer(minimal.table)
    access = dict(access_words(START, lambda state: table.moves[state].items()))
    sources: list[defaultdict[Token, list[int]]] = [defaultdict(list) for _ in table.moves]
    for source, token, target in minimal.arcs:
        sources[target][token].append(source)
    blocks = _ending_alike(minimal, demand.overlap, progress)
    # Of two different prefixes that end alike, one has more than the overlap.
    depths = [max(len(word), demand.overlap + 1) for word in access.values()]
    if not demand.if_shared:
        candidates: Iterable[_Candidate] = merge(*(_pairs(each, depths) for each in blocks))
    elif any(_has_confluence(minimal, each) for each in blocks):
        candidates = _sharing(minimal, depths, sources, progress)
    else:
        return None

    @cache
    def separating(one: int, other: int) -> Word | None:
        differences = shortest_differences(
            table, table, (one, other), both_ways=False, progress=progress
        )
        return next(differences, None)

    best: FailedSplice | None = None
    for least_size, pair, shared in candidates:
        progress("pairing states", least_size, None)
        if best is not None and least_size >= best.size:
            break
        for origins, overlap in _leaders(pair, demand.overlap, sources, progress).items():
            ends = [(access[q] + overlap, state) for q, state in zip(origins, pair, strict=True)]
            for (u, one), (v, other) in (ends, ends[::-1]):
                rest = shared if demand.if_shared else completion(other) or ()
                if best is not None and max(len(u + shared), len(v + rest)) >= best.size:
                    continue
                if (suffix := separating(one, other)) is not None:
                    found = FailedSplice(u, v, rest, suffix, demand)
                    best = found if best is None or found.size < best.size else best
    return best


def _ending_alike(minimal: Automaton, k: int, progress: Progress) -> list[list[int]]:
    """Two states lie in one block just if some word of k tokens leads into both.

    There is a block for each such word, until it takes less room to have one for each pair.
    """
    blocks = {frozenset(range(len(minimal.moves)))}
    for done in range(k):
        following: set[frozenset[int]] = set()
        for block in blocks:
            targets: defaultdict[Token, set[int]] = defaultdict(set)
            for state in block:
                progress("following leaders", done, k)
                for token, target in minimal.moves[state].items():
                    targets[token].add(target)
            following.update(frozenset(each) for each in targets.values() if len(each) > 1)
        if sum(map(len, following)) > len(minimal.moves) ** 2:
            pairs = (pair for block in following for pair in combinations(block, 2))
            following = set(map(frozenset, counting(pairs, "pairing states", progress)))
        if following == blocks:
            break
        blocks = following
    return sorted(map(sorted, blocks))


def _has_confluence(minimal: Automaton, block: Sequence[int]) -> bool:
    """Whether two of the states both accept, or go to one state on one token (Angluin 1982)."""
    arcs = [arc for state in block for arc in minimal.moves[state].items()]
    return len(minimal.accepting.intersection(block)) > 1 or len(set(arcs)) < len(arcs)


def _pairs(states: Sequence[int], depths: Sequence[int]) -> Iterator[_Candidate]:
    """Each pair of the states, by rising lower bound. States are numbered by their least words."""
    for place, later in enumerate(states):
        yield from ((depths[later], (earlier, later), ()) for earlier in states[:place])


def _sharing(
    minimal: Automaton, depths: Sequence[int], sources: _Sources, progress: Progress
) -> Iterator[_Candidate]:
    """The pairs of different states that accept a common word, each with a shortest such word.

    They come by rising lower bound. The search goes backward from the accepting states. A step back
    never lowers the bound, since it adds a token to the word and takes at most one off the prefix
    that leads to either state.
    """
    finals, seen = sorted(minimal.accepting), set[_Pair]()
    alone: Iterator[_Candidate] = ((depths[state], (state, state), ()) for state in finals)
    waiting: list[_Candidate] = []
    beyond_all: _Candidate = (maxsize, (START, START), ())
    for final in merge(alone, _pairs(finals, depths), [beyond_all]):
        heappush(waiting, final)
        while waiting and waiting[0] <= final and waiting[0] != beyond_all:
            _, pair, word = candidate = heappop(waiting)
            if pair not in seen:
                seen.add(pair)
                if pair[0] != pair[1]:
                    yield candidate
                for token, before in _steps_back(pair, sources, progress):
                    if (key := (min(before), max(before))) not in seen:
                        size = depths[key[1]] + 1 + len(word)
                        heappush(waiting, (size, key, (token, *word)))


def _leaders(pair: _Pair, k: int, sources: _Sources, progress: Progress) -> dict[_Pair, Word]:
    """The pairs from which one word of k tokens leads to this one, with such a word."""
    level: dict[_Pair, Word] = {pair: ()}
    for _ in range(k):
        level = {
            before: (token, *word)
            for each, word in level.items()
            for token, before in _steps_back(each, sources, progress)
        }
        if not level:
            break
    return level


def _steps_back(
    pair: _Pair, sources: _Sources, progress: Progress
) -> Iterator[tuple[Token, _Pair]]:
    one, other = (sources[state] for state in pair)
    for token, states in one.items():
        for before in product(states, other.get(token, ())):
            progress("pairing states", 0, None)
            yield token, before
