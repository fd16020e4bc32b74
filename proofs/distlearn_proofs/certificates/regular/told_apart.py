"""The proof that no automaton smaller than a language's own fits a labelled sample.

In any automaton that fits, a prefix of a positive word leads to a state. Two prefixes lead to
different states if some suffix is labelled differently after them.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from distlearn import Labelled, Progress, Word, show
from distlearn.progress import silent
from distlearn.work import COPIED_IN_A_STEP
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.regular import acceptor
from distlearn_proofs.certificates.regular.inside import steps


@dataclass(frozen=True)
class ToldApart:
    """An automaton for the language, and as many prefixes that the sample tells apart."""

    acceptor: acceptor.Acceptor
    prefixes: tuple[Word, ...]

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Only the shape is checked here."""
        from distlearn_proofs.certificates.regular import shapes

        saved = shapes.ToldApart.decode(data, "certificate")
        return cls(acceptor.Acceptor.from_data(saved.acceptor), saved.prefixes)

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens."""
        return {
            "kind": "prefixes",
            "acceptor": self.acceptor.to_data(),
            "prefixes": list(map(list, self.prefixes)),
        }

    def explain(self) -> str:
        """The proof, for a person."""
        return (
            f"The language has an automaton of {self.acceptor.automaton.describe_size()}.\n"
            "After any two of these prefixes the sample labels some suffix differently, so each "
            f"needs a state of its own: {'; '.join(map(show, self.prefixes))}"
        )

    def __str__(self) -> str:
        return "certificate: for each state, a prefix that the labels tell from all the others"


def flaw(
    language: object, sample: Collection[Labelled], proof: ToldApart, progress: Progress = silent
) -> str | None:
    """None only if every automaton that fits the sample is as large as the language's least."""
    budget, states = steps(progress), len(proof.acceptor.automaton.moves)
    endings = {prefix: (set[Word](), set[Word]()) for prefix in proof.prefixes}
    if len(endings) < states:
        return "there are fewer prefixes than states"
    longest = max(map(len, endings))
    for word, is_positive in sample:
        for cut in range(min(len(word), longest) + 1):
            budget.spend(1 + len(word) // COPIED_IN_A_STEP)
            if word[:cut] in endings:
                endings[word[:cut]][is_positive].add(word[cut:])
    if any(prefix and not positive for prefix, (_, positive) in endings.items()):
        return "a prefix begins no positive word"
    for (negative, positive), (other_negative, other_positive) in combinations(endings.values(), 2):
        budget.spend(1 + (len(negative) + len(positive)) // COPIED_IN_A_STEP)
        if positive.isdisjoint(other_negative) and negative.isdisjoint(other_positive):
            return "the sample does not tell two of the prefixes apart"
    return acceptor.flaw(language, proof.acceptor, progress)


def claim_flaw(
    claim: Obligation, proof: ToldApart, language: object, sample: Collection[Labelled]
) -> str | None:
    """The language and the sample are the claim's or, where it leaves one out, RPNI's."""
    automaton = proof.acceptor.automaton
    if any(claim.is_in(automaton, word) != is_positive for word, is_positive in sample):
        return "the automaton does not fit the sample"
    return flaw(language, sample, proof, claim.progress)
