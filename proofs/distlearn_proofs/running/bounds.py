"""The bound of a check that was given none. It depends on the languages, and not on the clock."""

import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from math import isqrt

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
    wanted = USUAL_BOUND
    for language in languages:
        with suppress(LimitError):
            wanted = max(wanted, 2 * bound_for_every_rule(language))
    return _affordable(languages, wanted, cuts)


def larger_bound(reason: str, languages: Iterable[object]) -> int | None:
    """The next bound to try, if `too_small` gave this reason and what it asks for is affordable."""
    if not (asked := re.search(r"the bound must be (at least|more than) (\d{1,9})\b", reason)):
        return None
    least = int(asked[2]) + (asked[1] == "more than")
    languages = [each for each in languages if each is not None]
    wanted = 2 * least if asked[1] == "more than" and languages else least
    # A verdict that says nothing is worth less than a slow one, so the allowance is larger.
    bound = _affordable(languages, wanted, 5 * CUTS)
    return bound if bound >= least else None


def _affordable(languages: Iterable[object], wanted: int, cuts: int) -> int:
    """The largest bound, up to the one wanted, at which each window has few enough cuts."""
    bound = min(wanted, isqrt(cuts))
    for language in languages:
        if isinstance(language, Language | LanguageOf):  # the check itself refuses anything else
            bound = _reach(language, bound, cuts)
    return bound


def _reach(language: object, wanted: int, cuts: int) -> int:
    listed, size, most = any_language(language), 0, cuts // 10
    with suppress(LimitError):
        for example in listed.examples(wanted, max_words=most):
            size = listed.kind.size(example)
            if (cuts := cuts - size**2) < 0:
                return size - 1
        return wanted
    # Some larger size has too many candidates to list. Those before it have no example.
    with suppress(LimitError):
        while size < wanted:
            deque(listed.examples(size + 1, max_words=most), maxlen=0)
            size += 1
    return size
