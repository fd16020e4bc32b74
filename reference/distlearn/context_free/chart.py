"""Recognition: a CYK chart whose cells are bit sets, filled one span length at a time.

Bit i of chart[A][n] says that A derives the n tokens from position i. One AND therefore tries a
rule at every position at once, and in every word of a batch, whose tokens are interleaved.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import chain, compress, zip_longest
from typing import TypeAlias

from distlearn.context_free.acyclic_form import LONGEST_IN_ARRAYS, AcyclicForm
from distlearn.context_free.allowance import BITS_IN_A_STEP, Allowance
from distlearn.languages.limits import MAX_LENGTH
from distlearn.progress import Progress, silent
from distlearn.words.positions import positions
from distlearn.words.word import Token, Word

Chart: TypeAlias = dict[int, dict[int, int]]
Close: TypeAlias = Callable[[dict[int, int]], int]
"""Adds to the spans of one length those that unit rules and conjunctions derive from them.

It returns how many of them it tried.
"""


_BATCH_TOKENS = 8192  # wider bit sets gain little, and cost more where a symbol is rare
_BATCH_BITS = 800_000_000  # arrays may need a bit for each rule and each token of a batch
_MANY_TOKENS = 1000  # fewer take less time to parse than the arrays take to make
_UNIT_RULES_IN_A_STEP = 2
_STEPS_FOR_A_SYMBOL = 10
_BYTES_FOR_A_SYMBOL = 200


def fill_chart(
    form: AcyclicForm,
    tokens: Sequence[Token | None],
    progress: Progress = silent,
    close: Close | None = None,
    stride: int = 1,
    allowance: Allowance | None = None,
) -> Chart:
    """Every span of `tokens` that a symbol derives. No span crosses a token outside the grammar.

    The tokens of one word lie `stride` apart.
    """
    close = close or partial(_close_under_units, form)
    allowance = allowance or Allowance(len(tokens))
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
        tried = close(layer) // _UNIT_RULES_IN_A_STEP
        shift, bits = length * stride, 0
        # Each new span meets the spans already entered, so every pair is tried exactly once.
        for symbol, at in layer.items():
            starts.setdefault(symbol, {})[length] = at
            bits += at.bit_length()
            if partners := heads_by_right[symbol]:
                for left in partners.keys() & ends.keys():
                    tried += len(ends[left])
                    for left_length, left_ends in ends[left].items():
                        if meeting := left_ends & at:
                            meeting >>= left_length * stride
                            longer = found[left_length + length]
                            tried += len(partners[left])
                            for head in partners[left]:
                                longer[head] = longer.get(head, 0) | meeting
            if partners := heads_by_left[symbol]:
                ends.setdefault(symbol, {})[length] = until = at << shift
                bits += until.bit_length()
                for right in partners.keys() & starts.keys():
                    tried += len(starts[right])
                    for right_length, right_starts in starts[right].items():
                        if meeting := until & right_starts:
                            meeting >>= shift
                            longer = found[length + right_length]
                            tried += len(partners[right])
                            for head in partners[right]:
                                longer[head] = longer.get(head, 0) | meeting
        steps = tried * (1 + len(tokens) // BITS_IN_A_STEP) + _STEPS_FOR_A_SYMBOL * len(layer)
        allowance.spend(steps, bits // 7 + _BYTES_FOR_A_SYMBOL * len(layer))
    return starts


def _close_under_units(form: AcyclicForm, layer: dict[int, int]) -> int:
    unit_heads, tried = form.unit_heads, 0
    queue = [symbol for symbol in layer if unit_heads[symbol]]
    heapify(queue)
    while queue:
        child = heappop(queue)
        tried += len(unit_heads[child])
        for head in unit_heads[child]:
            if head in layer:
                layer[head] |= layer[child]
            else:
                layer[head] = layer[child]
                heappush(queue, head)
    return tried


def recognise(
    form: AcyclicForm,
    words: Sequence[Word],
    progress: Progress,
    close: Close | None = None,
    max_length: int = MAX_LENGTH,
) -> list[bool]:
    """For each word, whether the grammar derives it."""
    if (root := form.root) is None:
        return [form.has_empty_word and not word for word in words]
    accepted: set[Word] = {()} if form.has_empty_word else set()
    # Words of like length go together, as the longest of a batch decides the number of steps.
    waiting = sorted(dict.fromkeys(filter(None, words)), key=len, reverse=True)
    total, done = len(waiting), 0
    short = [word for word in waiting if len(word) <= LONGEST_IN_ARRAYS]
    if close is None and sum(map(len, short)) >= _MANY_TOKENS and form.arrays:
        accepted.update(_by_arrays(form, short, max_length, progress))
        waiting, done = waiting[: -len(short)], len(short)
    for batch in _batches(waiting, _BATCH_TOKENS):
        tokens = list(chain.from_iterable(zip_longest(*batch)))
        own, allowance = (
            progress if len(batch) == 1 else silent,
            Allowance(len(batch[0]), max_length),
        )
        derived = fill_chart(form, tokens, own, close, len(batch), allowance).get(root, {})
        accepted.update(
            word for at, word in enumerate(batch) if derived.get(len(word), 0) & 1 << at
        )
        progress("parsing", done := done + len(batch), total)
    return list(map(accepted.__contains__, words))


def _by_arrays(
    form: AcyclicForm, longest_first: Sequence[Word], max_length: int, progress: Progress
) -> set[Word]:
    """The words that a large grammar derives. All its rules are tried only where its core fails."""
    from distlearn.context_free.array_chart import derives

    accepted: set[Word] = set()
    terminals = form.terminals
    waiting = [word for word in longest_first if all(map(terminals.__contains__, word))]
    for rules in form.arrays:
        done = len(longest_first) - len(waiting)
        for batch in _batches(waiting, min(_BATCH_TOKENS, _BATCH_BITS // rules.pairs.shape[1])):
            report = partial(progress, "parsing", done, len(longest_first))
            strings = [[terminals[token] for token in word] for word in batch]
            answers = derives(rules, strings, Allowance(len(batch[0]), max_length), report)
            accepted.update(compress(batch, answers))
            done += len(batch) if rules is form.arrays[-1] else sum(answers)
        waiting = [word for word in waiting if word not in accepted]
    return accepted


def _batches(longest_first: Sequence[Word], tokens: int) -> Iterator[Sequence[Word]]:
    first = 0
    while first < len(longest_first):
        count = max(1, tokens // len(longest_first[first]))
        yield longest_first[first : first + count]
        first += count
