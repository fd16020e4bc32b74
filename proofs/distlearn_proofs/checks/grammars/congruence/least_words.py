"""Each nonterminal's least word in each class of a congruence (Knuth 1977)."""

import math
from collections.abc import Callable
from heapq import heappop, heappush

from distlearn import Grammar, Nonterminal, Progress, Token, Word
from distlearn.context_free.normal_forms import nullable


def least_words(
    grammar: Grammar,
    progress: Progress,
    *,
    class_of: Callable[[Token], int] = lambda _: 0,
    multiply: Callable[[int, int], int] = lambda *_: 0,
    up_to: float = math.inf,
) -> dict[Nonterminal, list[Word]]:
    """For each nonterminal, its least word in each class, in shortlex order.

    ε comes first if the nonterminal derives it. By default all non-empty words are one class.
    """
    form = grammar.acyclic_form
    found: list[dict[int, Word]] = [{} for _ in range(form.size)]
    queue: list[tuple[int, Word, int, int]] = sorted(
        (1, (token,), symbol, class_of(token)) for token, symbol in form.terminals.items()
    )

    def offer(heads: list[int], word: Word, element: int) -> None:
        progress("finding least words", len(word), None)
        for head in heads:
            if element not in found[head] and len(word) <= up_to:
                heappush(queue, (len(word), word, head, element))

    while queue:
        _, word, symbol, element = heappop(queue)
        if element in found[symbol]:
            continue
        found[symbol][element] = word
        offer(form.unit_heads[symbol], word, element)
        for right, heads in form.heads_by_left[symbol].items():
            for other, suffix in found[right].items():
                offer(heads, word + suffix, multiply(element, other))
        for left, heads in form.heads_by_right[symbol].items():
            for other, prefix in found[left].items():
                offer(heads, prefix + word, multiply(other, element))
    optional, numbers = nullable(grammar), grammar.binary_form.numbers
    words = {each: list[Word]([()] * (each in optional)) for each in sorted(grammar.nonterminals)}
    for each, own in words.items():
        if numbers[each] in form.symbol_of:
            own += found[form.symbol_of[numbers[each]]].values()
    return words
