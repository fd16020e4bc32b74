"""A claim in full, so that a reader of `verify`'s answer sees what was established."""

import json
from collections.abc import Iterator, Mapping
from typing import cast

from distlearn import LetterCounts, WordList, show
from distlearn.languages.printed import Printed
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.statements import STATEMENTS


def claim_lines(claim: Obligation, data: Mapping[str, object]) -> Iterator[str]:
    """The sentence, and then each operand. `data` is the JSON from which the claim was read."""
    statement = STATEMENTS[claim.check]
    operands, options = (cast(Mapping[str, object], data[key]) for key in ("operands", "options"))
    yield f"claim: {statement.worded({**statement.defaults, **options})}"
    if statement.is_bounded:
        yield f"bound: {claim.bound}"
    for name, value in claim.operands.items():
        if isinstance(value, Printed | WordList | LetterCounts):
            yield f"{name}:"
            yield from (f"  {line}" for line in _language_lines(value))
        elif value is None:
            yield f"{name}: RPNI's"
        else:
            yield f"{name}: {json.dumps(operands[name], ensure_ascii=False)}"


def _language_lines(language: Printed | WordList | LetterCounts) -> list[str]:
    if isinstance(language, Printed):
        return str(language).split("\n")
    if isinstance(language, WordList):
        return ["just these words", *(show(tuple(map(repr, word))) for word in language.words())]
    sums = (
        (" + ".join(f"{factor}·|w|{token!r}" for token, factor in each.coefficients) or "0", each)
        for each in language.conditions
    )
    heading = f"the words w over {' '.join(map(repr, language.alphabet))} with"
    return [heading, *(f"{total} {each.relation} {each.constant}" for total, each in sums)]
