"""A proof that each context which accepts some given words also accepts all of a language.

The contexts of each word have a grammar. The proof covers those that all the grammars share, with
cases whose contexts, once filled, are included in the whole language.
"""

from dataclasses import dataclass
from textwrap import indent
from typing import Self

from distlearn import Grammar, Nonterminal, Word, show
from distlearn.certificates.inclusion import InclusionProof
from distlearn.certificates.recogniser import Recogniser
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts import containment
from distlearn_proofs.certificates.contexts.constructions import Part, contexts_of, filled, hole_of
from distlearn_proofs.certificates.contexts.covering import Covering, Goal

KIND = "implication"


@dataclass(frozen=True)
class Implication:
    """The words, where the hole stands in their contexts' grammars, and the cases."""

    words: tuple[Word, ...]
    late: bool
    covering: Covering[InclusionProof]

    @property
    def premises(self) -> tuple[Word, ...]:
        """The words whose contexts are taken."""
        return self.words

    def flaw(self, grammar: Grammar, filler: Part, budget: Budget) -> str | None:
        """None only if each context that accepts all the words accepts every word of the filler."""

        def leaf_flaw(contexts: Part, proof: InclusionProof) -> str | None:
            words = filled(contexts.words(), hole_of(grammar), filler)
            return containment.flaw(words, grammar, proof, budget.progress)

        return self.covering.flaw(shared(grammar, self.words, self.late, budget), leaf_flaw, budget)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.Implication.decode(data, "implication")
        return cls(saved.words, saved.late, Covering.from_data(data, containment.read))

    def to_data(self) -> dict[str, object]:
        """A word is a list of tokens."""
        words = list(map(list, self.words))
        return {"kind": KIND, "words": words, "late": self.late, **self.covering.to_data()}

    def explain(self) -> str:
        """The proof for a person."""
        words = " and ".join(map(show, self.words))
        cases = self.covering.explain([f"the contexts of {show(each)}" for each in self.words])
        return f"for the contexts of {words}:\n{indent(cases, '  ')}"


def shared(grammar: Grammar, words: tuple[Word, ...], late: bool, budget: Budget) -> Goal:
    """The contexts that accept all the words."""
    return tuple(Part.of(contexts_of(grammar, word, budget, late=late)) for word in words)


def closure_flaw(
    grammar: Grammar, own: Nonterminal, filler: Part, proof: Implication, budget: Budget
) -> str | None:
    """None only if the filler lies in X▷◁, where X is what the nonterminal derives."""
    recogniser = Recogniser(grammar, budget.progress)
    if strangers := [word for word in proof.words if not recogniser.derives((own,), word)]:
        return f"{own} does not derive {show(strangers[0])}"
    return proof.flaw(grammar, filler, budget)
