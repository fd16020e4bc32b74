"""Families x uⁱ w vʲ y in which i = j always gives a word, read off a grammar's derivations."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush, merge
from itertools import product
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Symbol, Word
from distlearn.graphs import grouped
from distlearn.work import Budget
from distlearn_proofs.certificates.regular.pumping import Family

_KEPT = 6
"""How many of the shortest words, contexts and pumps of each nonterminal are tried."""

_Step: TypeAlias = tuple[Word, Nonterminal, Word]
"""A form with one nonterminal."""


def families(grammar: Grammar, budget: Budget) -> Iterator[tuple[Nonterminal, Family]]:
    """For a trim grammar. Those that are made of the shortest parts come first."""
    words = _short_words(grammar, budget)
    below = grouped(
        (head, (left, child, right))
        for head, body in grammar.rules
        for at, child in enumerate(body)
        if isinstance(child, Nonterminal)
        for left in _spelt(body[:at], words, budget)
        for right in _spelt(body[at + 1 :], words, budget)
    )
    around = grouped((a, (x, y)) for x, a, y in _forms(grammar.starts, below, budget))

    def ranked(inner: Nonterminal) -> list[tuple[int, Nonterminal, Family]]:
        pumps = [(u, v) for u, a, v in _forms([inner], below, budget) if a == inner and u and v]
        # A doubled pump leaves out what the language does only at odd exponents.
        pumps += [(u + u, v + v) for u, v in pumps[:2]]
        contexts, middles = around[inner][:_KEPT], filter(None, words[inner])
        parts = product(enumerate(contexts), enumerate(pumps), enumerate(middles), range(3))
        # Turns of the pump in x and y leave out what it does only at small ones.
        return sorted(
            (a + b + c + 2 * turns, inner, Family(x + u * turns, u, w, v, v * turns + y))
            for (a, (x, y)), (b, (u, v)), (c, w), turns in parts
        )

    return ((inner, family) for _, inner, family in merge(*map(ranked, grammar.nonterminals)))


def _short_words(grammar: Grammar, budget: Budget) -> dict[Symbol, list[Word]]:
    words: dict[Symbol, list[Word]] = {each: [] for each in grammar.nonterminals}
    words |= {token: [(token,)] for token in grammar.alphabet}
    is_growing = True
    while is_growing:
        is_growing = False
        for head, body in grammar.rules:
            shortest = _shortest({*words[head], *_spelt(body, words, budget)})
            is_growing |= shortest != words[head]
            words[head] = shortest
    return words


def _shortest(words: set[Word]) -> list[Word]:
    return sorted(sorted(words), key=len)[:_KEPT]


def _spelt(
    form: Sequence[Symbol], words: Mapping[Symbol, list[Word]], budget: Budget
) -> list[Word]:
    found: list[Word] = [()]
    for symbol in form:
        longer = {start + end for start in found for end in words[symbol]}
        budget.spend(1 + sum(map(len, longer)) // _KEPT)
        found = _shortest(longer)
    return found


def _forms(
    roots: Sequence[Nonterminal], below: Mapping[Nonterminal, list[_Step]], budget: Budget
) -> Iterator[_Step]:
    """The shortest forms x A y of the roots: a few for each A and each choice of empty sides."""
    queue: list[tuple[int, _Step]] = [(0, ((), root, ())) for root in sorted(roots)]
    seen, taken = set[_Step](), Counter[tuple[bool, Nonterminal, bool]]()
    while queue:
        _, form = heappop(queue)
        x, inner, y = form
        if form not in seen and taken[shape := (bool(x), inner, bool(y))] < _KEPT:
            seen.add(form)
            taken[shape] += 1
            yield form
            budget.spend(len(below[inner]))
            for left, child, right in below[inner]:
                heappush(queue, (len(x + left + right + y), (x + left, child, right + y)))
