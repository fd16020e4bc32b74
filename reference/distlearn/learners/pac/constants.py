"""The constants of a PAC theorem, as a user gives them, and the guarantee that they yield."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from distlearn.errors import InputError
from distlearn.options import Option
from distlearn.probabilistic.guarantee import Guarantee
from distlearn.probabilistic.weights import NUMBER
from distlearn.settings import Settings

CONSTANTS = Option[str | Mapping[str, float] | None](
    "constants",
    None,
    "The constants of the theorem by their published names, as in 'mu=0.1 delta=0.01'.",
    takes=str | Mapping,
    is_private=True,
)
SEED = Option("seed", 0, "Fix the order in which the literal learner draws.", is_private=True)

_EVERYWHERE = {"epsilon": 0.05, "delta": 0.05}
_SHARES = frozenset({"epsilon", "delta", "mu", "mu1", "mu2", "nu", "eta"})
_OVERRIDES = ("m0", "N")
_LARGEST = 1e30
_CHANCE = 2  # by chance, a figure measured on the sample may be off by this factor


@dataclass(frozen=True)
class Constants:
    """The accuracy `epsilon` and the risk `delta` have defaults; the rest describe the target."""

    given: Mapping[str, float]
    names: Collection[str]
    is_literal: bool

    @classmethod
    def of(cls, settings: Settings, names: Collection[str], needed: Collection[str]) -> "Constants":
        """A learner takes the constants in `names`, and with `literal` requires the `needed`."""
        given = settings[CONSTANTS] or {}
        pairs = _pairs(given) if isinstance(given, str) else given
        for name, value in pairs.items():
            if name not in names:
                raise InputError(f"no constant is named {name!r:.40}; there are {', '.join(names)}")
            _check(name, value)
        if settings.literal and (missing := [name for name in needed if name not in pairs]):
            example = " ".join(f"{name}=…" for name in missing)
            raise InputError(f"the literal thresholds need more constants: --constants '{example}'")
        return cls(pairs, names, settings.literal)

    def __getitem__(self, name: str) -> float:
        return {**_EVERYWHERE, **self.given}[name]

    def completed(self, **assumed: float) -> dict[str, float]:
        """The arguments of the published bound."""
        values = {**_EVERYWHERE, **assumed, **self.given}
        return {name: values[name] for name in self.names if name not in _OVERRIDES}

    def belied(self, **found: float) -> list[str]:
        """A remark for each given constant that the figure `found` in the sample contradicts.

        A constant between 0 and 1 is a lower bound on the target's figure. Any other is an upper
        bound.
        """
        return [
            f"the sample belies {name}={bound:g}, as it shows {figure:.3g}"
            for name, figure in found.items()
            if (bound := self.given.get(name)) is not None
            and (bound > _CHANCE * figure if name in _SHARES else figure > _CHANCE * bound)
        ]

    def guarantee(
        self,
        claim: str,
        values: Mapping[str, float],
        required_size: int,
        sample_size: int,
        seen: Iterable[str],
    ) -> Guarantee:
        """`values` are the `completed` constants. `seen` are the obstacles that the run has met."""
        assumed = tuple(name for name in values if name not in {**_EVERYWHERE, **self.given})
        obstacles = []
        if not self.is_literal:
            obstacles.append("the thresholds are statistical tests, not the literal ones")
        elif overridden := [name for name in _OVERRIDES if name in self.given]:
            obstacles.append(f"{' and '.join(overridden)} did not come from the theorem")
        if assumed:
            obstacles.append(f"nothing is known of the target's {', '.join(assumed)}")
        if sample_size < required_size:
            obstacles.append(f"the sample size is only {sample_size:,}")
        return Guarantee(
            claim=f"with probability at least 1 − {self['delta']:g}, {claim}",
            sample_size=sample_size,
            required_size=required_size,
            constants=dict(values),
            assumed=assumed,
            obstacles=(*obstacles, *seen),
        )


def _pairs(text: str) -> dict[str, float]:
    """
    >>> _pairs("n=2, mu = 1/4")
    {'n': 2.0, 'mu': 0.25}
    """
    found: dict[str, float] = {}
    for piece in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        name, _, value = piece.partition("=")
        if not re.fullmatch(NUMBER, value) or len(value) > 40 or re.search(r"/0+$", value):
            raise InputError(f"a constant is written as mu=0.1, not {piece[:40]!r}")
        if name in found:
            raise InputError(f"the constant {name[:40]} is given twice")
        found[name] = float(min(Fraction(value), Fraction(2 * _LARGEST)))
    return found


def _check(name: str, value: object) -> None:
    if not isinstance(value, int | float | Fraction) or isinstance(value, bool):
        raise InputError(f"the constant {name} is a number, not {value!r:.40}")
    if name in _SHARES:
        if not 1 / _LARGEST <= value <= 1:
            raise InputError(f"the constant {name} is above 0 and at most 1, not {value}")
    elif not 1 <= value <= _LARGEST:  # at B < 1, the published N can be less than m0
        raise InputError(f"the constant {name} is at least 1 and at most 1e30, not {value}")
    elif name != "B" and value != int(value):
        raise InputError(f"the constant {name} is a whole number, not {value}")
