"""A proof that a set C of contexts describes a nonterminal, whose words are X.

Each context accepts all of X, so X▷◁ ⊆ C◁. Whatever all the contexts accept is covered by cases.
In each case it lies in X or, for the weak property, fits every context of some words of X.
"""

from dataclasses import dataclass
from textwrap import indent
from typing import Self, TypeAlias

from distlearn import Context, Grammar, Nonterminal
from distlearn.certificates.inclusion import InclusionProof
from distlearn.certificates.recogniser import Recogniser
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts import containment
from distlearn_proofs.certificates.contexts.constructions import Part, quotient, words_of
from distlearn_proofs.certificates.contexts.covering import Covering, Goal
from distlearn_proofs.certificates.contexts.implication import KIND, Implication, closure_flaw
from distlearn_proofs.certificates.contexts.transduction import Form

Within: TypeAlias = InclusionProof | Implication
"""That some words lie in X, or in its closure."""


@dataclass(frozen=True)
class ContextSet:
    """The contexts, that each accepts all of X, and that together they accept no more."""

    contexts: tuple[Context, ...]
    accepting: tuple[InclusionProof | None, ...]
    """None for a context in which the nonterminal is derived."""
    covering: Covering[Within]

    def flaw(self, grammar: Grammar, own: Nonterminal, strong: bool, budget: Budget) -> str | None:
        """None only if C◁ = X or, if not `strong`, C◁ = X▷◁."""
        if len(self.accepting) != len(self.contexts):
            return "each context needs a proof that it accepts the nonterminal's words"
        for (left, right), proof in zip(self.contexts, self.accepting, strict=True):
            form: Form = (*left, own, *right)
            if proof is None and not Recogniser(grammar, budget.progress).generates(form):
                return f"{own} is not derived in {Context(left, right)}"
            wrapped = Part(grammar, form).words()
            if proof and (flaw := containment.flaw(wrapped, grammar, proof, budget.progress)):
                return flaw

        def leaf_flaw(part: Part, proof: Within) -> str | None:
            if isinstance(proof, InclusionProof):
                return containment.flaw(
                    part.words(), words_of(grammar, own), proof, budget.progress
                )
            if strong:
                return "the proof is only of the weak property"
            return closure_flaw(grammar, own, part, proof, budget)

        return self.covering.flaw(accepted(grammar, self.contexts, budget), leaf_flaw, budget)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.ContextSet.decode(data, "set of contexts")
        return cls(
            tuple(Context(*each) for each in saved.contexts),
            tuple(None if p is None else containment.read(p) for p in saved.accepting),
            Covering.from_data(data, _within),
        )

    def to_data(self) -> dict[str, object]:
        """A context is a pair of lists of tokens."""
        return {
            "contexts": [[list(left), list(right)] for left, right in self.contexts],
            "accepting": [None if each is None else each.to_data() for each in self.accepting],
            **self.covering.to_data(),
        }

    def explain(self) -> str:
        """The proof for a person."""
        lines = []
        for context, proof in zip(self.contexts, self.accepting, strict=False):
            why = (
                ", as it is derived there"
                if proof is None
                else f":\n{indent(proof.explain(), '  ')}"
            )
            lines.append(f"{context} accepts all of its words{why}")
        cases = self.covering.explain([f"what {each} accepts" for each in self.contexts])
        return "\n".join((*lines, f"Nothing else is accepted:\n{indent(cases, '  ')}"))


def accepted(grammar: Grammar, contexts: tuple[Context, ...], budget: Budget) -> Goal:
    """The words that all the contexts accept."""
    return tuple(Part.of(quotient(grammar, context, budget)) for context in contexts)


def _within(data: object) -> Within:
    is_weak = isinstance(data, dict) and data.get("kind") == KIND
    return Implication.from_data(data) if is_weak else containment.read(data)
