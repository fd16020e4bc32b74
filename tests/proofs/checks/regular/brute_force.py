"""The classes of regular languages, by brute force."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, product

from distlearn import Automaton, Token, Word
from distlearn.spec.locally_testable import padded_factors
from distlearn_properties.definitions import strings_up_to


def splices(words: Collection[Word], overlap: int) -> Iterator[Word]:
    """Each u₁vw₂, for words u₁vw₁ and u₂vw₂ in which v has that many tokens."""
    cuts = [(word[:at], word[at:]) for word in words for at in range(overlap, len(word) + 1)]
    for (left, _), (other, right) in product(cuts, repeat=2):
        if left[len(left) - overlap :] == other[len(other) - overlap :]:
            yield left + right


def is_testable_up_to(
    words: Collection[Word], alphabet: Iterable[Token], k: int, length: int
) -> bool:
    """No other string of at most that length has the set of padded factors of one of the words."""
    sets = {padded_factors(word, k) for word in words}
    strings = strings_up_to(alphabet, length)
    return all(each in words for each in strings if padded_factors(each, k) in sets)


def has_distinct_prefixes(words: Collection[Word], count: int, length: int) -> bool:
    """Some so many prefixes of the words are told apart, in pairs, by strings up to that length."""
    prefixes = {word[:at] for word in words for at in range(len(word) + 1)}
    apart = {
        frozenset((u, v))
        for u, v, word in product(prefixes, prefixes, words)
        if word[: len(u)] == u and len(other := v + word[len(u) :]) <= length and other not in words
    }
    return any(
        apart.issuperset(map(frozenset, combinations(chosen, 2)))
        for chosen in combinations(prefixes, count)
    )


def all_automata(alphabet: Collection[Token], states: int) -> Iterator[Automaton]:
    """Those with at most that many states, in which any arc may be missing."""
    places = list(product(range(states), alphabet))
    for targets in product(range(states + 1), repeat=len(places)):
        arcs = [(*place, q) for place, q in zip(places, targets, strict=True) if q < states]
        for size in range(states + 1):
            yield from (Automaton(0, arcs, each) for each in combinations(range(states), size))
