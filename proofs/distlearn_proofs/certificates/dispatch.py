"""Which checker re-checks which evidence. A run loads only the one that it needs.

A key is the name of a check, and the "kind" of its evidence, which is None if it states none.
A value is a module of this package, and the name of a `Checker` in it.
"""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import TypeAlias

from distlearn import InputError
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.statements import STATEMENTS

Table: TypeAlias = Mapping[tuple[str, str | None], str]

PROOFS: Table = {
    # Substitutability
    ("substitutable", "reduction"): "certificates.reduction:CHECKER",
    ("substitutable", "substitutable-automaton"): "certificates.regular.substitutable:CHECKER",
    ("substitutable", "equations"): "certificates.equations:CHECKER",
    # Primes and convergence
    ("unique-primes", "primes"): "certificates.primes:CHECKER",
    ("converges", "convergence"): "certificates.convergence:CHECKER",
    # Inclusion and equivalence
    ("equivalent", None): "certificates.inclusion:CHECKER",
    ("included", None): "certificates.inclusion:CHECKER",
    # Unambiguity
    ("unambiguous", "lr"): "certificates.ambiguity.lr:CHECKER",
    ("unambiguous", "approximation"): "certificates.ambiguity.approximation:CHECKER",
    ("unambiguous", "noncanonical"): "certificates.ambiguity.noncanonical:CHECKER",
    # Congruence and contexts
    ("congruent", "congruence"): "certificates.contexts.congruence:CONGRUENT",
    ("congruential", "congruence"): "certificates.contexts.congruence:CONGRUENTIAL",
    ("context-deterministic", "determinism"): "certificates.contexts.determinism:CHECKER",
    ("finite-kernel", "descriptions"): "certificates.contexts.description:CHECKER",
    ("finite-context", "descriptions"): "certificates.contexts.description:CHECKER",
    # Forms of rules
    ("nts", "critical-pairs"): "certificates.nts:CHECKER",
    ("reversible-grammar", "rules"): "certificates.rule_forms:REVERSIBLE",
    ("very-simple-grammar", "rules"): "certificates.rule_forms:VERY_SIMPLE",
    ("very-simple", "rules"): "certificates.rule_forms:OWN_GRAMMAR",
    ("very-simple", "very-simple-grammar"): "certificates.rule_forms:OTHER_GRAMMAR",
    # Regular languages
    ("regular", "automaton"): "certificates.regular.acceptor:CHECKER",
    ("reversible", "reversible-automaton"): "certificates.regular.leaders:REVERSIBLE",
    ("locally-testable", "local-automaton"): "certificates.regular.leaders:STRICTLY_TESTABLE",
    ("locally-testable", "testable-automaton"): "certificates.regular.leaders:FULLY_TESTABLE",
    ("smallest", "prefixes"): "replays.smallest:TOLD_APART",
    # Probabilities
    ("consistent", "weights"): "certificates.consistency:CHECKER",
    ("distinguishable", "suffixes"): "certificates.suffixes:CHECKER",
}

WITNESSES: Table = {
    ("substitutable", None): "certificates.witnesses.substitution:VIOLATION",
    ("substitutable", "parts"): "replays.parts:VIOLATION",
    ("equivalent", None): "certificates.witnesses.words:DIFFERENCE",
    ("included", None): "certificates.witnesses.words:DIFFERENCE",
    ("congruent", None): "certificates.witnesses.substitution:SEPARATION",
    ("unique-primes", None): "replays.automata:TWO_DECOMPOSITIONS",
    ("unique-primes-in-universe", None): "replays.automata:IN_UNIVERSE",
    ("lemmas", None): "replays.lemmas:COUNTERMODEL",
    ("converges", None): "replays.learning:FAILURE",
    ("smallest-sample", None): "replays.learning:NO_SAMPLE",
    ("unambiguous", None): "certificates.ambiguity.trees:CHECKER",
    ("congruential", None): "certificates.witnesses.derivations:INCONGRUENCE",
    ("nts", None): "certificates.witnesses.derivations:FAILED_REDUCTION",
    ("context-deterministic", None): "certificates.witnesses.derivations:INTRUSION",
    ("finite-kernel", None): "certificates.witnesses.descriptions:UNDESCRIBED",
    ("finite-context", None): "certificates.witnesses.descriptions:UNDESCRIBED",
    ("finite-kernel", "stray"): "certificates.contexts.description:STRAY",
    ("finite-context", "stray"): "certificates.contexts.description:STRAY",
    ("regular", None): "certificates.witnesses.words:DISTINCT_PREFIXES",
    ("regular", "balance"): "certificates.regular.balance:CHECKER",
    ("regular", "pumping"): "certificates.regular.pumping:CHECKER",
    ("smallest", None): "replays.smallest:SMALLER_AUTOMATON",
    ("reversible", None): "certificates.witnesses.words:IRREVERSIBLE",
    ("locally-testable", None): "certificates.witnesses.words:UNTESTABLE",
    ("reversible-grammar", None): "certificates.witnesses.rules:IRREVERSIBLE",
    ("very-simple-grammar", None): "certificates.witnesses.rules:NOT_VERY_SIMPLE",
    ("very-simple", None): "replays.learning:NO_VERY_SIMPLE_GRAMMAR",
    ("consistent", None): "certificates.witnesses.probabilities:INCONSISTENCY",
    ("distinguishable", None): "certificates.witnesses.probabilities:CLOSE_STATES",
}
"""Those in `replays` must run a learner or a construction again, and name it as trusted."""


def checker_for(table: Table, check: str, data: object) -> Checker[object] | None:
    """The checker of this evidence, if this release has one."""
    if not (isinstance(data, dict) and isinstance(kind := data.get("kind"), str | None)):
        raise InputError('a certificate or a witness is an object, whose "kind" is a string')
    place = table.get((check, kind))
    return None if place is None else resolve_name(f"distlearn_proofs.{place}")


def flaw_under(checker: Checker[object], claim: Obligation, evidence: object) -> str | None:
    """The checker's answer, unless the claim sets an option of which the checker knows nothing."""
    for name, default in STATEMENTS[claim.check].defaults.items():
        if name not in checker.options and claim.options[name] != default:
            return f"this evidence says nothing of a claim with the option {name}"
    return checker.flaw(claim, evidence)


def proof_flaw(claim: Obligation, data: object) -> str | None:
    """Why the JSON of a certificate of any kind, such as one inside another, is not a proof."""
    if (checker := checker_for(PROOFS, claim.check, data)) is None:
        return f"this is no certificate for the check {claim.check}"
    return flaw_under(checker, claim, checker.read(data))
