"""The two witnesses that no set describes a nonterminal."""

from distlearn import Nonterminal
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.certificates.witnesses import descriptions
from distlearn_proofs.certificates.witnesses.shapes import Tokens


class _Stray(descriptions.Undescribed):
    string: Tokens | None = None
    derived: tuple[Tokens, ...] = ()


def _flaw(claim: Obligation, witness: _Stray) -> str | None:
    if witness.string is None:
        return descriptions.flaw(claim, witness)
    from distlearn_proofs.checks.grammars.finite_properties.witness import Stray

    grammar, head = useful_part(claim.grammar("grammar")), Nonterminal(witness.nonterminal)
    stray = Stray(head, witness.string, witness.derived)
    if not claim.flag("strong"):
        return "a stray string refutes only the strong sense"
    if head not in grammar.nonterminals or not stray.refutes(grammar, claim.progress):
        return "the string is derived, or is not shown to fit the contexts of those that are"
    claim.trust("the optimised parser, and the comparison of contexts, which was run again")
    claim.facts.append(str(stray))
    return None


UNDESCRIBED = Checker(_Stray.read, _flaw, ("k", "strong"))
