"""Witnesses about what a grammar's nonterminals derive. Only useful rules count."""

from distlearn import Context, Grammar, Nonterminal, show
from distlearn.certificates.recogniser import Recogniser
from distlearn.context_free.rules import show_form
from distlearn.text import json_shapes
from distlearn.text.json_codec import Name
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.certificates.witnesses.shapes import Sides, Tokens, Witness, form_of, rule_of
from distlearn_proofs.certificates.witnesses.substitution import Separation


def _useful(claim: Obligation) -> tuple[Grammar, Recogniser]:
    grammar = useful_part(claim.grammar("grammar"))
    return grammar, Recogniser(grammar, claim.progress)


class _Incongruence(Separation):
    nonterminal: Name


def _not_congruential(claim: Obligation, witness: _Incongruence) -> str | None:
    (_, recogniser), head = _useful(claim), Nonterminal(witness.nonterminal)
    if not all(recogniser.derives((head,), each) for each in (witness.u, witness.v)):
        return f"{head} is not a useful nonterminal that derives both u and v"
    claim.facts.append(f"{head} derives both {show(witness.u)} and {show(witness.v)}")
    return witness.flaw(claim, "grammar")


class _Reduction(Witness):
    root: Name
    reduced: list[json_shapes.Symbol]
    rule: json_shapes.Rule
    position: json_shapes.Index


def _not_nts(claim: Obligation, witness: _Reduction) -> str | None:
    """root ⇒* αβγ and M → β, though not root ⇒* αMγ."""
    (grammar, recogniser), root = _useful(claim), Nonterminal(witness.root)
    rule, reduced, at = rule_of(witness.rule), form_of(witness.reduced), witness.position
    if rule not in grammar.rules or root not in grammar.nonterminals:
        return "the rule or the root is not a useful one of the grammar"
    if reduced[at : at + 1] != (rule.head,):
        return f"the reduced form does not have {rule.head} at position {at}"
    form = reduced[:at] + rule.body + reduced[at + 1 :]
    if not recogniser.derives((root,), form):
        return f"{root} does not derive {show_form(form)}"
    if recogniser.derives((root,), reduced):
        return f"{root} derives {show_form(reduced)}"
    claim.facts.append(f"{root} derives {show_form(form)}, and there is the rule {rule}")
    claim.facts.append(f"{root} does not derive {show_form(reduced)}")
    return None


class _Intrusion(Witness):
    nonterminal: Name
    context: Sides
    string: Tokens


def _not_deterministic(claim: Obligation, witness: _Intrusion) -> str | None:
    """S ⇒* lAr and lwr is a word, though not A ⇒* w."""
    (_, recogniser), head = _useful(claim), Nonterminal(witness.nonterminal)
    context = Context(*witness.context)
    if not recogniser.generates((*context.left, head, *context.right)):
        return f"{head} is not derived in the context {context}"
    if recogniser.derives((head,), witness.string):
        return f"{head} derives {show(witness.string)}"
    claim.facts.append(f"{head} is derived in the context {context}")
    claim.facts.append(f"{head} does not derive {show(witness.string)}")
    return claim.misplaced("grammar", [context.wrap(witness.string)])


INCONGRUENCE = Checker(_Incongruence.read, _not_congruential)
FAILED_REDUCTION = Checker(_Reduction.read, _not_nts)
INTRUSION = Checker(_Intrusion.read, _not_deterministic)
