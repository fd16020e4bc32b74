"""How many derivations and how many words a grammar has, length by length."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from distlearn import Grammar, LimitError, Progress, automaton_of
from distlearn.context_free.enumeration import split_lengths
from distlearn.progress import silent
from distlearn_proofs.checks.numeric.weighted_form import (
    Count,
    WeightedForm,
    times,
    total,
    weighted_form,
)
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.window import window_words


def derivation_counts(grammar: Grammar, up_to: int, *, progress: Progress = silent) -> list[Count]:
    """For n = 0 … `up_to`, the parse trees with n leaves; `math.inf` where a cycle can be used.

    >>> derivation_counts(Grammar.from_text("S -> S S | a"), 6)
    [0, 1, 1, 2, 5, 14, 42]
    """
    require_grammar(grammar, "counting derivations", up_to)
    return list(islice(trees_by_length(weighted_form(grammar), progress), up_to + 1))


def trees_by_length(weighted: WeightedForm, progress: Progress) -> Iterator[Count]:
    """The number of trees with 0, 1, 2, … leaves."""
    yield weighted.empty_trees
    form = weighted.form
    terminals = set(form.terminals.values())
    trees: dict[int, dict[int, Count]] = {symbol: {} for symbol in sorted(weighted.units)}
    for length in count(1):
        for symbol, own in trees.items():
            progress("counting derivations", length, None)
            ways: list[Count] = [1] if length == 1 and symbol in terminals else []
            ways += [
                times(weight, trees[child][length])
                for child, weight in weighted.units[symbol]
                if length in trees[child]
            ]
            ways += [
                times(trees[left][first], trees[right][length - first])
                for left, right in form.pairs[symbol]
                for first in split_lengths(trees[left], trees[right], length)
            ]
            if ways:
                own[length] = math.inf if symbol in weighted.cyclic else total(ways)
        yield 0 if form.root is None else trees[form.root].get(length, 0)


def word_counts(grammar: Grammar, up_to: int, *, progress: Progress = silent) -> list[int | None]:
    """For n = 0 … `up_to`, the words of n tokens; None once there are too many to list.

    A grammar without self-embedding is counted on its automaton, without listing.

    >>> word_counts(Grammar.from_text("S -> S S | a"), 3)
    [0, 1, 1, 1]
    """
    require_grammar(grammar, "counting words", up_to)
    with suppress(LimitError):
        if (automaton := automaton_of(grammar, progress=progress)) is not None:
            paths = derivation_counts(automaton.to_grammar(), up_to, progress=progress)
            return list(map(int, paths))
    counts: Counter[int] = Counter()
    finished = up_to
    try:
        for word in window_words(grammar, up_to, progress):
            counts[len(word)] += 1
    except LimitError:
        finished = max(counts, default=0)
    return [counts[length] if length <= finished else None for length in range(up_to + 1)]
