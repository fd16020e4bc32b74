"""The two ways to search a window, and the choice between them."""

from collections import deque
from enum import StrEnum
from typing import NoReturn

from distlearn import Grammar, InputError, Language, LimitError, Progress
from distlearn.context_free.enumeration import count_derivations
from distlearn_proofs.running.window import MAX_GRAMMAR_WORDS, window_words

_FEW_WORDS = 5_000  # listed and searched in the time that Z3 takes to start


class Engine(StrEnum):
    """`auto` enumerates while that is cheaper, and then turns to Z3."""

    AUTO = "auto"
    Z3 = "z3"
    ENUMERATE = "enumerate"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"an engine is one of {', '.join(cls)}, not {value!r}")


def listing_engine(engine: Engine | str) -> Engine:
    """For a check whose Z3 engine lists the window too, and so is never the faster."""
    return Engine.Z3 if Engine(engine) is Engine.Z3 else Engine.ENUMERATE


def cheaper_engine(language: Language, bound: int, progress: Progress) -> Engine:
    """Weigh the number of words up to `bound` against the size of a chart over symbolic words."""
    if not isinstance(language, Grammar):
        return Engine.ENUMERATE  # Z3 would need the words listed first
    form = language.acyclic_form
    if form.root is None:
        return Engine.ENUMERATE
    derivations = sum(count_derivations(form, bound)[form.root].values())
    strings = len(form.terminals) ** bound
    if derivations > 2 * strings:
        # The grammar is very ambiguous: the count says little, and such charts are hard for Z3.
        listable = strings <= MAX_GRAMMAR_WORDS or _can_list(language, bound, progress)
        return Engine.ENUMERATE if listable else Engine.Z3
    chart = (form.size + sum(map(len, form.pairs))) * bound**3
    affordable = min(max(chart, _FEW_WORDS), MAX_GRAMMAR_WORDS)
    return Engine.ENUMERATE if derivations <= affordable else Engine.Z3


def _can_list(grammar: Grammar, bound: int, progress: Progress) -> bool:
    try:
        deque(window_words(grammar, bound, progress), maxlen=0)
    except LimitError:
        return False
    return True
