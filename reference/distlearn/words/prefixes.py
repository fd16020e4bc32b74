"""The branching part of a sample's prefix tree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from distlearn.words.alphabet import Packed


def common_prefix_length(first: Sequence[object], second: Sequence[object]) -> int:
    """The length of the longest common prefix."""
    length = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        length += 1
    return length


def sharing_a_prefix(words: Iterable[Packed]) -> Iterator[tuple[int, list[Packed]]]:
    """For each proper prefix of two or more words: its length, and those words.

    >>> list(sharing_a_prefix(["ab", "ac", "a", "b"]))
    [(0, ['ab', 'ac', 'a', 'b']), (1, ['ab', 'ac'])]
    """
    waiting = [(0, list(words))]
    while waiting:
        length, group = waiting.pop()
        if len(group) > 1:
            yield length, group
            longer = length + 1
            by_letter = defaultdict(list)
            for word in group:
                if len(word) > longer:
                    by_letter[word[length]].append(word)
            waiting += [(longer, each) for each in by_letter.values() if len(each) > 1]
