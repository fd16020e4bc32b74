"""Seeded random words of a grammar."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from random import Random

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.context_free.enumeration import count_derivations, split_lengths
from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.words.word import Word

SPARE_LENGTH = 20
"""Without a bound, words are at most this much longer than the shortest."""

_MAX_STEPS = 30_000_000


def draw_words(form: AcyclicForm, seed: int, up_to: int | None) -> Iterator[Word]:
    """Draw a length uniformly from those that have a word, then a derivation of it uniformly."""
    if form.root is None and not form.has_empty_word:
        raise InputError("the language is empty, so there is no word to draw")
    shortest = 0 if form.root is None or form.has_empty_word else form.shortest[form.root]
    if up_to is None:
        up_to = SPARE_LENGTH + (0 if form.root is None else form.shortest[form.root])
    if up_to < shortest:
        raise InputError(f"no word has {up_to} tokens or fewer; the shortest has {shortest}")
    if min(up_to, form.longest_word) > MAX_LENGTH:
        raise InputError(f"a random word has at most {MAX_LENGTH:,} tokens")
    # The second term grows with the grammar, so that the default bound is never refused.
    max_steps = _MAX_STEPS + 2 * SPARE_LENGTH**2 * sum(map(len, form.pairs))
    counts = count_derivations(form, up_to, max_steps)
    lengths = [0] * form.has_empty_word + ([] if form.root is None else list(counts[form.root]))
    token_of = {symbol: token for token, symbol in form.terminals.items()}

    @cache
    def choices(symbol: int, length: int) -> tuple[list[list[tuple[int, int]]], list[int]]:
        """The ways to expand a symbol, last child first, and their running weights."""
        ways = [[(child, length)] for child in form.units[symbol] if length in counts[child]]
        weights = [counts[child][length] for [(child, _)] in ways]
        for left, right in form.pairs[symbol]:
            for first in split_lengths(counts[left], counts[right], length):
                ways.append([(right, length - first), (left, first)])
                weights.append(counts[left][first] * counts[right][length - first])
        return ways, list(accumulate(weights))

    random = Random(seed)
    while True:
        tokens = []
        length = random.choice(lengths)
        waiting = [(form.root, length)] if length and form.root is not None else []
        while waiting:
            symbol, length = waiting.pop()
            if symbol in token_of:
                tokens.append(token_of[symbol])
            else:
                ways, weights = choices(symbol, length)
                chosen = bisect_right(weights, random.randrange(weights[-1])) if ways[1:] else 0
                waiting += ways[chosen]
        yield tuple(tokens)
