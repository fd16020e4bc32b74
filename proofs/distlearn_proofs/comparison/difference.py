"""The two claims about a pair of languages, and the witness against either."""

from dataclasses import dataclass
from typing import NamedTuple

from distlearn import Language, Word, show


@dataclass(frozen=True)
class Difference:
    """A word of exactly one of two languages."""

    word: Word
    in_first: bool

    def to_data(self) -> dict[str, object]:
        """The word as a list of tokens, and the side that has it."""
        return {"word": list(self.word), "only_in": self._side}

    def __str__(self) -> str:
        return f"only in the {self._side} language: {show(self.word)}"

    @property
    def _side(self) -> str:
        return "first" if self.in_first else "second"


class Comparison(NamedTuple):
    """The claim that first ⊆ second and, if `both_ways`, that second ⊆ first."""

    first: Language
    second: Language
    both_ways: bool

    @property
    def alphabet(self) -> list[str]:
        """The tokens of either language, sorted."""
        return sorted({*self.first.alphabet, *self.second.alphabet})

    @property
    def inclusions(self) -> list[tuple[Language, Language]]:
        """Each language that is claimed to be within another, with that other."""
        forward = (self.first, self.second)
        return [forward, (self.second, self.first)] if self.both_ways else [forward]

    def is_broken_by(self, in_first: bool, in_second: bool) -> bool:
        """Whether a word with these memberships is a counterexample."""
        return in_first != in_second and (in_first or self.both_ways)

    def difference_at(self, word: Word) -> Difference | None:
        """The witness that this word makes, if any, by plain membership."""
        in_first = word in self.first
        broken = self.is_broken_by(in_first, word in self.second)
        return Difference(word, in_first) if broken else None

    def replays(self, witness: Difference, bound: int) -> bool:
        """Whether the witness is a counterexample of at most `bound` tokens."""
        return len(witness.word) <= bound and self.difference_at(witness.word) == witness
