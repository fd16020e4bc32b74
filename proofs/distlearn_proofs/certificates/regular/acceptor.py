"""The certificate that a language is regular: an automaton, and why it has just that language."""

from dataclasses import dataclass
from textwrap import indent
from typing import ClassVar, Self

from distlearn import Automaton, Grammar, Progress
from distlearn.automata import json_format
from distlearn.certificates.inclusion import InclusionProof, flaw as inclusion_flaw
from distlearn.progress import silent
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.inside import inside_flaw
from distlearn_proofs.certificates.regular.language import language_flaw


@dataclass(frozen=True)
class Acceptor:
    """An automaton for the language. A subclass also claims a property that its states show."""

    automaton: Automaton
    depth: int | None = None
    """For a self-embedding grammar, the depth of stack that is enough to parse every word."""
    inclusion: InclusionProof | None = None
    """Where no depth is enough, the proof that the grammar has every word of the automaton."""

    kind: ClassVar[str] = "automaton"
    argument: ClassVar[str] = "So the language is regular."
    """The last lines of the proof."""

    @classmethod
    def of(cls, acceptor: "Acceptor") -> Self:
        """The same automaton, offered as a proof of this class's property."""
        return cls(acceptor.automaton, acceptor.depth, acceptor.inclusion)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Only the shape is checked here."""
        from distlearn_proofs.certificates.regular import shapes

        saved = shapes.Acceptor.decode(data, "certificate")
        proof = saved.inclusion
        return cls(
            Automaton(*json_format.from_data(saved.automaton)),
            saved.depth,
            None if proof is None else InclusionProof.from_data(proof),
        )

    def to_data(self) -> dict[str, object]:
        """The automaton is as its own JSON has it."""
        return {
            "kind": self.kind,
            "automaton": json_format.to_data(0, self.automaton.arcs, self.automaton.accepting),
            "depth": self.depth,
            "inclusion": None if self.inclusion is None else self.inclusion.to_data(),
        }

    def explain(self) -> str:
        """The proof, for a person."""
        lines = ["This automaton has exactly the language:", indent(str(self.automaton), "  ")]
        if self.depth is not None or self.inclusion is not None:
            lines.append("Each word of the grammar leads it from state 0 to an accepting state.")
        if self.inclusion is not None:
            lines.append("Read as a grammar, with Qn for state n, it lies inside the grammar:")
            lines.append(indent(self.inclusion.explain(), "  "))
        elif self.depth is not None:
            lines.append(f"A left-corner parser with a stack of {self.depth} reads all its words.")
        return "\n".join([*lines, self.argument])

    def __str__(self) -> str:
        return f"certificate: an automaton of {self.automaton.describe_size()}"


def flaw(language: object, acceptor: Acceptor, progress: Progress = silent) -> str | None:
    """None only if the automaton has exactly the language."""
    automaton, proof = acceptor.automaton, acceptor.inclusion
    if proof is None or not isinstance(language, Grammar):
        return language_flaw(language, automaton, progress, depth=acceptor.depth)
    lacking = inclusion_flaw(automaton.to_grammar(), language, proof, progress)
    return lacking or inside_flaw(language, automaton, progress)


def _flaw(claim: Obligation, acceptor: Acceptor) -> str | None:
    is_limited = claim.options["states"] is not None
    if is_limited and len(acceptor.automaton.moves) > claim.number("states"):
        return "the automaton has too many states"
    return flaw(claim.operand("language"), acceptor, claim.progress)


CHECKER = Checker(Acceptor.from_data, _flaw, options=("states",))
