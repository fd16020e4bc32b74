"""Why a learner accepts a word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple, Self

from distlearn import AnyLearner, LimitError, Options, Word, Written, any_language, shortlex, show
from distlearn.analysis.explanations.chain import SubstitutionChain
from distlearn.analysis.explanations.why import has_chains, substitution_chains
from distlearn.text.plural import plural
from distlearn_cli.output.terminal import inert


class Reason(NamedTuple):
    """A word with the substitutions that lead to it, or with None if none are known."""

    word: Word
    chain: SubstitutionChain | None

    def lines(self) -> Iterator[str]:
        """For `explain --why`, where a word without a chain is rejected."""
        yield inert(f"{'accepted' if self.chain else 'rejected'}: {show(self.word)}")
        steps = (
            self.chain.lines() if self.chain else ["no substitutions lead to it from the sample"]
        )
        yield from (inert(f"  {step}") for step in steps)

    def to_data(self) -> dict[str, object]:
        """For JSON."""
        return {"word": self.word, "chain": self.chain and self.chain.to_data()}


def reasons_for(
    sample: Sequence[Word], words: Sequence[Word], learner: AnyLearner, options: Options
) -> list[Reason]:
    """A reason for each word. If there are words, a learner that has no chains is refused."""
    chains = substitution_chains(sample, words, learner, **options) if words else []
    return list(map(Reason, words, chains))


class Clashes(NamedTuple):
    """The negative words that a learner from text accepts, distinct and in shortlex order."""

    negatives: int
    accepted: Sequence[Reason]
    refusal: str | None = None
    """Why a learner that has chains gave none."""

    @classmethod
    def of(
        cls,
        result: Written,
        sample: Sequence[Word],
        negatives: Iterable[Word],
        learner: AnyLearner,
        options: Options,
    ) -> Self:
        """If finding the chains meets a limit, the accepted words are reported without them."""
        settings, words = learner.settings(options), sorted(set(negatives), key=shortlex)
        answers = any_language(result).accepts(words, progress=settings.progress)
        accepted, refusal = list(compress(words, answers)), None
        if accepted and has_chains(learner, settings):
            try:
                return cls(len(words), reasons_for(sample, accepted, learner, options))
            except LimitError as error:
                refusal = error.cause
        return cls(len(words), [Reason(word, None) for word in accepted], refusal)

    def lines(self) -> Iterator[str]:
        """For standard error."""
        total = plural(self.negatives, "negative word")
        yield f"the result accepts {len(self.accepted):,} of {total}"
        if self.refusal is not None:
            yield f"no substitutions are shown, as {self.refusal}"
        for word, chain in self.accepted:
            yield f"accepted, though negative: {show(word)}"
            yield from (f"  {line}" for line in (chain.lines() if chain else ()))
