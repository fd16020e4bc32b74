"""What an evaluation reports."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from fractions import Fraction

from distlearn.analysis.evaluation.intervals import score_interval


class Method(StrEnum):
    """What a measure's `low` and `high` mean."""

    EXACT = "exact"
    """Both are the value."""
    BOUNDED = "bounded"
    """The true value certainly lies between them."""
    ESTIMATED = "estimated"
    """They are a confidence interval."""


@dataclass(frozen=True, kw_only=True)
class Measure:
    """A probability, and the distribution that it is taken `under`."""

    value: Fraction
    low: float
    high: float
    method: Method
    under: str
    hits: int | None = None
    total: int | None = None
    """If the value is a share of examples, it is `hits` out of `total`."""
    confidence: float | None = None

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        return {**asdict(self), "value": float(self.value)}

    def __str__(self) -> str:
        ends = f"{_decimal(self.low)} to {_decimal(self.high)}"
        if self.confidence is not None:
            how = f"{100 * self.confidence:.10g}% interval {ends}"
        else:
            how = "exact" if self.method is Method.EXACT else f"certainly {ends}"
        counts = "" if self.total is None else f"{self.hits:,} of {self.total:,}; "
        return f"{_decimal(float(self.value))} ({counts}{how}), under {self.under}"


@dataclass(frozen=True)
class Omitted:
    """In place of a measure that the inputs cannot give."""

    reason: str

    def __str__(self) -> str:
        return f"left out: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Each measure is a `Measure`, or else `Omitted` with the reason."""

    precision: Measure | Omitted
    """The probability that an example of the hypothesis is in the target."""
    recall: Measure | Omitted
    """The probability that an example of the target is in the hypothesis."""
    missed_mass: Measure | Omitted
    """The probability that the target's own distribution gives what the hypothesis lacks."""
    folds: tuple["Evaluation", ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def _measures(self) -> dict[str, Measure | Omitted]:
        return {"precision": self.precision, "recall": self.recall, "missed_mass": self.missed_mass}

    def to_data(self) -> dict[str, object]:
        """A measure that is left out is None, and has its reason under "omitted"."""
        measures = self._measures.items()
        omitted = {name: m.reason for name, m in measures if isinstance(m, Omitted)}
        return {
            **{name: None if isinstance(m, Omitted) else m.to_data() for name, m in measures},
            "omitted": omitted,
            "folds": [fold.to_data() for fold in self.folds],
            "notes": list(self.notes),
        }

    def __str__(self) -> str:
        lines = []
        for name, measure in self._measures.items():
            lines.append(f"{name.replace('_', ' '):<13}{measure}")
            if self.folds and isinstance(measure, Measure):
                each = (fold._measures[name] for fold in self.folds)
                shares = (f"{m.hits}/{m.total}" if isinstance(m, Measure) else "-" for m in each)
                lines.append(f"{'  by fold':<13}{' '.join(shares)}")
        return "\n".join([*lines, *(f"note: {note}" for note in self.notes)])


def share(answers: Sequence[bool], under: str, confidence: float | None) -> Measure:
    """The share of true answers. With no `confidence`, they are the whole population."""
    hits, total = sum(answers), len(answers)
    is_exact = confidence is None
    low, high = (
        (hits / total,) * 2 if confidence is None else score_interval(hits, total, confidence)
    )
    return Measure(
        value=Fraction(hits, total),
        low=low,
        high=high,
        method=Method.EXACT if is_exact else Method.ESTIMATED,
        under=under,
        hits=hits,
        total=total,
        confidence=confidence,
    )


def _decimal(value: float) -> str:
    """A short decimal. No value between 0 and 1 is rounded to either."""
    if 0 < value < 0.0001:
        return f"{value:.1e}"
    return f"{min(value, 0.9999) if value < 1 else value:.4f}"
