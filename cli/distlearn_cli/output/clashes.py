"""The negative words that a learner from text accepts, and why it does."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING, Self

from distlearn import AnyLearner, LimitError, Options, Word, Written, any_language, shortlex, show
from distlearn.text.plural import plural

if TYPE_CHECKING:
    from distlearn import SubstitutionChain


@dataclass(frozen=True)
class Clashes:
    """The accepted words are distinct and in shortlex order."""

    negatives: int
    accepted: Mapping[Word, "SubstitutionChain | None"]
    refusal: str | None = None
    """Why a learner that has chains gave none."""

    @classmethod
    def of(
        cls,
        result: Written,
        sample: Iterable[Word],
        negatives: Iterable[Word],
        learner: AnyLearner,
        options: Options,
    ) -> Self:
        """If finding the chains meets a limit, the accepted words are reported without them."""
        from distlearn.analysis.explanations.why import has_chains, substitution_chains

        settings, words = learner.settings(options), sorted(set(negatives), key=shortlex)
        answers = any_language(result).accepts(words, progress=settings.progress)
        accepted: dict[Word, SubstitutionChain | None] = dict.fromkeys(compress(words, answers))
        if accepted and has_chains(learner, settings):
            try:
                chains = substitution_chains(sample, list(accepted), learner, **options)
            except LimitError as error:
                return cls(len(words), accepted, error.cause)
            accepted.update(zip(accepted, chains, strict=True))
        return cls(len(words), accepted)

    def to_data(self) -> list[object]:
        """For JSON."""
        return [{"word": w, "chain": c and c.to_data()} for w, c in self.accepted.items()]

    def lines(self) -> Iterator[str]:
        """For standard error."""
        total = plural(self.negatives, "negative word")
        yield f"the result accepts {len(self.accepted):,} of {total}"
        if self.refusal is not None:
            yield f"no substitutions are shown, as {self.refusal}"
        for word, chain in self.accepted.items():
            yield f"accepted, though negative: {show(word)}"
            yield from (f"  {line}" for line in (chain.lines() if chain else ()))
