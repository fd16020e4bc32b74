"""A countermodel of a built-in lemma, in which plain code evaluates the lemma's formulas."""

from itertools import chain

from distlearn.text.json_shapes import Index
from distlearn_proofs.certificates.first_order import FiniteModel, monoid
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Witness
from distlearn_proofs.checks.lemmas.statements import FALSE_LEMMAS, LEMMAS

_MOST_ELEMENTS = 6


class _Model(Witness):
    times: tuple[tuple[Index, ...], ...]
    reverse: tuple[Index, ...]
    sets: dict[str, tuple[Index, ...]]
    named: dict[str, Index]
    related: tuple[tuple[str, Index, Index], ...] = ()


def _flaw(claim: Obligation, saved: _Model) -> str | None:
    known = (*LEMMAS.values(), *FALSE_LEMMAS.values())
    lemma = next((each for each in known if each.to_data() == claim.operand("lemma")), None)
    if lemma is None:
        return "this release has no lemma with that name and statement"
    size = len(saved.times)
    elements = chain(*saved.times, saved.reverse, saved.named.values())
    if {size} != set(map(len, saved.times)) or size > _MOST_ELEMENTS or max(elements) >= size:
        return f"this is not a multiplication table of 1 to {_MOST_ELEMENTS} elements"
    sets, named = tuple(saved.sets.items()), tuple(saved.named.items())
    model = FiniteModel(saved.times, saved.reverse, sets, named, saved.related)
    denial = lemma.premises & ~lemma.conclusion
    try:
        if not model.satisfies(monoid(with_reversal="reverse" in denial.symbols()) & denial):
            return "this is not a monoid in which the premises hold and the conclusion fails"
    except LookupError:
        return "the model leaves a symbol of the lemma without a meaning"
    claim.facts.extend(["the premises hold and the conclusion fails in", *str(model).split("\n")])
    return None


COUNTERMODEL = Checker(_Model.read, _flaw)
