"""Seeded random words of a grammar."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from random import Random
from typing import TypeAlias

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.context_free.enumeration import count_derivations, split_lengths
from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.words.word import Word

SPARE_LENGTH = 20
"""Without a bound, words are at most this much longer than the shortest."""

_MAX_STEPS = 30_000_000
_KEPT_SPLITS, _LONGEST_KEPT = 20_000, 100

_Body: TypeAlias = int | tuple[int, int]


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
    # The other terms grow with the grammar, so that the default bound is never refused.
    max_steps = _MAX_STEPS + 2 * SPARE_LENGTH**2 * sum(map(len, form.pairs))
    max_steps += 3 * SPARE_LENGTH * (form.size + sum(map(len, form.units)))
    counts = count_derivations(form, up_to, max_steps)
    lengths = [0] * form.has_empty_word + ([] if form.root is None else list(counts[form.root]))
    token_of = {symbol: token for token, symbol in form.terminals.items()}

    random = Random(seed)
    expand = _Expander(form, counts, random).expand
    while True:
        tokens = []
        length = random.choice(lengths)
        waiting = [(form.root, length)] if length and form.root is not None else []
        while waiting:
            symbol, length = waiting.pop()
            if symbol in token_of:
                tokens.append(token_of[symbol])
            else:
                waiting += expand(symbol, length)
        yield tuple(tokens)


class _Expander:
    """Chooses a rule, and then a split. A table of every split of every rule would fill memory."""

    def __init__(self, form: AcyclicForm, counts: list[dict[int, int]], random: Random) -> None:
        self._form, self._counts, self._random = form, counts, random
        self._known_rules = cache(self._rules)
        self._known_splits = lru_cache(_KEPT_SPLITS)(self._splits)

    def expand(self, symbol: int, length: int) -> list[tuple[int, int]]:
        """The children and their lengths, last child first, in a uniform derivation."""
        bodies, ends, has_choice = self._known_rules(symbol, length)
        drawn = self._random.randrange(ends[-1]) if has_choice else 0
        body = bodies[chosen := bisect_right(ends, drawn) - 1]
        if isinstance(body, int):
            return [(body, length)]
        splits = self._known_splits if length <= _LONGEST_KEPT else self._splits
        firsts, weights = splits(body, length)
        first = firsts[bisect_right(weights, drawn - ends[chosen])]
        return [(body[1], length - first), (body[0], first)]

    def _rules(self, symbol: int, length: int) -> tuple[list[_Body], list[int], bool]:
        """The bodies that fit, their running weights from 0, and whether there are two ways."""
        counts = self._counts
        weights: dict[_Body, int] = {
            child: counts[child][length]
            for child in self._form.units[symbol]
            if length in counts[child]
        }
        ways = len(weights)
        for pair in self._form.pairs[symbol]:
            if running := self._splits(pair, length)[1]:
                weights[pair], ways = running[-1], ways + len(running)
        return list(weights), list(accumulate(weights.values(), initial=0)), ways > 1

    def _splits(self, pair: tuple[int, int], length: int) -> tuple[list[int], list[int]]:
        """The lengths that the left child can have, and their running weights."""
        lefts, rights = self._counts[pair[0]], self._counts[pair[1]]
        firsts = split_lengths(lefts, rights, length)
        return firsts, list(accumulate([lefts[n] * rights[length - n] for n in firsts]))
