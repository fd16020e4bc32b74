"""The certificate that the states of a probabilistic automaton are μ-distinguishable."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import Self

from distlearn import ProbabilisticAutomaton, Word, show
from distlearn.probabilistic.weights import spell
from distlearn_proofs.certificates.obligation import Checker, Obligation


@dataclass(frozen=True)
class Suffixes:
    """For each two states, a suffix on which they differ by at least μ."""

    mu: Fraction
    suffix_of: dict[tuple[int, int], Word]

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Only the shape is checked here."""
        from distlearn_proofs.certificates import shapes

        saved = shapes.Suffixes.decode(data, "certificate")
        return cls(shapes.number(saved.mu), {row.states: row.suffix for row in saved.suffixes})

    def is_true_of(self, automaton: ProbabilisticAutomaton) -> bool:
        """Whether every pair of states has a suffix, and differs on it by at least μ."""
        states = len(automaton.moves)
        if len(self.suffix_of) != comb(states, 2):  # a short file must not cost a list of all pairs
            return False
        return self.suffix_of.keys() == set(combinations(range(states), 2)) and all(
            abs(automaton.probability(w, state=p) - automaton.probability(w, state=q)) >= self.mu
            for (p, q), w in self.suffix_of.items()
        )

    def to_data(self) -> dict[str, object]:
        """μ, and the suffixes."""
        rows = [{"states": pair, "suffix": word} for pair, word in self.suffix_of.items()]
        return {"kind": "suffixes", "mu": spell(self.mu), "suffixes": rows}

    def explain(self) -> str:
        """The proof, for a person."""
        rows = (f"  {p} and {q}: {show(word)}" for (p, q), word in self.suffix_of.items())
        heading = (
            f"From these states, these suffixes differ in probability by {spell(self.mu)} or more:"
        )
        return "\n".join([heading, *rows])

    def __str__(self) -> str:
        return f"any two states differ by at least {spell(self.mu)} on some suffix"


def _flaw(claim: Obligation, proof: Suffixes) -> str | None:
    if proof.mu < claim.typed("mu", Fraction):
        return "the certificate's mu is less than the claim's"
    is_true = proof.is_true_of(claim.typed("automaton", ProbabilisticAutomaton))
    return None if is_true else "two states have no suffix on which they differ by mu"


CHECKER = Checker(Suffixes.from_data, _flaw)
