"""Whether a learner's theorem covers one run."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import TypeAlias


@dataclass(frozen=True, kw_only=True)
class Guarantee:
    """Whether a PAC theorem covers a run, if the target and the draws are as it assumes."""

    claim: str
    """What the theorem promises."""
    sample_size: int
    """The words of this run, repeats included."""
    required_size: int
    """The words that the theorem asks for, at these constants."""
    constants: Mapping[str, float]
    assumed: tuple[str, ...]
    """The constants that were not given. They were taken from the run, or set most favourably."""
    obstacles: tuple[str, ...]
    """Why the theorem does not cover this run."""

    @property
    def applies(self) -> bool:
        """Whether nothing stands in the way."""
        return not self.obstacles

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        return {"applies": self.applies, **asdict(self)}

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value:.3g}" for name, value in self.constants.items())
        asked = f"it asks for {show_size(self.required_size)} words at {values}"
        if self.obstacles:
            return f"the PAC guarantee does not apply: {'; '.join(self.obstacles)}\n{asked}"
        trust = "if the words are independent draws from a target of the class with these constants"
        return f"the PAC guarantee applies, {trust}: {self.claim}\n{asked}"


def show_size(size: int) -> str:
    """
    >>> show_size(5_800_000), show_size(3 * 10**20)
    ('5,800,000', '3e+20')
    """
    return f"{size:,}" if size < 10**9 else f"{size:.2g}"


GuaranteeReporter: TypeAlias = Callable[[Guarantee], object]


def ignore_guarantee(guarantee: Guarantee) -> None:
    """The default: report nowhere."""
