"""What a context-free grammar means, straight from its rules."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Symbol, Token, Word

Conjuncts: TypeAlias = Sequence[tuple[Symbol, ...]]


def strings_up_to(alphabet: Iterable[Token], length: int) -> list[Word]:
    """Σ^≤n, in shortlex order."""
    letters = sorted(alphabet)
    return [word for size in range(length + 1) for word in product(letters, repeat=size)]


def least_language(
    starts: Iterable[Nonterminal], rules: Collection[tuple[Nonterminal, Conjuncts]], length: int
) -> frozenset[Word]:
    """The least sets of words that the rules close, cut off at `length`.

    A rule gives its head the words that all its conjuncts derive.
    """
    derived: defaultdict[Nonterminal, set[Word]] = defaultdict(set)

    def words_of(conjunct: tuple[Symbol, ...]) -> set[Word]:
        words: set[Word] = {()}
        for symbol in conjunct:
            endings = {(symbol,)} if isinstance(symbol, str) else derived[symbol]
            words = {u + v for u in words for v in endings if len(u) + len(v) <= length}
        return words

    growing = True
    while growing:
        growing = False
        for head, conjuncts in rules:
            common = set.intersection(*map(words_of, conjuncts))
            growing |= not common <= derived[head]
            derived[head] |= common
    return frozenset(word for start in starts for word in derived[start])


def language_up_to(grammar: Grammar, length: int) -> frozenset[Word]:
    """The words of at most `length` tokens. Each rule has just one conjunct, its body."""
    return least_language(grammar.starts, [(head, [body]) for head, body in grammar.rules], length)


def tree_count(grammar: Grammar, word: Word, most: int = 10**9) -> int | float:
    """The number of parse trees, counted by height; `math.inf` if there is no end, or `most`.

    With h pairs of a nonterminal and a substring, a tree higher than h repeats a pair on a path
    and can be pumped, and then there is one of a height between h and 2h.
    """
    pieces = {word[i:j] for i in range(len(word) + 1) for j in range(i, len(word) + 1)}
    height = len(grammar.nonterminals) * len(pieces)
    trees: defaultdict[Nonterminal, Counter[Word]] = defaultdict(Counter)
    totals = []
    for _ in range(2 * height + 2):
        higher: defaultdict[Nonterminal, Counter[Word]] = defaultdict(Counter)
        for head, body in grammar.rules:
            ways: Counter[Word] = Counter([()])
            for symbol in body:
                endings = Counter[Word]([(symbol,)]) if isinstance(symbol, str) else trees[symbol]
                ways, shorter = Counter(), ways
                for u, v in product(shorter, endings):
                    if u + v in pieces:
                        ways[u + v] = min(most, ways[u + v] + shorter[u] * endings[v])
            higher[head] += ways
        trees = higher
        totals.append(sum(trees[start][word] for start in grammar.starts))
    return totals[-1] if totals[height] == totals[-1] < most else math.inf
