"""Recognition: a CYK chart whose cells are bit sets, filled one span length at a time.

Bit i of chart[A][n] says that A derives the n tokens from position i. One AND therefore tries a
rule at every position at once, and in every word of a batch, whose tokens are interleaved.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import chain, zip_longest
from typing import TypeAlias

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.progress import Progress, silent
from distlearn.words.positions import positions
from distlearn.words.word import Token, Word

Chart: TypeAlias = dict[int, dict[int, int]]
Close: TypeAlias = Callable[[dict[int, int]], None]
"""Adds to the spans of one length those that unit rules and conjunctions derive from them."""


_BATCH_TOKENS = 8192  # wider bit sets gain little, and cost more where a symbol is rare
# A smaller batch takes less time to parse than the grammar's light forms take to find.
_MANY_TOKENS = 1000


def fill_chart(
    form: AcyclicForm,
    tokens: Sequence[Token | None],
    progress: Progress = silent,
    close: Close | None = None,
    stride: int = 1,
) -> Chart:
    """Every span of `tokens` that a symbol derives. No span crosses a token outside the grammar.

    The tokens of one word lie `stride` apart.
    """
    close = close or partial(_close_under_units, form)
    starts: Chart = {}
    ends: Chart = {}
    found: defaultdict[int, dict[int, int]] = defaultdict(dict)
    terminals = form.terminals
    found[1] = {terminals[each]: at for each, at in positions(tokens).items() if each in terminals}
    heads_by_left, heads_by_right = form.heads_by_left, form.heads_by_right
    length = 0
    while found:
        length += 1
        layer = found.pop(length, None)
        if not layer:
            continue
        progress("parsing", length, len(tokens))
        close(layer)
        shift = length * stride
        # Each new span meets the spans already entered, so every pair is tried exactly once.
        for symbol, at in layer.items():
            starts.setdefault(symbol, {})[length] = at
            if partners := heads_by_right[symbol]:
                for left in partners.keys() & ends.keys():
                    for left_length, left_ends in ends[left].items():
                        if meeting := left_ends & at:
                            meeting >>= left_length * stride
                            longer = found[left_length + length]
                            for head in partners[left]:
                                longer[head] = longer.get(head, 0) | meeting
            if partners := heads_by_left[symbol]:
                ends.setdefault(symbol, {})[length] = until = at << shift
                for right in partners.keys() & starts.keys():
                    for right_length, right_starts in starts[right].items():
                        if meeting := until & right_starts:
                            meeting >>= shift
                            longer = found[length + right_length]
                            for head in partners[right]:
                                longer[head] = longer.get(head, 0) | meeting
    return starts


def _close_under_units(form: AcyclicForm, layer: dict[int, int]) -> None:
    unit_heads = form.unit_heads
    queue = [symbol for symbol in layer if unit_heads[symbol]]
    heapify(queue)
    while queue:
        child = heappop(queue)
        for head in unit_heads[child]:
            if head in layer:
                layer[head] |= layer[child]
            else:
                layer[head] = layer[child]
                heappush(queue, head)


def recognise(
    form: AcyclicForm, words: Sequence[Word], progress: Progress, close: Close | None = None
) -> list[bool]:
    """For each word, whether the grammar derives it."""
    if form.root is None:
        return [form.has_empty_word and not word for word in words]
    accepted: set[Word] = {()} if form.has_empty_word else set()
    # Words of like length go together, as the longest of a batch decides the number of steps.
    waiting = sorted(dict.fromkeys(filter(None, words)), key=len, reverse=True)
    total, done = len(waiting), 0
    has_parts = close is None and sum(map(len, waiting)) >= _MANY_TOKENS
    for part, exact_below in [*(form.light_forms if has_parts else ()), (form, math.inf)]:
        undecided = []
        for batch in _batches(waiting):
            tokens = list(chain.from_iterable(zip_longest(*batch)))
            own = progress if len(batch) == 1 else silent
            derived = fill_chart(part, tokens, own, close, len(batch)).get(form.root, {})
            for offset, word in enumerate(batch):
                if derived.get(len(word), 0) & 1 << offset:
                    accepted.add(word)
                elif len(word) >= exact_below:
                    undecided.append(word)
                    continue
                done += 1
            progress("parsing", done, total)
        waiting = undecided
    return list(map(accepted.__contains__, words))


def _batches(longest_first: Sequence[Word]) -> Iterator[Sequence[Word]]:
    first = 0
    while first < len(longest_first):
        count = max(1, _BATCH_TOKENS // len(longest_first[first]))
        yield longest_first[first : first + count]
        first += count
