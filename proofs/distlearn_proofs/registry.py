"""Every check by name. The command line, `gate`, `classify` and `search` all read this.

A new check is its own files, with a `CheckEntry` beside its function, and one line here.
"""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name

from distlearn_proofs.checks.entry import CheckEntry

_PLACES = {
    "substitutable": "checks.substitutability.check:SUBSTITUTABLE",
    "equivalent": "checks.comparison.check:EQUIVALENT",
    "included": "checks.comparison.check:INCLUDED",
    "unique-primes": "checks.primes.check:UNIQUE_PRIMES",
    "lemmas": "checks.lemmas.check:ENTRY",
    "converges": "convergence.check:CONVERGES",
    "unambiguous": "checks.grammars.ambiguity.check:UNAMBIGUOUS",
    "congruent": "checks.grammars.congruence.check:CONGRUENT",
    "congruential": "checks.grammars.congruence.check:CONGRUENTIAL",
    "nts": "checks.grammars.nts.check:NTS",
    "finite-kernel": "checks.grammars.finite_properties.check:FINITE_KERNEL",
    "finite-context": "checks.grammars.finite_properties.check:FINITE_CONTEXT",
    "context-deterministic": "checks.grammars.finite_properties.determinism:CONTEXT_DETERMINISTIC",
    "regular": "checks.regular.states.check:REGULAR",
    "smallest": "checks.regular.smallest_automaton.check:SMALLEST",
    "reversible": "checks.regular.splicing.check:REVERSIBLE",
    "locally-testable": "checks.regular.splicing.check:LOCALLY_TESTABLE",
    "reversible-grammar": "checks.grammars.rule_forms:REVERSIBLE_GRAMMAR",
    "very-simple": "checks.grammars.rule_forms:VERY_SIMPLE",
    "consistent": "checks.numeric.consistency:CONSISTENT",
    "distinguishable": "checks.numeric.distinguishability:DISTINGUISHABLE",
}
"""A module of this package, and its entry. A run loads only the checks that it looks up."""


class _Registry(Mapping[str, CheckEntry]):
    def __getitem__(self, name: str) -> CheckEntry:
        entry: CheckEntry = resolve_name(f"{__package__}.{_PLACES[name]}")
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(_PLACES)

    def __len__(self) -> int:
        return len(_PLACES)


CHECKS: Mapping[str, CheckEntry] = _Registry()
