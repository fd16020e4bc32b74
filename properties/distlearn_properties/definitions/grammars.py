"""What a context-free grammar means, straight from its rules."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from distlearn import Grammar, Nonterminal, Token, Word


def strings_up_to(alphabet: Iterable[Token], length: int) -> list[Word]:
    """Σ^≤n, in shortlex order."""
    letters = sorted(alphabet)
    return [word for size in range(length + 1) for word in product(letters, repeat=size)]


def language_up_to(grammar: Grammar, length: int) -> frozenset[Word]:
    """The least sets of words that the rules close, cut off at `length`."""
    derived: defaultdict[Nonterminal, set[Word]] = defaultdict(set)
    growing = True
    while growing:
        growing = False
        for head, body in grammar.rules:
            words: set[Word] = {()}
            for symbol in body:
                endings = {(symbol,)} if isinstance(symbol, str) else derived[symbol]
                words = {u + v for u in words for v in endings if len(u) + len(v) <= length}
            growing |= not words <= derived[head]
            derived[head] |= words
    return frozenset(word for start in grammar.starts for word in derived[start])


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
