"""A context that accepts one string and rejects another, which the claim says is congruent."""

from distlearn import Context, InputError, Word, show
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Sides, Tokens, Witness


class Separation(Witness):
    """The context `separating` accepts u and rejects v."""

    u: Tokens
    v: Tokens
    separating: Sides

    def flaw(self, claim: Obligation, name: str) -> str | None:
        """Why that is not so in the language of this name."""
        claim.language(name)
        context = Context(*self.separating)
        claim.facts.append(f"the context {context} tells {show(self.u)} from {show(self.v)}:")
        return claim.misplaced(name, [context.wrap(self.u)], [context.wrap(self.v)])


class _Violation(Separation):
    shared: Sides
    other: Sides | None = None


def _not_congruent(claim: Obligation, witness: Separation) -> str | None:
    if {witness.u, witness.v} != {claim.word("u"), claim.word("v")}:
        return "the witness is about other strings than the claim"
    return witness.flaw(claim, "language")


def _not_substitutable(claim: Obligation, witness: _Violation) -> str | None:
    claim.language("language")
    one, other = Context(*witness.shared), Context(*(witness.other or witness.shared))
    key = _key(claim, one, witness.u)
    if key is None or key != _key(claim, other, witness.v):
        return "u and v do not have in common what the claim asks of them"
    where = f"the context {one}" if one == other else f"the like contexts {one} and {other}"
    claim.facts.append(f"{show(witness.u)} and {show(witness.v)} fit {where}:")
    both = [one.wrap(witness.u), other.wrap(witness.v)]
    return claim.misplaced("language", both) or witness.flaw(claim, "language")


def _key(claim: Obligation, context: Context, part: Word) -> object:
    """What two substrings must have in common to be claimed congruent. None joins nothing."""
    scope, k, l = claim.options["scope"], claim.number("k"), claim.number("l")
    if scope not in ("global", "local", "local-context"):
        raise InputError("the claim's scope must be global, local or local-context")
    if not (part or claim.flag("empty")):
        return None
    if scope == "local":
        left, right = context
        is_cut_short = len(left) < k or len(right) < l
        return None if is_cut_short and not claim.flag("padded") else (left[::-1][:k], right[:l])
    if len(part) < k + l:
        return None
    return part[:k], part[len(part) - l :], context if scope == "global" else None


SEPARATION = Checker(Separation.read, _not_congruent)
VIOLATION = Checker(_Violation.read, _not_substitutable, ("scope", "k", "l", "padded", "empty"))
