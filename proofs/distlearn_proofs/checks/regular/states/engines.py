"""Three ways to take, in shortlex order, each prefix that a window tells from all those taken.

That finds as many as there are (Câmpeanu, Sântean and Yu 2001): two prefixes that the window does
not tell from a third, which is no longer than either, are not told from each other.
"""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable
from itertools import groupby

from distlearn import Automaton, Language, Progress, Word, shortlex
from distlearn.automata.paths import access_words, completer
from distlearn.automata.product import shortest_differences
from distlearn.automata.table import START
from distlearn.progress import counting
from distlearn_proofs.checks.regular.continuations import SplitWords, continuations
from distlearn_proofs.checks.regular.states.witness import DistinctPrefixes
from distlearn_proofs.solver.solver import Solver


def _greedy(
    prefixes: Iterable[Word], wanted: int, bound: int, future: Callable[[Word, int], Hashable]
) -> list[Word] | None:
    """`future(prefix, n)` stands for its continuations of at most n tokens."""
    taken: list[Word] = []
    for length, alike in groupby(prefixes, len):
        seen = {future(each, bound - length) for each in taken}
        for prefix in alike:
            if (own := future(prefix, bound - length)) not in seen:
                seen.add(own)
                taken.append(prefix)
                if len(taken) == wanted:
                    return taken
    return None


def enumerate_for_prefixes(
    language: Language, wanted: int, bound: int, progress: Progress
) -> DistinctPrefixes | None:
    """Compare the listed continuations."""
    endings = continuations(language, bound, progress)

    def future(prefix: Word, room: int) -> tuple[Word, ...]:
        progress("comparing prefixes", len(prefix), bound)
        return tuple(endings[prefix][: bisect_right(endings[prefix], room, key=len)])

    def least_suffix(prefix: Word, other: Word | None) -> Word:
        theirs = () if other is None else future(other, bound - len(prefix))
        return min(set(endings[prefix]).symmetric_difference(theirs), key=shortlex)

    if (taken := _greedy(endings, wanted, bound, future)) is None:
        return None
    return DistinctPrefixes.of(language, taken, least_suffix, bound, progress)


def solve_for_prefixes(
    language: Language, wanted: int, solver: Solver, bound: int, progress: Progress
) -> DistinctPrefixes | None:
    """An unknown prefix, with an unknown suffix for each that is taken."""
    taken: list[Word] = []
    suffixes: dict[tuple[Word, Word | None], Word] = {}
    while len(taken) < wanted:
        words = SplitWords(language, bound, progress)
        formula, prefix = words.formula, words.prefix()
        unknown = {other: words.suffix(bound - len(other or ())) for other in (None, *taken)}
        for other, suffix in unknown.items():
            own = words.accepts(prefix, suffix)
            if other is None:
                formula.require(own)
            else:
                theirs = words.accepts(words.known_prefix(other), suffix)
                formula.require_equal(own, -theirs)
        order = words.order(prefix, *unknown.values())
        meaning = f"sat means that words up to length {bound} need more than {len(taken)} states"
        if (model := solver.least_model(formula, order, meaning)) is None:
            return None
        taken.append(prefix.read(model))
        suffixes |= {(taken[-1], other): each.read(model) for other, each in unknown.items()}
    return DistinctPrefixes.of(language, taken, lambda *pair: suffixes[pair], bound, progress)


def shortest_prefixes(
    minimal: Automaton, wanted: int, progress: Progress
) -> tuple[DistinctPrefixes, int]:
    """The prefixes in the least window that tells them apart, and that window's bound.

    The automaton must have at least `wanted` states.
    """
    table, complete = minimal.table, completer(minimal.table)
    state_of = {word: q for q, word in access_words(START, lambda q: table.moves[q].items())}
    # classes[n][q] stands for the words of at most n tokens that q accepts, and is 0 for none.
    classes = [[int(state in table.accepting) for state in range(len(table.moves))]]

    def future(prefix: Word, room: int) -> int:
        return classes[room][state_of[prefix]]

    def least_suffix(prefix: Word, other: Word | None) -> Word:
        if other is None:
            return complete(state_of[prefix]) or ()
        return next(shortest_differences(table, table, (state_of[prefix], state_of[other])))

    while True:
        bound = len(classes) - 1
        live = (each for each in state_of if len(each) <= bound and future(each, bound - len(each)))
        if taken := _greedy(counting(live, "comparing prefixes", progress), wanted, bound, future):
            return DistinctPrefixes.of(minimal, taken, least_suffix, bound, progress), bound
        last, number = classes[-1], dict[Hashable, int]({(False, ()): 0})
        keys = (
            (state in table.accepting, tuple((a, last[q]) for a, q in row.items() if last[q]))
            for state, row in enumerate(counting(table.moves, "comparing states", progress, 16))
        )
        classes.append([number.setdefault(key, len(number)) for key in keys])
