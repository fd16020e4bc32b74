"""What a run with an oracle cost, and how far its result was tested."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from distlearn.words.word import Token, show

_LONGEST_SHOWN = 200


def abridged(text: str) -> str:
    """An example in a message, with a mark if it goes on."""
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


@dataclass(frozen=True, kw_only=True)
class Tested:
    """The comparisons with the oracle that a hypothesis passed. Only an exact one is a proof.

    >>> print(Tested(sound_up_to=8, complete_up_to=8))
    agrees with the oracle on every word up to length 8
    """

    __test__ = False  # pytest would take the name for a class of tests

    sound_up_to: int | None = None
    """The oracle accepts every word of the hypothesis up to this length."""
    complete_up_to: int | None = None
    """The hypothesis has every word that the oracle accepts up to this length."""
    sampled: int = 0
    """How many distinct words, drawn at random, the two also agree on."""
    sampled_up_to: int | None = None
    """The length of the longest of those."""
    seed: int | None = None
    missed: str | None = None
    """A word, as it is shown, that the oracle has accepted and the hypothesis lacks."""
    extra: str | None = None
    """A word, as it is shown, that the oracle has rejected and the hypothesis has."""
    tokens: tuple[Token, ...] | None = None
    """The only tokens that were tried, if the oracle may know others."""
    is_exact: bool = False
    """The oracle has an automaton, and the hypothesis was shown to have its language."""
    is_inside: bool = False
    """The oracle's automaton accepts every word of the hypothesis, of whatever length."""
    is_sparse: bool = False
    """The oracle nearly always gave the same answer, so tests can easily miss the exceptions."""
    noun: str = "word"
    """What one example is called. Any but a word has a size, not a length."""

    @property
    def is_wrong(self) -> bool:
        """Whether the hypothesis is known to differ from the oracle's language."""
        return self.missed is not None or self.extra is not None

    def __str__(self) -> str:
        if self.is_exact:
            return "agrees with the oracle's automaton on every word"
        if self.missed is not None:
            return f"lacks {abridged(self.missed)}, which the oracle accepts"
        if self.extra is not None:
            return f"has {abridged(self.extra)}, which the oracle rejects"
        sound, complete = self.sound_up_to, self.complete_up_to
        measure, larger = ("length", "longer") if self.noun == "word" else ("size", "larger")
        noun, up_to = self.noun, f"up to {measure}"
        claims = []
        if sound is not None and sound == complete:
            claims.append(f"agrees with the oracle on every {noun} {up_to} {sound}")
        else:
            if sound is not None:
                claims.append(f"has no {noun} {up_to} {sound} that the oracle rejects")
            if complete is not None:
                claims.append(f"lacks no {noun} {up_to} {complete} that the oracle accepts")
        if self.is_inside:
            claims.append("has no word of any length that the oracle rejects")
        if self.sampled:
            words = noun if self.sampled == 1 else f"{noun}s"
            claims.append(
                f"agrees with the oracle on {self.sampled:,} sampled {words} "
                f"{up_to} {self.sampled_up_to} (seed {self.seed})"
            )
        passed = ", and ".join(claims) or "was not tested against the oracle"
        if self.tokens is not None:
            passed += f"; no token was tried but these: {show(self.tokens):.200}"
        if self.is_sparse:
            passed += (
                f". It may well be wrong beyond {measure} {complete}: the oracle nearly always "
                "gives one answer, so tests easily miss the other. "
                f"Give {larger} {noun}s as a sample"
            )
        return passed


@dataclass(frozen=True, kw_only=True)
class Refusal:
    """One way in which a program said no. A crash shows as a way of its own."""

    status: int
    last_line: str
    """The last line of standard error for `example`. Others may differ in numbers and quotes."""
    count: int
    example: str

    def __str__(self) -> str:
        times = "once" if self.count == 1 else f"{self.count:,} times"
        said = repr(self.last_line) if self.last_line else "no message"
        return f"{times} with status {self.status} and {said}, as for {self.example}"


@dataclass(frozen=True, kw_only=True)
class Precision:
    """How many words the oracle accepts, of some that are drawn by a uniform choice of rules."""

    accepted: int
    drawn: int

    def __str__(self) -> str:
        share = f"{self.accepted / self.drawn:.3f}" if self.drawn else "not measured"
        return f"precision: {share} ({self.accepted:,} of {self.drawn:,} words drawn by rules)"


@dataclass(frozen=True, kw_only=True)
class QueryReport:
    """The queries of one run so far."""

    membership_queries: int
    """Distinct examples that the oracle was asked about, by the learner or to test it."""
    testing_queries: int = 0
    """How many of the membership queries were first asked to test a hypothesis."""
    reused_answers: int = 0
    """Further answers, which came from a file."""
    equivalence_queries: int = 0
    positive_counterexamples: int = 0
    negative_counterexamples: int = 0
    tested: Tested = Tested()
    fallback: str | None = None
    """The algorithm that gave the result, if the learner's own stalled or was not verified."""
    limit: str | None = None
    """The parameter whose limit left the result unfinished, if one did."""
    refusals: tuple[Refusal, ...] = ()
    """How a program that is run for each word said no, the commonest way first."""
    precision: Precision | None = None
    """That of the result, if the learner measures it."""

    @property
    def learning_queries(self) -> int:
        """The membership queries that the learner asked, without those asked to test it."""
        return self.membership_queries - self.testing_queries

    def lines(self) -> Iterator[str]:
        """The costs, and then whatever else a reader should know of the run."""
        yield str(self)
        if self.precision is not None:
            yield str(self.precision)
        if self.fallback is not None:
            yield f"the result is from a fallback: {self.fallback}"
        if len(self.refusals) > 1:
            yield f"the program said no in {len(self.refusals)} ways:"
            yield from (f"  {each}" for each in self.refusals)
        elif self.refusals and self.refusals[0].last_line:  # even one way may be a crash
            yield f"the program said no {self.refusals[0]}"

    def __str__(self) -> str:
        costs = [f"membership queries: {self.membership_queries:,}"]
        if self.testing_queries:
            costs.append(f"{self.learning_queries:,} to learn and {self.testing_queries:,} to test")
        if self.reused_answers:
            costs.append(f"answers reused: {self.reused_answers:,}")
        if self.equivalence_queries:
            costs.append(
                f"equivalence queries: {self.equivalence_queries:,}; counterexamples: "
                f"{self.positive_counterexamples:,} positive, "
                f"{self.negative_counterexamples:,} negative"
            )
        return "; ".join(costs)


Reporter: TypeAlias = Callable[[QueryReport], object]


def unreported(report: QueryReport) -> None:
    """The default: report nowhere."""
