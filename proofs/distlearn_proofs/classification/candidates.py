"""The classes that are tried on a language."""

from collections.abc import Callable, Hashable
from itertools import product

from distlearn import LEARNERS, Family, Kind, LanguageClass
from distlearn.options import CLASS_DEFAULTS
from distlearn_proofs.classification.class_checks import SET_SIZES

WIDEST = 3
"""The greatest k and l that are tried, by default."""
MAX_WIDEST = 12

_of_family: Callable[..., LanguageClass] = LanguageClass


def classes_for(kind: Kind[Hashable], widest: int) -> list[LanguageClass]:
    """Those of the learners of that kind. In a family, a class comes after all within it."""
    families = {e.language_class for e in LEARNERS.values() if e.kind.language_kind == kind}
    if Family.REGULAR in families:
        families.add(Family.FINITE)
    return [
        _of_family(family, **dict(zip(family.parameters, values, strict=True)))
        for family in Family
        if family in families and family is not Family.UNKNOWN
        for values in product(*(_values(family, name, widest) for name in family.parameters))
    ]


def _values(family: Family, name: str, widest: int) -> range | tuple[int, ...]:
    if name == "k" and family is Family.LOCALLY_TESTABLE:
        return range(1, widest + 2)  # a factor of k tokens sees k − 1 before it
    if name == "l" or (name == "k" and ("l" in family.parameters or family is Family.REVERSIBLE)):
        return range(widest + 1)
    return {
        "k": SET_SIZES,
        "padded": (True, False),
        "full": (False, True),
        "dimension": (1, 2),
        "copies": (1, 2),
        "rank": (CLASS_DEFAULTS["rank"],) if "dimension" in family.parameters else range(3),
        "boundary": (CLASS_DEFAULTS["boundary"],),
    }[name]
