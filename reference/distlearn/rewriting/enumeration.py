"""The words that rewrite to an axiom, found by applying the rules backwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from distlearn.languages.enumeration import Listing
from distlearn.words.alphabet import Packed


def ancestors(
    axiom: Packed, rules: Iterable[tuple[Packed, Packed]], listing: Listing
) -> Iterator[Packed]:
    """Each once, in shortlex order. No step backwards shortens a word, so none is missed."""
    lefts: defaultdict[int, dict[Packed, list[Packed]]] = defaultdict(dict)
    for left, right in rules:
        lefts[len(left) - len(right)].setdefault(right, []).append(left)
    sizes = {growth: sorted(set(map(len, of))) for growth, of in lefts.items()}
    reach = max(lefts, default=0)
    recent: dict[int, list[Packed]] = {}
    for length in listing.sizes(len(axiom)):
        found = recent[length] = [axiom] if length == len(axiom) else []
        seen = set(found)
        # The rules that keep the length come last, and run over a list that they extend.
        for growth in sorted(lefts, reverse=True):
            for done, word in enumerate(recent.get(length - growth, ())):
                if done % 256 == 0:
                    listing.report(length)
                new = set(_predecessors(word, lefts[growth], sizes[growth])) - seen
                seen |= new
                found += new
                listing.check(len(found), length)
        yield from sorted(found)
        recent.pop(length - reach, None)
        if not any(recent.values()):
            return


def _predecessors(
    word: Packed, lefts: Mapping[Packed, Sequence[Packed]], sizes: Sequence[int]
) -> list[Packed]:
    return [
        word[:start] + left + word[start + size :]
        for size in sizes
        for start in range(len(word) - size + 1)
        for left in lefts.get(word[start : start + size], ())
    ]
