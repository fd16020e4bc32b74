"""A proof of the finite context or finite kernel property, and one that no set describes.

Every useful nonterminal needs a set of 1 to k members. If all its words are congruent to one
string, that string is a kernel.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import indent
from typing import NamedTuple, Self

from distlearn import Grammar, Nonterminal, Progress, Word, show
from distlearn.certificates.recogniser import Recogniser
from distlearn.progress import silent
from distlearn_proofs.certificates.contexts.congruence import Congruence, classes_flaw
from distlearn_proofs.certificates.contexts.constructions import Part
from distlearn_proofs.certificates.contexts.context_set import ContextSet
from distlearn_proofs.certificates.contexts.implication import KIND, Implication, closure_flaw
from distlearn_proofs.certificates.contexts.kernel import Kernel
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.inside import steps
from distlearn_proofs.certificates.symbols import useful_part


@dataclass(frozen=True)
class Descriptions:
    """A strong kernel has a set of contexts too, of any size, to show that its words are closed."""

    contexts: Mapping[Nonterminal, ContextSet] = field(default_factory=dict, hash=False)
    kernels: Mapping[Nonterminal, Kernel] = field(default_factory=dict, hash=False)
    classes: Congruence = field(default_factory=Congruence)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.Descriptions.decode(data, "certificate")
        return cls(
            {Nonterminal(name): ContextSet.from_data(c) for name, c in saved.contexts.items()},
            {Nonterminal(name): Kernel.from_data(k) for name, k in saved.kernels.items()},
            Congruence.from_data(saved.classes),
        )

    def to_data(self) -> dict[str, object]:
        """The proofs go by the nonterminals' names."""
        return {
            "kind": "descriptions",
            "contexts": {own.name: each.to_data() for own, each in self.contexts.items()},
            "kernels": {own.name: each.to_data() for own, each in self.kernels.items()},
            "classes": self.classes.to_data(),
        }

    def explain(self) -> str:
        """The proof for a person."""
        proofs: list[tuple[Nonterminal, Kernel | ContextSet]]
        proofs = [*self.kernels.items(), *self.contexts.items()]
        lines = [f"{own}:\n{indent(each.explain(), '  ')}" for own, each in proofs]
        return "\n".join([self.classes.explain()] * bool(self.classes.words) + lines) or str(self)

    def __str__(self) -> str:
        described = {*self.contexts, *self.kernels, *self.classes.words}
        return f"re-checked: sets {len(described):,}"


def context_flaw(
    grammar: Grammar, k: int, strong: bool, proof: Descriptions, progress: Progress = silent
) -> str | None:
    """None only if the grammar has the k-FCP in that strength."""
    grammar, budget = useful_part(grammar), steps(progress)
    for own in grammar.nonterminals:
        if own not in proof.contexts or not 1 <= len(proof.contexts[own].contexts) <= k:
            return f"{own} has no set of 1 to {k} contexts"
        if flaw := proof.contexts[own].flaw(grammar, own, strong, budget):
            return f"for {own}: {flaw}"
    return None


def kernel_flaw(
    grammar: Grammar, k: int, strong: bool, proof: Descriptions, progress: Progress = silent
) -> str | None:
    """None only if the grammar has the k-FKP in that strength."""
    grammar, budget = useful_part(grammar), steps(progress)
    for own in grammar.nonterminals:
        kernel = proof.kernels.get(own)
        size = len(kernel.covers.words) if kernel else int(own in proof.classes.words)
        if not 1 <= size <= k:
            return f"{own} has no set of 1 to {k} strings"
        if kernel and (flaw := kernel.flaw(grammar, own, budget)):
            return f"for {own}: {flaw}"
        if strong and own not in proof.contexts:
            return f"the words of {own} are not shown to be closed"
        if strong and (flaw := proof.contexts[own].flaw(grammar, own, True, budget)):
            return f"for {own}: {flaw}"
    return classes_flaw(grammar, proof.classes, budget)


class Unclosed(NamedTuple):
    """A string of X▷◁ outside X. No set of strings or contexts then describes X itself."""

    nonterminal: Nonterminal
    string: Word
    proof: Implication | Congruence
    """That it fits the contexts which some words of X share, or is congruent to one."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Read the JSON of a `Stray`."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.Stray.decode(data, "witness")
        read = Implication.from_data if saved.proof.get("kind") == KIND else Congruence.from_data
        return cls(Nonterminal(saved.nonterminal), saved.string, read(saved.proof))

    def flaw(self, grammar: Grammar, progress: Progress = silent) -> str | None:
        """None only if the nonterminal is useful, and its words are not closed."""
        grammar, (own, string, proof) = useful_part(grammar), self
        if own not in grammar.nonterminals:
            return f"{own} takes part in no word"
        recogniser = Recogniser(grammar, progress)
        if recogniser.derives((own,), string):
            return f"{own} derives {show(string)}"
        if isinstance(proof, Implication):
            return closure_flaw(grammar, own, Part.word(string), proof, steps(progress))
        if not any(v == string and recogniser.derives((own,), u) for u, v in proof.pairs):
            return f"{show(string)} is not compared with a word of {own}"
        return proof.grounds.flaw(grammar, proof.pairs, steps(progress))


def _describes(claim: Obligation, proof: Descriptions) -> str | None:
    flaw = kernel_flaw if claim.check == "finite-kernel" else context_flaw
    grammar = claim.typed("grammar", Grammar)
    return flaw(grammar, claim.number("k"), claim.flag("strong"), proof, claim.progress)


def _refutes(claim: Obligation, witness: Unclosed) -> str | None:
    if not claim.flag("strong"):
        return "the witness refutes only the strong property"
    return witness.flaw(claim.typed("grammar", Grammar), claim.progress)


CHECKER = Checker(Descriptions.from_data, _describes, options=("k", "strong"))
STRAY = Checker(Unclosed.from_data, _refutes, options=("k", "strong"))
