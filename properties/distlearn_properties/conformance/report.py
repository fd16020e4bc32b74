"""What a run found."""

import json
import shlex
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.options import flag
from distlearn.probabilistic.automaton import Model
from distlearn_proofs import Outcome, Verdict
from distlearn_properties.conformance.plan import AnyCase, Case, Plan
from distlearn_properties.conformance.protocol import write_case
from distlearn_properties.laws.comparison import ANY_WORDS

_ADVICE = {
    "hang": "if it is only slow, raise --answer-timeout",
    "rubbish": "standard output is for answers only; write logs to standard error",
}


@dataclass(frozen=True, kw_only=True)
class Failure(Generic[Example]):
    """A case on which an implementation breaks a law, or does not answer properly."""

    kind: str
    """One of law, hang, crash, flood, rubbish and refusal."""
    law: str
    case: Case[Example]
    sample: tuple[Example, ...]
    """The case's sample, with one more word if a loop had to be made to build again."""
    word: Example | None
    """The word, tree or graph that shows the fault."""
    finding: str
    standard_error: str = ""
    is_shrunk: bool = False
    needs_history: bool = False
    """Whether each fresh process passed the same case, so that only the whole run may show it."""
    replays: tuple[int, int] | None = None
    """How many replays failed and how many there were, unless all of them failed."""
    replay: str | None = None
    """A shell command, if the implementation is a program."""
    sample_kind: Kind[Hashable] = ANY_WORDS
    word_kind: Kind[Hashable] = ANY_WORDS

    @property
    def is_nondeterministic(self) -> bool:
        """Whether the same case has both failed and passed."""
        return self.replays is not None

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        unsaved = ("case", "sample", "sample_kind", "word_kind")
        return {
            **write_case(self.sample_kind, Case[Hashable](self.sample, self.case.target)),
            **{name: value for name, value in vars(self).items() if name not in unsaved},
            "nondeterministic": self.is_nondeterministic,
            "word": None if self.word is None else self.word_kind.to_data(self.word),
        }

    def __str__(self) -> str:
        lines = [f"{'law' if self.kind == 'law' else 'fault'}: {self.law}"]
        if isinstance(self.case.target, Model):
            lines.append(f"sample: {len(self.case.sample):,} random draws")
        else:
            lines.append("sample:" if self.is_shrunk else "sample (not fully shrunk):")
            lines += (f"  {_shown(self.sample_kind, each)}" for each in self.sample)
        if self.case.target is not None:
            lines += ["target:", *(f"  {line}" for line in self.case.target.to_text().splitlines())]
        lines.append(self.finding)
        if self.replay and self.kind in _ADVICE:
            lines.append(_ADVICE[self.kind])
        if self.replays is not None:
            lines.append(
                f"nondeterministic: this sample failed on {self.replays[0]} of {self.replays[1]} "
                "replays; look for randomness, or for state kept between samples"
            )
        if self.standard_error:
            lines += [
                "standard error:",
                *(f"  {line}" for line in self.standard_error.splitlines()),
            ]
        return "\n".join([*lines, f"replay: {self.replay}"] if self.replay else lines)


def _shown(kind: Kind[Hashable], example: Hashable) -> str:
    if kind != WORDS or not example:
        return kind.show(example)
    tokens = WORDS.of(example)
    return " ".join(
        repr(each) if " " in each or not each.isprintable() else each for each in tokens
    )


AnyFailure: TypeAlias = Failure[Hashable]


class Stage(NamedTuple):
    """How far one kind of case got. A stage that was never reached has no outcome."""

    name: str
    samples: int = 0
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Report(Generic[Example]):
    """True only if every planned case passed. The verdict's bound is what most reached."""

    plan: Plan
    verdict: Verdict[Failure[Example]]
    stages: tuple[Stage, ...]
    dense_samples: int
    """How many samples were compared to less than `plan.up_to`, and beyond that only in part."""
    least_bound: int | None = None
    """The bound that every passing sample reached."""

    def __bool__(self) -> bool:
        return bool(self.verdict)

    @property
    def samples(self) -> int:
        """The distinct cases that were tried, apart from shrinking."""
        return sum(stage.samples for stage in self.stages)

    def to_data(self) -> dict[str, object]:
        """The verdict's keys, and what was tried."""
        return {
            **self.verdict.to_data(),
            "learner": self.plan.entry.name,
            "parameters": self.plan.parameters,
            "mode": self.plan.mode.value,
            "seed": self.plan.seed,
            "up_to": self.plan.up_to,
            "samples": self.samples,
            "least_bound": self.least_bound,
            "dense_samples": self.dense_samples,
            "stages": [stage._asdict() for stage in self.stages],
        }

    def __str__(self) -> str:
        plan = self.plan
        counts = ", ".join(f"{each.samples:,} {each.name}" for each in self.stages if each.outcome)
        lines = [str(self.verdict)]
        lines.append(f"samples: {counts} ({plan.entry.name}, {plan.mode}, seed {plan.seed})")
        if self and self.dense_samples:
            beyond = "not tried" if plan.asks_queries else "only sampled"
            kind = plan.kind.language_kind
            lines.append(
                f"{self.dense_samples:,} of them fell short of {kind.measure} {plan.up_to}, "
                f"as the {kind.noun}s after the first {plan.max_words:,} were {beyond}"
            )
        return "\n".join(lines)


def replay_command(plan: Plan, command: Sequence[str], case: AnyCase | None) -> str:
    """The command line for one case, or else for the whole run."""
    learner = plan.learner if isinstance(plan.learner, str) else plan.entry.name
    words = ["distlearn", "conform", "--learner", learner]
    for name, value in plan.parameters.items():
        words += plan.shared[name].arguments(value)
    names = ["mode", "up_to", "max_words", "answer_timeout"]
    for name in names if case else [*names, "seed", "small", "examples", "timeout"]:
        if getattr(plan, name) != getattr(Plan, name):
            words += [flag(name), str(getattr(plan, name))]
    words += ["--laws-only"] * plan.laws_only
    if case:
        words += ["--replay", json.dumps(write_case(plan.kind, case), separators=(",", ":"))]
    return shlex.join([*words, "--", *command])
