"""Words near the short examples, which show what the sketch still lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.lexicon import Lexicon
from distlearn.learners.black_box.sketch import Phrase, Role, Sketch
from distlearn.learners.black_box.substitutes import derived_spans, substitutes
from distlearn.learners.black_box.tokens import boundaries, glues, token_spans


class Lesson(NamedTuple):
    """A short example, and the span of it that was new."""

    word: str
    start: int
    end: int


def variations(lesson: Lesson, sketch: Sketch, lexicon: Lexicon) -> Iterator[str]:
    """The example with one change, in or across its new part."""
    word, start, end = lesson
    chart = Chart(sketch, word)
    spans = derived_spans(chart, sketch)
    for first, last, other in substitutes(chart, sketch):
        if first < end and start < last:
            yield word[:first] + other + word[last:]
    yield word[:end] + word[start:]
    # A sign and what follows it may be the start of a list.
    for first, last in spans:
        sign = word[start:first].rstrip()
        if start < first and last <= end and sign and not sign[-1].isalnum():
            yield word[:last] + word[start + len(sign) - 1 :]
    slots = [each for each in sketch.index.way_in if each.role is Role.CONSTRUCT]
    least, optional = set[str](), set[str]()
    for slot in slots:
        witnesses = [each.witness for each in slot.fillers if isinstance(each, Phrase)]
        if witnesses:
            (least if slot.default else optional).add(min(witnesses, key=lambda w: (len(w), w)))
    for first, last in token_spans(word[start:end], start):
        left, token, right = word[:first], word[first:last], word[last:]
        if token.isalnum():
            others = [token[:-1] + lexicon.successor(token[-1]), token + token[-1], "0" + token]
            others += [each for each in sorted(least) if not glues(left, token, each, right)]
            yield from (left + each + right for each in others)
    for at in boundaries(word[start:end]):
        left, right = word[: start + at], word[start + at :]
        if at in (0, end - start):
            yield f"{left} {right}"
        yield from (left + x + right for x in sorted(optional) if not glues(left, "", x, right))
