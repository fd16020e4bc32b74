"""A grammar's words in shortlex order, and the number of derivations of each length."""

import math
from collections.abc import Collection, Iterator
from itertools import count

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.errors import InputError, LimitError
from distlearn.progress import Progress, silent
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word

MAX_WORDS = 5_000_000
"""The words of one length are held in memory together, to sort them and to drop repeats."""

_MAX_TOKENS = 10_000_000  # n rules can force a shortest word of 2ⁿ tokens
_BITS_IN_A_STEP = 700  # a product of this size takes as long as one turn of a loop


def _stages(form: AcyclicForm, up_to: int | None) -> Iterator[list[tuple[int, int]]]:
    """For n = 1, 2, …, the symbols and lengths that first fit in a word of n tokens.

    Within a stage, each comes after all that it is made from.
    """
    around, shortest = form.shortest_context, form.shortest
    symbols = sorted(around, key=lambda symbol: (-around[symbol], symbol))
    last = form.longest_word if up_to is None else min(up_to, form.longest_word)
    if form.root is None or last < shortest[form.root]:
        return
    for total in count(1):
        if total > last:
            return
        yield [(s, total - around[s]) for s in symbols if total - around[s] >= shortest[s]]


def split_lengths(lefts: Collection[int], rights: Collection[int], length: int) -> list[int]:
    """The lengths of a left child for which a right child makes up `length`."""
    if len(lefts) <= len(rights):
        return [first for first in lefts if length - first in rights]
    return [length - second for second in rights if length - second in lefts]


def enumerate_words(
    form: AcyclicForm, up_to: int | None, max_words: int, progress: Progress = silent
) -> Iterator[Word]:
    """Each word once, built from the sets of shorter words of each symbol."""
    if form.has_empty_word:
        yield ()
    if form.root is None:
        return
    if _MAX_TOKENS < form.shortest[form.root] <= (math.inf if up_to is None else up_to):
        raise InputError(f"the shortest non-empty word has over {_MAX_TOKENS:,} tokens")
    alphabet = Alphabet(form.terminals)
    letters = {symbol: alphabet.letter_of[token] for token, symbol in form.terminals.items()}
    words: list[dict[int, set[Packed]]] = [{} for _ in range(form.size)]
    for total, stage in enumerate(_stages(form, up_to), start=1):
        for symbol, length in stage:
            made = {letters[symbol]} if length == 1 and symbol in letters else set()
            for child in form.units[symbol]:
                made.update(words[child].get(length, ()))
            for left, right in form.pairs[symbol]:
                for first in split_lengths(words[left], words[right], length):
                    progress("listing words", total - 1, up_to)
                    prefixes, suffixes = words[left][first], words[right][length - first]
                    check_count(len(prefixes) * len(suffixes), total, max_words)
                    made.update([prefix + suffix for prefix in prefixes for suffix in suffixes])
                    check_count(len(made), total, max_words)
            if made:
                words[symbol][length] = made
        yield from map(alphabet.unpack, sorted(words[form.root].get(total, ())))


def check_count(words: int, length: int, max_words: int) -> None:
    """Refuse to hold so many words of one length."""
    if words > max_words:
        cause = f"there are too many words of length {length} to list"
        raise LimitError(cause, max_words, "max_words")


def count_derivations(
    form: AcyclicForm, up_to: int, max_steps: float = math.inf
) -> list[dict[int, int]]:
    """counts[A][n] is the number of derivations, in the acyclic form, of n tokens from A.

    It bounds the number of words from above. Only what fits in a word of `up_to` tokens is
    counted, and zeros are left out. It is refused once the latest pace would pass `max_steps`.
    """
    terminals = set(form.terminals.values())
    counts: list[dict[int, int]] = [{} for _ in range(form.size)]
    steps, last = 0, min(up_to, form.longest_word)
    for done, stage in enumerate(_stages(form, up_to), start=1):
        before = steps
        for symbol, length in stage:
            total = int(length == 1 and symbol in terminals)
            total += sum(counts[child].get(length, 0) for child in form.units[symbol])
            for left, right in form.pairs[symbol]:
                firsts = split_lengths(counts[left], counts[right], length)
                for first in firsts:
                    total += counts[left][first] * counts[right][length - first]
                steps += len(firsts) * (1 + (total.bit_length() // _BITS_IN_A_STEP) ** 2)
            if total:
                counts[symbol][length] = total
        if steps + (steps - before) * (last - done) > max_steps:
            raise InputError(
                f"words of up to {last:,} tokens have too many derivations to count; "
                "ask for shorter ones"
            )
    return counts
