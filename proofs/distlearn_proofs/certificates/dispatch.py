"""Which checker re-checks which evidence. A run loads only the one that it needs.

A key is the name of a check, and the "kind" of its evidence, which is None if it states none.
A value is a module of this package, and the name of a `Checker` in it.
"""

from collections.abc import Mapping
from typing import TypeAlias

Table: TypeAlias = Mapping[tuple[str, str | None], str]

PROOFS: Table = {
    # Substitutability
    # Primes and convergence
    # Inclusion and equivalence
    # Unambiguity
    # Congruence and contexts
    # Regular languages
    # Probabilities
}

WITNESSES: Table = {}
