"""Very simple grammars, and the classes of regular languages, by brute force."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, product

from distlearn import Automaton, Grammar, Nonterminal, Rule, Token, Word
from distlearn.spec.locally_testable import padded_factors
from distlearn_properties.definitions.grammars import strings_up_to


def is_very_simple(grammar: Grammar) -> bool:
    """Greibach normal form, with one rule for each token (Yokomori 2003)."""
    tokens = [[s for s in body if isinstance(s, str)] for _, body in grammar.rules]
    firsts = [list(body[:1]) for _, body in grammar.rules]
    return all(tokens) and tokens == firsts and len(tokens) == len(grammar.alphabet)


def very_simple_grammars(
    alphabet: Collection[Token], nonterminals: int, arity: int
) -> Iterator[Grammar]:
    """All of them over these tokens, up to these sizes."""
    names = [Nonterminal(f"N{number}") for number in range(nonterminals)]
    tails = [tail for size in range(arity + 1) for tail in product(names, repeat=size)]
    options = ([Rule(a, (token, *tail)) for a in names for tail in tails] for token in alphabet)
    return (Grammar(names[:1], rules) for rules in product(*options))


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
