"""A grammar's words in shortlex order, and the number of derivations of each length."""

import math
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import takewhile

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.errors import InputError
from distlearn.languages.enumeration import Listing
from distlearn.languages.layers import Layers, Weighted
from distlearn.progress import Progress
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word

_MAX_TOKENS = 10_000_000  # n rules can force a shortest word of 2ⁿ tokens
BITS_IN_A_STEP = 700  # a product of this size takes as long as one turn of a loop
_BITS_HELD_IN_A_STEP, _SKIPPED_IN_A_STEP = 300, 10


def split_lengths(lefts: Collection[int], rights: Collection[int], length: int) -> list[int]:
    """The lengths of a left child for which a right child makes up `length`."""
    if len(lefts) <= len(rights):
        return [first for first in lefts if length - first in rights]
    return [length - second for second in rights if length - second in lefts]


def concatenations(letter: Packed, pools: Sequence[Set[Packed]]) -> list[Packed]:
    """What a rule A → a or A → B C makes of its children's words."""
    return [u + v for v in pools[1] for u in pools[0]] if pools else [letter]


class WordLayers:
    """A grammar's non-empty words, one length at a time, as packed sets."""

    def __init__(self, form: AcyclicForm, alphabet: Alphabet, up_to: int | None = None) -> None:
        self._root, self._up_to, around = form.root, up_to, form.shortest_context
        letters = {each: alphabet.letter_of[token] for token, each in form.terminals.items()}

        def rules(head: int) -> list[Weighted[Packed, int]]:
            if head in letters:
                return [(letters[head], 1, ())]
            return [("", 0, pair) for pair in form.pairs[head]]

        units = {head: form.units[head] for head in around if form.units[head]}
        self._layers = Layers(units, rules, concatenations, form.shortest, around)

    def of_length(self, length: int, max_words: int, progress: Progress) -> Set[Packed]:
        """The words of this length. After a refusal, ask again with a greater `max_words`."""
        if self._root is None:
            return frozenset()
        return self._layers.of_size(self._root, length, Listing(self._up_to, max_words, progress))


def enumerate_words(form: AcyclicForm, listing: Listing) -> Iterator[Word]:
    """Each word once, built from the sets of shorter words of each symbol."""
    if form.has_empty_word:
        yield ()
    if form.root is None:
        return
    if _MAX_TOKENS < form.shortest[form.root] <= listing.bound:
        raise InputError(f"the shortest non-empty word has over {_MAX_TOKENS:,} tokens")
    alphabet = Alphabet(form.terminals)
    layers = WordLayers(form, alphabet, listing.up_to)
    lengths = listing.sizes(form.shortest[form.root])
    for length in takewhile(lambda each: each <= form.longest_word, lengths):
        words = layers.of_length(length, listing.max_words, listing.progress)
        yield from map(alphabet.unpack, sorted(words))


def count_derivations(
    form: AcyclicForm, up_to: int, max_steps: float = math.inf
) -> list[dict[int, int]]:
    """counts[A][n] is the number of derivations, in the acyclic form, of n tokens from A.

    It bounds the number of words from above. Only what fits in a word of `up_to` tokens is
    counted, and zeros are left out. It is refused once the latest pace would pass `max_steps`.
    """
    terminals = set(form.terminals.values())
    counts: list[dict[int, int]] = [{} for _ in range(form.size)]
    around, shortest = form.shortest_context, form.shortest
    symbols = sorted(around, key=lambda symbol: (-around[symbol], symbol))  # children come first
    steps, last = 0, int(min(up_to, form.longest_word))
    for done in range(1 if form.root is None else shortest[form.root], last + 1):
        before, steps = steps, steps + len(symbols) // _SKIPPED_IN_A_STEP
        for symbol in symbols:
            if (length := done - around[symbol]) < shortest[symbol]:
                continue
            steps += 1 + (len(form.units[symbol]) + len(form.pairs[symbol])) // 2
            total = int(length == 1 and symbol in terminals)
            total += sum(counts[child].get(length, 0) for child in form.units[symbol])
            for left, right in form.pairs[symbol]:
                firsts = split_lengths(counts[left], counts[right], length)
                for first in firsts:
                    total += counts[left][first] * counts[right][length - first]
                steps += len(firsts) * (1 + (total.bit_length() // BITS_IN_A_STEP) ** 2)
            if total:
                counts[symbol][length] = total
                steps += 1 + total.bit_length() // _BITS_HELD_IN_A_STEP
        if steps + (steps - before) * (last - done) > max_steps:
            raise InputError(
                f"words of up to {last:,} tokens have too many derivations to count; "
                "ask for shorter ones"
            )
    return counts
