"""All of a language's examples up to the largest size that a limit on their number allows."""

from contextlib import suppress
from itertools import accumulate, islice, takewhile
from typing import Generic, NamedTuple

from distlearn.errors import LimitError
from distlearn.languages.of_examples import LanguageOf
from distlearn.progress import Progress
from distlearn.teachers.oracle import Example

# Listing may hold this many examples in memory for each one that is wanted.
_HELD_PER_WORD = 20


class Listing(NamedTuple, Generic[Example]):
    """Every example of at most this size, least first. The size may be -1."""

    size: int
    examples: list[Example]


def listing_of(
    language: LanguageOf[Example], up_to: int, most: int, progress: Progress
) -> Listing[Example]:
    """The listing of the largest size within `up_to` that has at `most` so many examples."""
    examples: list[Example] = []
    # If the language refuses to list some size, the result stops short of that size.
    with suppress(LimitError):
        listing = language.examples(up_to, max_words=_HELD_PER_WORD * most, progress=progress)
        examples.extend(islice(listing, most + 1))
        if len(examples) <= most:
            return Listing(up_to, examples)
    size_of = language.kind.size
    size = (size_of(examples[-1]) if examples else -1) - (len(examples) > most)
    while examples and size_of(examples[-1]) > size:
        examples.pop()
    return Listing(size, examples)


def affordable_length(letters: int, up_to: int, most: int) -> int:
    """The greatest length within `up_to` up to which there are at most so many strings.

    >>> affordable_length(2, 10, 7), affordable_length(2, 1, 7)
    (2, 1)
    """
    totals = accumulate(letters**length for length in range(min(up_to, most) + 1))
    return sum(1 for _ in takewhile(lambda total: total <= most, totals)) - 1
