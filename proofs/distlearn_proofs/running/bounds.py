"""The bound of a check that was given none. It depends on the languages, and not on the clock."""

from contextlib import suppress

from distlearn import Language, LanguageOf, LimitError, any_language
from distlearn_proofs.running.vacuity import bound_for_every_rule

USUAL_BOUND = 12
CUTS = 60_000
"""How many cuts of examples a check can look at in well under a second."""


def chosen_bound(up_to: int | None, *languages: object, cuts: int = CUTS) -> int:
    """The bound given or, if there is none, one that suits these languages.

    That is twice what it takes to use every rule, and at least 12, but no more than is affordable.
    An example of size n costs n² cuts. A slow check passes a smaller allowance of them.

    >>> from distlearn import Grammar
    >>> chosen_bound(None, Grammar.from_text("S -> a a a a S b b b b | c"))
    18
    >>> chosen_bound(None, Grammar.from_text("S -> a S | b S | c S | ε"))
    6
    """
    if up_to is not None:
        return up_to
    known = [each for each in languages if isinstance(each, Language | LanguageOf)]
    wanted = USUAL_BOUND
    for language in known:
        with suppress(LimitError):
            wanted = max(wanted, 2 * bound_for_every_rule(language))
    return min((_affordable(each, wanted, cuts) for each in known), default=wanted)


def _affordable(language: object, wanted: int, cuts: int) -> int:
    """The largest bound, up to the one wanted, whose window has few enough cuts."""
    listed, size = any_language(language), 0
    try:
        for example in listed.examples(wanted, max_words=cuts // 10):
            size = listed.kind.size(example)
            if (cuts := cuts - size**2) < 0:
                return size - 1
    except LimitError:
        return size
    return wanted
