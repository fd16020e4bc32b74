"""A few rules for a sample of counted runs, such as aⁿbcⁿdeⁿ, made from its first words alone.

The rules are one derivation of a least word in the literal grammar, with some of that grammar's
loops attached. So they derive only what it derives. `CountedRuns` shows that they derive all of it.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain, product
from typing import NamedTuple

from distlearn.formalisms.formalism import Productions
from distlearn.formalisms.grouping import same_context
from distlearn.formalisms.tuple_functions import Function, PackedTuple, TupleSplit, constant
from distlearn.formalisms.tuple_steps import SteppedTuples
from distlearn.graphs import Classes, reachable, strong_components
from distlearn.learners.substitutable.counted import CountedRuns, own_letters
from distlearn.multiple.rules import Variable
from distlearn.progress import Progress, counting
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size
from distlearn.words.alphabet import Packed

# This shortcut gets max_size divided by this, so that it does not delay a refusal for long.
_SHARE = 50


class _Loop(NamedTuple):
    """A rule from a class to itself, and the letters that it adds."""

    head: PackedTuple
    function: Function
    letters: Packed


class _Derivation(NamedTuple):
    """A derivation: the letters of its yield, the loops attached to it, and its top rule."""

    letters: Packed
    loops: list[_Loop]
    top: TupleSplit


def pumped_productions(
    tuples: SteppedTuples, sample: Sequence[PackedTuple], settings: Settings
) -> Productions[PackedTuple, Function] | None:
    """Rules with the literal grammar's language, or None. The words are sorted, and none is ε."""
    if not (sample and tuples.rank and (runs := CountedRuns.of([word for [word] in sample]))):
        return None
    for start, chosen in _attempts(tuples, sample, settings):
        base = Counter(chosen[start].letters)
        pumps = [Counter(loop.letters) for loop in chosen[start].loops]
        if runs.are_bounded_by(base, pumps):
            return _productions(start, chosen, [])
        # The first word can be too short to hold a loop's tuple, as bd is for aⁿbcⁿdeⁿ.
        first = runs.counts[0]
        if [first + pump for pump in pumps] == [base] and runs.are_bounded_by(first, pumps):
            return _productions(start, chosen, sample[:1])
    return None


def _productions(
    start: PackedTuple, chosen: dict[PackedTuple, _Derivation], words: Sequence[PackedTuple]
) -> Productions[PackedTuple, Function]:
    """The rules of a derivation and of its loops, with some further words."""
    names = reachable([start], lambda name: chosen[name].top[1])
    rules = {name: [chosen[name].top] for name in names}
    rules[start] += map(constant, words)
    for head, function, _ in chosen[start].loops:
        rules[head].append((function, (head,)))
    number = {name: index for index, name in enumerate(names)}.__getitem__
    bodies = [[(f, tuple(map(number, parts))) for f, parts in own] for own in rules.values()]
    return Productions(names, [0], bodies)


def _attempts(
    tuples: SteppedTuples, sample: Sequence[PackedTuple], settings: Settings
) -> Iterator[tuple[PackedTuple, dict[PackedTuple, _Derivation]]]:
    """A start symbol and a derivation for each class, from more and more of the words."""
    first, progress = sample[0], settings.progress
    yield first, {first: _Derivation(first[0], [], constant(first))}
    classes_of_first = classes_by_size(tuples, sample, same_context(), progress, settings.max_size)
    costs = list(accumulate(tuples.count_cuts(len(word)) for [word] in sample))
    modest = max(1, settings.max_size // _SHARE)
    affordable, tried = bisect(costs, modest), 0
    ranks = sorted({1, tuples.rank}) if tuples.is_small(sample[1:2], modest) else [1]
    is_bare = len(set(first[0])) == len(first[0])  # the first word may be too short for a loop
    for size, cost in enumerate(costs[1:affordable], 2):
        if cost >= 2 * tried or size == affordable:
            tried, classes = cost, classes_of_first(size)
            starts = [classes.name_of[first], *(sample[1:2] if is_bare else ())]
            for rank, start in product(ranks, starts):
                yield start, _least(replace(tuples, rank=rank), start, classes, progress)


def _least(
    tuples: SteppedTuples, start: PackedTuple, classes: Classes[PackedTuple], progress: Progress
) -> dict[PackedTuple, _Derivation]:
    """For each class, a derivation with few letters, and then with many short loops."""
    chosen: dict[PackedTuple, _Derivation] = {}
    name_of = classes.name_of.get

    @cache
    def rules(name: PackedTuple) -> list[TupleSplit]:
        return [(f, tuple(map(name_of, parts, parts))) for f, parts in tuples.steps(name)]

    def derivation(top: TupleSplit, own: list[_Loop]) -> _Derivation:
        below = [chosen[child] for child in top[1]]
        added = [each for each in chain(*top[0]) if isinstance(each, str)]
        sources = [*filter(None, [each.loops for each in below] + [own])]
        loops = sources[0] if len(sources) == 1 else _apart(chain(*sources))
        return _Derivation("".join([*added, *(each.letters for each in below)]), loops, top)

    def cost(each: _Derivation) -> tuple[int, int, int]:
        return len(each.letters), -len(each.loops), sum(len(loop.letters) for loop in each.loops)

    def children(name: PackedTuple) -> list[PackedTuple]:
        return [child for _, own in rules(name) for child in own]

    for [name] in counting(strong_components([start], children), "finding loops", progress):
        own = _apart(_loops(name, classes.members.get(name, [name])[1:]))
        chosen[name] = min((derivation(top, own) for top in rules(name)), key=cost)
    return chosen


def _loops(name: PackedTuple, members: Iterable[PackedTuple]) -> Iterator[_Loop]:
    """A loop for each member that is the class's name with letters added around its components."""
    for member in members:
        if all(map(str.__contains__, member, name)):
            margins = [each[::2] for each in map(str.partition, member, name)]
            patterns: list[tuple[Packed | Variable, ...]] = [
                (left, Variable(0, index), right) for index, (left, right) in enumerate(margins)
            ]
            function = tuple(tuple(filter(None, each)) for each in patterns)
            yield _Loop(name, function, "".join(chain(*margins)))


def _apart(loops: Iterable[_Loop]) -> list[_Loop]:
    """Choose loops, the shortest first, so that each has a letter that no other chosen one has."""
    kept: list[_Loop] = []
    for loop in sorted(loops, key=lambda loop: len(loop.letters)):
        if all(own_letters([each.letters for each in (*kept, loop)])):
            kept.append(loop)
    return kept
