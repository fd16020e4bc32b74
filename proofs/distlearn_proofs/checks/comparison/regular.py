"""Exact comparison of two automata."""

from distlearn import Automaton, Progress, Word
from distlearn.automata.product import shortest_differences
from distlearn_proofs.checks.comparison.difference import Comparison

MAX_PAIRS = 1_000_000


def least_difference(
    comparison: Comparison, first: Automaton, second: Automaton, progress: Progress
) -> Word | None:
    """The least counterexample, breadth first in the product of the two languages' automata."""
    words = shortest_differences(
        first.table,
        second.table,
        both_ways=comparison.both_ways,
        max_pairs=MAX_PAIRS,
        progress=progress,
    )
    return next(words, None)
