"""Recognition: a CYK chart whose cells are bit sets, filled one span length at a time.

Bit i of chart[A][n] says that A derives the n tokens from position i. One AND therefore tries a
rule at every position at once, and in every word of a batch laid end to end.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heapify, heappop, heappush
from typing import TypeAlias

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.errors import LimitError
from distlearn.progress import Progress, silent
from distlearn.words.word import Token, Word

Chart: TypeAlias = dict[int, dict[int, int]]
Close: TypeAlias = Callable[[dict[int, int]], None]
"""Adds to the spans of one length all that follows from them at that length."""

MAX_LENGTH = 20_000
"""A chart's memory is quadratic in the length of the word, and its time cubic at worst."""

_BATCH_TOKENS = 16_384  # wider bit sets gain little, and cost more where a symbol is rare


def fill_chart(
    form: AcyclicForm,
    tokens: Sequence[Token | None],
    progress: Progress = silent,
    close: Close | None = None,
) -> Chart:
    """Every span of `tokens` that a symbol derives. No span crosses a token outside the grammar."""
    close = close or partial(_close_under_units, form)
    starts: Chart = {}
    ends: Chart = {}
    found: defaultdict[int, dict[int, int]] = defaultdict(dict)
    found[1] = _terminal_positions(form, tokens)
    heads_by_left, heads_by_right = form.heads_by_left, form.heads_by_right
    length = 0
    while found:
        length += 1
        layer = found.pop(length, None)
        if not layer:
            continue
        progress("parsing", length, len(tokens))
        close(layer)
        # Each new span meets the spans already entered, so every pair is tried exactly once.
        for symbol, at in layer.items():
            starts.setdefault(symbol, {})[length] = at
            if partners := heads_by_right[symbol]:
                for left in partners.keys() & ends.keys():
                    for left_length, left_ends in ends[left].items():
                        if meeting := left_ends & at:
                            meeting >>= left_length
                            longer = found[left_length + length]
                            for head in partners[left]:
                                longer[head] = longer.get(head, 0) | meeting
            if partners := heads_by_left[symbol]:
                ends.setdefault(symbol, {})[length] = until = at << length
                for right in partners.keys() & starts.keys():
                    for right_length, right_starts in starts[right].items():
                        if meeting := until & right_starts:
                            meeting >>= length
                            longer = found[length + right_length]
                            for head in partners[right]:
                                longer[head] = longer.get(head, 0) | meeting
    return starts


def _terminal_positions(form: AcyclicForm, tokens: Sequence[Token | None]) -> dict[int, int]:
    positions: defaultdict[Token | None, int] = defaultdict(int)
    for position, token in enumerate(tokens):
        positions[token] |= 1 << position
    terminals = form.terminals
    return {terminals[token]: at for token, at in positions.items() if token in terminals}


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


def check_length(word: Word, max_length: int) -> None:
    """Refuse a word that is too long to parse."""
    if len(word) > max_length:
        raise LimitError(f"a word has {len(word):,} tokens", max_length, "max_length")


def recognise(
    form: AcyclicForm,
    words: Sequence[Word],
    max_length: int,
    progress: Progress = silent,
    close: Close | None = None,
) -> list[bool]:
    """For each word, whether the grammar derives it."""
    check_length(max(words, key=len, default=()), max_length)
    if form.root is None:
        return [form.has_empty_word and not word for word in words]
    answers: list[bool] = []
    for batch in _batches(words):
        tokens: list[Token | None] = []
        offsets = []
        for word in batch:
            offsets.append(len(tokens))
            tokens += word
            tokens.append(None)
        chart = fill_chart(form, tokens, progress if len(batch) == 1 else silent, close)
        derived = chart.get(form.root, {})
        answers += [
            bool(derived.get(len(word), 0) >> offset & 1) if word else form.has_empty_word
            for word, offset in zip(batch, offsets, strict=True)
        ]
        progress("parsing", len(answers), len(words))
    return answers


def _batches(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    first = tokens = 0
    for index, word in enumerate(words):
        if tokens and tokens + len(word) > _BATCH_TOKENS:
            yield words[first:index]
            first, tokens = index, 0
        tokens += len(word) + 1
    if tokens:
        yield words[first:]
