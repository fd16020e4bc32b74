"""A conjunctive grammar's words: all of them in shortlex order, or some at random."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import TypeAlias

from distlearn.conjunctive.form import ConjunctiveForm
from distlearn.context_free.enumeration import concatenations, split_lengths
from distlearn.errors import InputError, LimitError
from distlearn.languages.enumeration import Listing, Tally
from distlearn.languages.limits import MAX_WORDS
from distlearn.progress import silent
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word

Splits: TypeAlias = list[tuple[frozenset[Packed], frozenset[Packed]]]
"""The prefixes and suffixes that make one symbol's words of one length, by rule and by cut."""

_TRIES = 40  # for each symbol and length


def enumerate_words(form: ConjunctiveForm, listing: Listing) -> Iterator[Word]:
    """Each word once. `max_words` also bounds the words of a conjunct before the intersection."""
    tally = Tally()

    def every(splits: Splits, length: int) -> set[Packed]:
        return listing.gather(tally, length, concatenations, [("", pools) for pools in splits])

    unpack = Alphabet(form.core.terminals).unpack
    for words in _by_length(form, listing, tally, every):
        listing.check(len(words), len(words[0]))
        yield from map(unpack, words)


def draw_words(form: ConjunctiveForm, count: int, seed: int, up_to: int) -> list[Word]:
    """Enumerate with only a few concatenations, then draw a length, and a word of that length."""
    random, ordered = Random(seed), cache(sorted)
    listing, tally = Listing(up_to, MAX_WORDS, silent), Tally()

    def some(splits: Splits, length: int) -> set[Packed]:
        chosen = random.choices(splits, k=_TRIES)
        made = {random.choice(ordered(u)) + random.choice(ordered(v)) for u, v in chosen}
        tally.add(len(splits) // 2 + 2 * _TRIES, 0, len(made), length)
        listing.check_total(tally, length)
        return made

    try:
        found = list(_by_length(form, listing, tally, some))
    except LimitError:
        cause = f"words of up to {up_to:,} tokens are made of too many parts to draw"
        raise InputError(f"{cause}; ask for shorter ones") from None
    if not found:
        raise InputError(f"no word of up to {up_to} tokens was found to draw")
    unpack = Alphabet(form.core.terminals).unpack
    return [unpack(random.choice(random.choice(found))) for _ in range(count)]


def _by_length(
    form: ConjunctiveForm,
    listing: Listing,
    tally: Tally,
    concatenate: Callable[[Splits, int], set[Packed]],
) -> Iterator[list[Packed]]:
    """The sorted words of each length that has any. Conjunctions apply as in the parser."""
    core, around, up_to = form.core, form.relaxed.shortest_context, listing.bound
    if core.has_empty_word:
        yield [""]
    if core.root is None:
        return
    letter_of = Alphabet(core.terminals).letter_of
    words: list[dict[int, frozenset[Packed]]] = [{} for _ in range(core.size)]
    layer = {symbol: frozenset([letter_of[token]]) for token, symbol in core.terminals.items()}
    length = longest = 1
    counted: dict[int, int] = {}

    def made(symbol: int, own: frozenset[Packed]) -> None:
        tally.share(len(own), len(own) - counted.get(symbol, 0))
        counted[symbol] = len(own)
        listing.check_total(tally, length)

    # A word is made of two shorter ones. So if no symbol has a word of a length from n + 1 to 2n,
    # none has a longer one.
    while length <= min(up_to, 2 * longest):
        needed = [symbol for symbol, spare in around.items() if length + spare <= up_to]
        for symbol in needed:
            if splits := [
                (words[left][first], words[right][length - first])
                for left, right in core.pairs[symbol]
                for first in split_lengths(words[left], words[right], length)
            ]:
                layer[symbol] = frozenset(concatenate(splits, length))
        form.close(layer, made)
        counted.clear()
        for symbol in layer.keys() & needed:
            words[symbol][length], longest = layer[symbol], length
        if core.root in layer:
            yield sorted(layer[core.root])
        layer, length = {}, length + 1
