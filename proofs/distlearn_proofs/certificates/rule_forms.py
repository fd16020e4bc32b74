"""The proofs that a grammar is reversible, that it is very simple, and that a language is.

A grammar's rules are their own certificate: the checker reads the definition off the useful ones.
"""

from dataclasses import dataclass
from textwrap import indent
from typing import Self

from distlearn import Grammar, InputError, Nonterminal, Progress
from distlearn.context_free import json_format
from distlearn.graphs import grouped
from distlearn.progress import silent
from distlearn.work import COPIED_IN_A_STEP
from distlearn_proofs.certificates.dispatch import PROOFS, checker_for, proof_flaw
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.inside import steps
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.verdicts.verdict import Evidence, Explained


@dataclass(frozen=True)
class OwnRules:
    """The certificate that adds nothing to the claim's grammar."""

    def to_data(self) -> dict[str, object]:
        """Only its kind."""
        return {"kind": "rules"}

    def explain(self) -> str:
        """The proof, for a person."""
        return (
            "Leave out the rules that no word uses. The others meet the definition as they stand."
        )

    def __str__(self) -> str:
        return "certificate: the useful rules themselves"


@dataclass(frozen=True)
class VerySimple:
    """A very simple grammar, and the proof that it has the language."""

    grammar: Grammar
    equivalence: Evidence

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Only the shape is checked here."""
        from distlearn_proofs.certificates import shapes

        saved = shapes.VerySimple.decode(data, "certificate")
        checker = checker_for(PROOFS, "equivalent", saved.equivalence)
        if checker is None or not isinstance(proof := checker.read(saved.equivalence), Evidence):
            raise InputError("the certificate's equivalence is of no known kind")
        return cls(Grammar(*json_format.from_data(saved.grammar)), proof)

    def to_data(self) -> dict[str, object]:
        """The grammar is the first language of the equivalence."""
        return {
            "kind": "very-simple-grammar",
            "grammar": json_format.to_data(self.grammar.starts, self.grammar.rules),
            "equivalence": self.equivalence.to_data(),
        }

    def explain(self) -> str:
        """The proof, for a person."""
        proof = self.equivalence
        why = proof.explain() if isinstance(proof, Explained) else str(proof)
        rules = indent(str(self.grammar), "  ")
        return f"This grammar is very simple:\n{rules}\nIt has the language:\n{indent(why, '  ')}"

    def __str__(self) -> str:
        return "certificate: that grammar, and a proof of equivalence"


def reversible_flaw(grammar: Grammar, progress: Progress = silent) -> str | None:
    """None just if A → α and B → α force A = B, and A → αBβ and A → αCβ force B = C."""
    useful, budget = useful_part(grammar), steps(progress)
    if len(useful.starts) > 1:
        return "there are two start symbols"
    if len({body for _, body in useful.rules}) < len(useful.rules):
        return "two nonterminals have the same body"
    for bodies in grouped(((head, len(body)), body) for head, body in useful.rules).values():
        for at in range(len(bodies[0]) if len(bodies) > 1 else 0):
            budget.spend(len(bodies) * (1 + len(bodies[0]) // COPIED_IN_A_STEP))
            around = [b[:at] + b[at + 1 :] for b in bodies if isinstance(b[at], Nonterminal)]
            if len(set(around)) < len(around):
                return "two rules of one nonterminal differ only in one nonterminal"
    return None


def very_simple_flaw(grammar: Grammar) -> str | None:
    """None just if each rule is A → a B₁…Bₙ, and each token has just one."""
    useful = useful_part(grammar)
    if len(useful.starts) > 1:
        return "there are two start symbols"
    for _, body in useful.rules:
        if [at for at, symbol in enumerate(body) if isinstance(symbol, str)] != [0]:
            return "a body is not one token followed by nonterminals"
    return None if len(useful.alphabet) == len(useful.rules) else "two rules share their token"


def _has_the_grammar(claim: Obligation, proof: VerySimple) -> str | None:
    same = claim.about("equivalent", {"first": proof.grammar, "second": claim.operand("language")})
    return very_simple_flaw(proof.grammar) or proof_flaw(same, proof.equivalence.to_data())


def _own(_: object) -> OwnRules:
    return OwnRules()


REVERSIBLE = Checker(_own, lambda it, _: reversible_flaw(it.grammar("grammar"), it.progress))
VERY_SIMPLE = Checker(_own, lambda it, _: very_simple_flaw(it.grammar("grammar")))
OWN_GRAMMAR = Checker(_own, lambda it, _: very_simple_flaw(it.grammar("language")))
OTHER_GRAMMAR = Checker(VerySimple.from_data, _has_the_grammar)
