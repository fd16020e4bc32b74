"""A batch of words laid end to end, and sets of places on it as the bits of an integer."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain

from distlearn.words.positions import positions
from distlearn.words.word import Token, Word


class Tape:
    """The words of a batch, each followed by one blank."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.longest = max(map(len, words))
        *self.starts, end = accumulate((len(word) + 1 for word in words), initial=0)
        self.places = defaultdict(int, positions([*chain(*((*word, None) for word in words))]))
        filled = sum(self.places.values())
        self.room = [-1]
        """room[n] holds the places from which n tokens of one word follow."""
        for width in range(self.longest):
            self.room.append(self.room[-1] & filled >> width)
        self.size = end
        self._blanks = (1 << end + 1) - 1 ^ filled << 1
        self._repeats: dict[int, list[int]] = {}
        self._after: dict[frozenset[Token | None], int] = {}

    def after(self, tokens: frozenset[Token | None]) -> int:
        """The places that follow one of the tokens, or a blank if None is among them."""
        if tokens not in self._after:
            found = sum(at << 1 for token, at in self.places.items() if token in tokens)
            self._after[tokens] = found | self._blanks if None in tokens else found
        return self._after[tokens]

    def occurrences(self, run: Word) -> int:
        """Where the run starts."""
        found = -1
        for offset, token in enumerate(run):
            if not (found := found & self.places.get(token, 0) >> offset):
                break
        return found

    def repeats(self, length: int, distance: int) -> int:
        """The places from which `length` tokens come again, `distance` further on."""
        if distance not in self._repeats:
            self._repeats[distance] = [sum(at & at >> distance for at in self.places.values())]
        powers = self._repeats[distance]  # for lengths 1, 2, 4, …; two of them cover any length
        while len(powers) < length.bit_length():
            powers.append(powers[-1] & powers[-1] >> (1 << len(powers) - 1))
        power = length.bit_length() - 1
        return powers[power] & powers[power] >> length - (1 << power)
