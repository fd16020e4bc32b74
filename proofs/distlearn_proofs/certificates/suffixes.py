"""The certificate that the states of a probabilistic automaton are μ-distinguishable."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from distlearn import ProbabilisticAutomaton, Word
from distlearn.probabilistic.weights import spell


@dataclass(frozen=True)
class Suffixes:
    """For each two states, a suffix on which they differ by at least μ."""

    mu: Fraction
    suffix_of: dict[tuple[int, int], Word]

    def is_true_of(self, automaton: ProbabilisticAutomaton) -> bool:
        """Whether every pair of states has a suffix, and differs on it by at least μ."""
        return self.suffix_of.keys() == set(combinations(range(len(automaton.moves)), 2)) and all(
            abs(automaton.probability(w, state=p) - automaton.probability(w, state=q)) >= self.mu
            for (p, q), w in self.suffix_of.items()
        )

    def to_data(self) -> dict[str, object]:
        """μ, and the suffixes."""
        rows = [{"states": pair, "suffix": word} for pair, word in self.suffix_of.items()]
        return {"mu": spell(self.mu), "suffixes": rows}

    def __str__(self) -> str:
        return f"any two states differ by at least {spell(self.mu)} on some suffix"
