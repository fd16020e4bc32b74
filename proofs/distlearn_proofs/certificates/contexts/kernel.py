"""A proof that a set S of strings is a kernel of a nonterminal, whose words are X.

The contexts that S shares accept all of X, and each string of S lies in X▷◁. So S▷ = X▷.
For the strong property X must be closed, which it is if any set of contexts describes it.
"""

from dataclasses import dataclass
from textwrap import indent
from typing import Self

from distlearn import Grammar, Nonterminal, show
from distlearn.certificates.recogniser import Recogniser
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.constructions import Part
from distlearn_proofs.certificates.contexts.implication import Implication, closure_flaw


@dataclass(frozen=True)
class Kernel:
    """The strings are the words of `covers`."""

    covers: Implication
    inside: tuple[Implication | None, ...]
    """That each string lies in X▷◁. None for one that lies in X."""

    def flaw(self, grammar: Grammar, own: Nonterminal, budget: Budget) -> str | None:
        """None only if S▷ = X▷."""
        if len(self.inside) != len(self.covers.words):
            return "each string needs a proof that it lies in the closure"
        for word, proof in zip(self.covers.words, self.inside, strict=True):
            if proof is None and not Recogniser(grammar, budget.progress).derives((own,), word):
                return f"{own} does not derive {show(word)}"
            if proof and (flaw := closure_flaw(grammar, own, Part.word(word), proof, budget)):
                return flaw
        return self.covers.flaw(grammar, Part(grammar, (own,)), budget)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.Kernel.decode(data, "kernel")
        inside = (None if each is None else Implication.from_data(each) for each in saved.inside)
        return cls(Implication.from_data(saved.covers), tuple(inside))

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        inside = [None if each is None else each.to_data() for each in self.inside]
        return {"covers": self.covers.to_data(), "inside": inside}

    def explain(self) -> str:
        """The proof for a person."""
        lines = [f"All of its words are accepted\n{indent(self.covers.explain(), '  ')}"]
        for word, proof in zip(self.covers.words, self.inside, strict=False):
            if proof is not None:
                lines.append(f"{show(word)} is accepted\n{indent(proof.explain(), '  ')}")
        return "\n".join(lines)
