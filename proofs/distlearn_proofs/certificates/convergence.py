"""A proof that a learner is right from every sample of a language L that holds a given one, D.

Theorem. Let L be k,l-substitutable. Then the k,l-substitutable learner's hypothesis from a sample
of L lies inside L, and grows with the sample. So if it has all of L from D, it has exactly L from
every larger sample. The lemmas `sound-…` and `growing-…` are the steps of the two inductions.

Theorem. Let that be so with k = l = 0, and let L have finitely many primes. Suppose that D shows
each to be prime and, for each valid rule N → Mβ, has a substring in the class of β. Then the strong
learner's result from every larger sample is the canonical grammar, up to its nonterminals' names.

Proof. Its weak grammar generates L, so its tests of congruence are exact. A sample shows every cut
of its substrings, so no product looks prime, and what D shows stays shown (`shown-cut`). With all
the primes, the shortest factorisation of a class is its decomposition. So the learner writes just
the valid rules N → Mβ for which it has seen the class of β, and that is all of them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from distlearn import Grammar, Word, show
from distlearn.certificates import inclusion
from distlearn.certificates.canonical import Canonical, share_no_cut
from distlearn.certificates.inclusion import InclusionProof
from distlearn.certificates.reduction import Reduction
from distlearn.work import Budget
from distlearn_proofs.certificates import primes
from distlearn_proofs.certificates.hypothesis import Cut, components, hypothesis, occurrences
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.primes import UniquePrimes
from distlearn_proofs.verdicts.forms import plain

WIDTHS: Mapping[str, Mapping[str, int]] = {
    "substitutable": {},
    "kl-substitutable": {"k": 1, "l": 1},
    "strong": {},
}
"""The learners that the theorems cover, with their own options and the defaults of those."""


@dataclass(frozen=True)
class Convergence:
    """What is known of the target, and some rules of the hypothesis that generate all of it."""

    target: UniquePrimes
    """The proof of k,l-substitutability and, for the strong learner only, the primes."""
    sample: tuple[Word, ...]
    """D: the words of the base that the proof uses."""
    cuts: tuple[Cut, ...]
    inclusion: InclusionProof
    """That those rules generate each word of the target."""
    by_system: bool
    """Whether it starts from the reduction system of `target`, and not from the claim's grammar."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.learning_shapes import SavedConvergence

        saved = SavedConvergence.decode(data, "certificate")
        target = UniquePrimes.from_data(data)
        proof = InclusionProof.from_data(saved.inclusion)
        return cls(target, saved.sample, saved.cuts, proof, saved.by_system)

    def to_data(self) -> dict[str, object]:
        """A cut is a list of words."""
        return {
            **self.target.to_data(),
            "kind": "convergence",
            "sample": plain(self.sample),
            "cuts": plain(self.cuts),
            "inclusion": self.inclusion.to_data(),
            "by_system": self.by_system,
        }

    def explain(self) -> str:
        """The proof for a person."""
        from distlearn_proofs.certificates.convergence_text import explain

        return explain(
            self.target, self.sample, self.cuts, self.inclusion.explain(), self.by_system
        )

    def __str__(self) -> str:
        return f"{self.target}, sample words {len(self.sample):,}, rules {len(self.cuts):,}"


def flaw(claim: Obligation, certificate: Convergence) -> str | None:
    """Why it does not show that the claim's learner converges from the claim's sample."""
    learner, base = claim.options["learner"], claim.options["sample"]
    settings, own = claim.options["settings"], WIDTHS.get(str(learner))
    if own is None or not (isinstance(settings, dict) and settings.keys() <= {"literal", *own}):
        return "the theorem does not cover this learner with these options"
    widths = claim.about("substitutable", {}, **{**own, **settings})
    k, l = widths.number("k"), widths.number("l")
    if not (isinstance(base, tuple) and set(certificate.sample) <= set(base)):
        return "the claim's sample lacks a word that the proof uses"
    if found := claim.misplaced("language", base) or primes.flaw(claim, certificate.target, k, l):
        return found

    sample, budget, canonical = certificate.sample, claim.budget(), certificate.target.canonical
    if learner != "strong" and canonical is not None:
        return "only the strong learner's proof has a list of primes"
    if learner == "strong" and canonical is None:
        return "the strong learner needs the list of primes"
    if canonical is not None and (found := next(unshown(canonical, sample, budget), None)):
        return found
    if () not in sample and claim.has("language", ()):
        return "the sample lacks ε"
    if (rules := hypothesis(sample, components(sample, k, l, budget), certificate.cuts)) is None:
        return "a rule does not come from a substring of the sample"
    words = (
        system_grammar(certificate.target) if certificate.by_system else claim.grammar("language")
    )
    if words is None:
        return "the proof has no reduction system"
    return inclusion.flaw(words, rules, certificate.inclusion, claim.progress)


def system_grammar(target: UniquePrimes) -> Grammar | None:
    """The non-empty words of the language, as the reduction system in a proof has them."""
    proof = target.canonical or target.substitutable
    return proof.system.grammar() if isinstance(proof, Canonical | Reduction) else None


def unshown(canonical: Canonical, sample: Collection[Word], budget: Budget) -> Iterator[str]:
    """What the strong learner needs of a sample, beyond the right language, and does not get."""
    system, members = canonical.system, defaultdict(list)
    for part in {part for _, part, _ in occurrences(sample, budget)}:
        budget.spend(len(part))
        members[system.image(part)].append(part)
    for symbol, prime in canonical.primes.items():
        if not share_no_cut(system, members[symbol,], budget):
            yield f"the sample does not show [{show(prime.least)}] to be prime"
    for body in system.rules:
        if not members[body[1:]]:
            yield f"the sample has no substring in the class [{show(canonical.least(body[1:]))}]"


CHECKER = Checker(Convergence.from_data, flaw, options=("learner", "settings", "sample"))
