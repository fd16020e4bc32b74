"""Joining substrings under any table of what fits where, and what that is counted as."""

import random
from dataclasses import dataclass, field

import pytest

from distlearn import LimitError
from distlearn.primes import partition as partition_module
from distlearn.primes.partition import Partition
from distlearn.words.word import Context
from distlearn.work import Budget
from distlearn_properties import definitions


@dataclass
class Table:
    """Stands in for a weak grammar: the letter v fits u's context if (u, v) is in `fits`."""

    substrings: list
    fits: set
    limit: Budget
    batches: list = field(default_factory=list)

    def plain(self, word):
        return word

    def weight(self, word):
        return ()

    def candidates(self, left, weight, right):
        return list(range(len(self.substrings)))

    def budget(self):
        return self.limit

    def accepts(self, words):
        self.batches.append(len(words))
        return [word in self.fits for word in words]

    def partition(self, seen=()):
        return Partition(self, {word: Context(word, ()) for word in self.substrings}, seen)

    def classes(self, seen=()):
        partition = self.partition(seen)
        partition.try_pairs()
        return partition.classes()


def table(size, fits=(), steps=10**6):
    return Table([(f"{n:02}",) for n in range(size)], set(fits), Budget(steps, "too many"))


def test_the_classes_are_the_components_of_what_fits_and_what_was_seen(monkeypatch):
    monkeypatch.setattr(partition_module, "_BATCH", 7)
    rng = random.Random(0)
    words = table(8).substrings
    for _ in range(25):
        seen, *edges = (rng.sample(words, 2) for _ in range(5))
        fitting = table(8, (u + v for u, v in edges))
        linked = [seen, *edges]
        expected = definitions.substitution_classes(
            words, lambda u, v, linked=linked: [u, v] in linked or [v, u] in linked
        )
        assert fitting.classes([seen]) == {min(each): sorted(each) for each in expected}
        assert max(fitting.batches) <= 7


def test_each_pair_that_is_parsed_costs_its_tokens_and_eight():
    fitting = table(5)
    fitting.classes()
    assert (sum(fitting.batches), fitting.limit.spent) == (5 * 4, 5 * 4 * (2 + 8))


def test_where_nothing_fits_the_refusal_comes_after_the_first_sixteen_candidates():
    fitting = table(66, steps=66 * 65 * 10 - 1)
    with pytest.raises(LimitError):
        fitting.classes()
    # Each candidate is tried in the 65 other contexts: one, then up to four, then up to sixteen.
    assert fitting.batches == [65, 3 * 65, 12 * 65]


def test_a_few_contexts_foretell_the_cost_unless_something_fits(monkeypatch):
    monkeypatch.setattr(partition_module, "_PILOTS", 4)
    fitting = table(20)
    assert sum(fitting.partition().forecast()) == 20 * 19 * 10
    # Four contexts stand for five each, and are tried with sixteen candidates in both directions.
    assert fitting.batches == [32] * 4
    words = fitting.substrings
    star = table(20, (word + words[0] for word in words))
    assert sum(star.partition().forecast()) == 0
