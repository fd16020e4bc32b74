"""The two claims about a pair of languages, and the witness against either."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple, cast

from distlearn import Kind, Language, Word
from distlearn.languages.kind import Example
from distlearn.languages.word_kind import WORDS
from distlearn_proofs.verdicts.forms import example_data


@dataclass(frozen=True)
class Difference(Generic[Example]):
    """A word, or an example of another kind, that belongs to exactly one of two languages."""

    word: Example
    in_first: bool
    kind: Kind[Example] = field(default=cast(Kind[Example], WORDS), repr=False)

    @property
    def size(self) -> int:
        """The size of the example."""
        return self.kind.size(self.word)

    def to_data(self) -> dict[str, object]:
        """The example as JSON holds it, and the side that has it."""
        return {"word": example_data(self.kind, self.word), "only_in": self._side}

    def __str__(self) -> str:
        return f"only in the {self._side} language: {self.kind.show(self.word)}"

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
