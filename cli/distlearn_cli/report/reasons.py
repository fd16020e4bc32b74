"""Why a learner accepts a word."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from distlearn import (
    Hypothesis,
    Learner,
    Options,
    SubstitutionChain,
    Word,
    show,
    substitution_chains,
)
from distlearn_cli.output.terminal import inert


class Reason(NamedTuple):
    """A word with the substitutions that lead to it, or with None if it is rejected."""

    word: Word
    chain: SubstitutionChain | None

    def lines(self) -> Iterator[str]:
        """For the terminal."""
        yield inert(f"{'accepted' if self.chain else 'rejected'}: {show(self.word)}")
        steps = (
            self.chain.lines() if self.chain else ["no substitutions lead to it from the sample"]
        )
        yield from (inert(f"  {step}") for step in steps)

    def to_data(self) -> dict[str, object]:
        """For JSON."""
        return {"word": self.word, "chain": self.chain and self.chain.to_data()}


def reasons_for(
    sample: Sequence[Word], words: Sequence[Word], learner: Learner[Hypothesis], options: Options
) -> list[Reason]:
    """A reason for each word. If there are words, a learner that has no chains is refused."""
    chains = substitution_chains(sample, words, learner, **options) if words else []
    return list(map(Reason, words, chains))
