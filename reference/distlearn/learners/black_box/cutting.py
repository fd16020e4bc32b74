"""Cutting an example that the sketch lacks down to a short one that it still lacks.

What is left shows one new construct, in about the least context that it needs.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, islice, pairwise

from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.chart import Chart, positions
from distlearn.learners.black_box.sketch import Phrase, Sketch
from distlearn.learners.black_box.substitutes import substitutes
from distlearn.learners.black_box.tokens import boundaries, enclosures, token_spans, tokens_of

_SHORT = 8  # with no more tokens than this, unlikely cuts are tried too
_PATIENCE = 400  # how many cuts of one word are tried before it is taken as it is
_FREQUENT = 3


class Cutter:
    """Tries first the cuts that leave only such neighbouring tokens as the seeds have."""

    def __init__(self, seeds: Collection[str], ask: Ask) -> None:
        self._ask = ask
        counts = Counter(token for seed in seeds for token in tokens_of(seed))
        self._frequent = {t for t, times in counts.items() if times >= _FREQUENT and len(t) > 1}
        self._pairs = {pair for seed in seeds for pair in pairwise(self._kinds(tokens_of(seed)))}

    def cut(self, word: str, sketch: Sketch | None) -> str:
        """A word that the oracle accepts and the sketch lacks, as this one is."""

        def is_example(text: str) -> bool:
            tried.add(text)
            if not text or (sketch is not None and Chart(sketch, text).is_derived):
                return False
            return self._ask([text])[0]

        if sketch is not None:
            word = self._abridged(word, sketch)
        tried = {word}
        while True:
            fresh = (each for each in self._cuts(word, sketch) if each not in tried)
            if (shorter := next(filter(is_example, islice(fresh, _PATIENCE)), None)) is None:
                return word
            word = shorter

    def _abridged(self, word: str, sketch: Sketch) -> str:
        """Put a phrase's witness in the place of each long span that it derives, many at a time."""
        if len(tokens_of(word)) <= _SHORT:
            return word
        groups = [_known_spans(Chart(sketch, word), sketch)]
        while groups:  # from right to left, so that the positions of the rest stay true
            group, shorter = groups.pop(), word
            for start, end, witness in reversed(group):
                shorter = shorter[:start] + witness + shorter[end:]
            if shorter == word:
                continue
            if self._ask([shorter])[0] and not Chart(sketch, shorter).is_derived:
                word = shorter
            elif len(group) > 1:
                groups += group[: len(group) // 2], group[len(group) // 2 :]
        return word

    def _cuts(self, word: str, sketch: Sketch | None) -> Iterator[str]:
        yield from self._by_tokens(word, is_likely=True)
        if sketch is not None:
            for start, end, other in substitutes(Chart(sketch, word), sketch):
                if len(other) < end - start:
                    yield word[:start] + other + word[end:]
        if sum(not each.isspace() for each in tokens_of(word)) <= _SHORT:
            yield from self._by_tokens(word, is_likely=False)
        known = () if sketch is None else sketch.index.holders
        yield from _within_tokens(word, {each for phrase in known for each in phrase.items})

    def _by_tokens(self, word: str, *, is_likely: bool) -> Iterator[str]:
        """Keep only a balanced span, or delete one. Shorter results come first."""
        spans = [(a, b) for a, b in token_spans(word) if not word[a].isspace()]
        tokens = [word[a:b] for a, b in spans]
        kinds, around, total = self._kinds(tokens), enclosures(tokens), len(tokens)
        starts = [*(a for a, _ in spans), len(word)]
        ends = [0, *(b for _, b in spans)]

        def joins(left: int, right: int) -> bool:
            """Whether the tokens before one boundary may stand beside those after another."""
            return not is_likely or (kinds[left], kinds[right + 1]) in self._pairs

        for kept in range(1, total):
            for first in range(total - kept + 1):
                last = first + kept
                if around[first] == around[last] and joins(0, first) and joins(last, total):
                    yield word[: starts[0]] + word[starts[first] : ends[last]] + word[ends[total] :]
            for first in range(kept + 1):
                last = first + total - kept
                if around[first] == around[last] and joins(first, last):
                    # White space stays from one side of the cut or from the other.
                    if last < total:
                        yield word[: starts[first]] + word[starts[last] :]
                    if first > 0:
                        yield word[: ends[first]] + word[ends[last] :]

    def _kinds(self, tokens: Iterable[str]) -> list[str]:
        """Rare names are all of one kind, and so are numbers. The two ends are kinds too."""

        def kind(token: str) -> str:
            if token.isdigit():
                return "0"
            return "a" if token.isalpha() and token not in self._frequent else token

        return ["", *(kind(each) for each in tokens if not each.isspace()), ""]


def _known_spans(chart: Chart, sketch: Sketch) -> list[tuple[int, int, str]]:
    """The longest spans that constructs derive, none overlapping, each with a shorter witness."""
    cuts = sum(1 << at for at in boundaries(chart.word))
    longest: list[tuple[int, int, Phrase]] = [
        (start, (ends & cuts).bit_length() - 1, phrase)
        for start in positions(cuts)
        for phrase, ends in chart.phrases_at[start].items()
        if phrase in sketch.index.constructs and ends & cuts
    ]
    taken, found = 0, []
    for start, end, phrase in sorted(longest, key=lambda each: each[0] - each[1]):
        if len(phrase.witness) < end - start and not taken & (own := (1 << end) - (1 << start)):
            taken |= own
            found.append((start, end, phrase.witness))
    return sorted(found)


def _within_tokens(word: str, keywords: Collection[object]) -> Iterator[str]:
    """Drop white space, and shorten each token that is not known to be a keyword."""
    yield word.strip()
    yield "".join(word.split())
    tokens = tokens_of(word)
    for token, end in zip(tokens, accumulate(map(len, tokens)), strict=True):
        if len(token) > 1 and token not in keywords:
            for part in (token[0], token[:2], token[:-1], token[1:]):
                if len(part) < len(token):
                    yield word[: end - len(token)] + part + word[end:]
