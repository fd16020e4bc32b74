"""The witness that a language is not k-testable."""

from dataclasses import dataclass

from distlearn import Language, Word, show
from distlearn_proofs.verdicts.forms import membership_lines


def padded_factors(word: Word, k: int) -> frozenset[Word]:
    """Its factors of k tokens, once it is padded with k − 1 empty tokens on each side.

    Padding beyond the word's length shows nothing more, so k is cut down to that.
    """
    k = min(k, len(word) + 2)
    padded = ("",) * (k - 1) + word + ("",) * (k - 1)
    return frozenset(padded[start : start + k] for start in range(len(padded) - k + 1))


@dataclass(frozen=True)
class SameFactors:
    """A word and a non-word that no test of width k tells apart."""

    inside: Word
    outside: Word
    k: int

    @property
    def size(self) -> int:
        """The length of the longer."""
        return max(len(self.inside), len(self.outside))

    def refutes(self, language: Language, bound: int) -> bool:
        """Replay the witness by plain membership, on words of at most `bound` tokens."""
        return (
            self.size <= bound
            and padded_factors(self.inside, self.k) == padded_factors(self.outside, self.k)
            and language.accepts([self.inside, self.outside]) == [True, False]
        )

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens."""
        return {"inside": list(self.inside), "outside": list(self.outside)}

    def __str__(self) -> str:
        lines = membership_lines([show(self.inside)], [show(self.outside)])
        return f"both have the same padded factors of length {self.k}\n{lines}"
