"""Fitting many checks into seconds: a window of modest size, and one shared time limit."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from time import monotonic
from typing import TypeVar

from distlearn import LimitError, Progress, WordList, any_language
from distlearn.languages.of_examples import AnyLanguage
from distlearn.work import UndecidedError, deadline
from distlearn_proofs.running.vacuity import bound_for_every_rule

Job = TypeVar("Job")

_FIRST_SHARE = 1 / 24
_LARGEST_BOUND = 15
_LONGEST_RULE_WITNESS = 100
_MOST_EXAMPLES = 1_000
_MOST_CANDIDATES = 5_000


def default_bound(language: object, seconds: float) -> int:
    """The bound to use if none is given: large enough to show every rule, if that is cheap.

    A long word list gets a window that holds all of it, which is quicker than its automaton.
    """
    if isinstance(language, WordList) and len(language.members) > _MOST_EXAMPLES:
        return 3 * max(map(len, language.members))  # the lesser bound is then twice its longest
    largest = _LARGEST_BOUND
    with suppress(LimitError):
        # The lesser bound, which is two thirds of this one, should show every rule too.
        if (needed := bound_for_every_rule(language)) <= _LONGEST_RULE_WITNESS:
            largest = max(largest, needed + needed // 2)
    return _modest_bound(any_language(language), largest, seconds)


def _modest_bound(language: AnyLanguage, largest: int, seconds: float) -> int:
    """The largest bound whose window is small, and can be listed in that time."""
    keep_time = deadline(seconds)
    for bound in range(1, largest + 1):
        try:
            window = language.examples(bound, max_words=_MOST_CANDIDATES, progress=keep_time)
            if len(list(islice(window, _MOST_EXAMPLES + 1))) > _MOST_EXAMPLES:
                return max(1, bound - 1)
        except (LimitError, UndecidedError):
            return max(1, bound - 1)
    return largest


def share_time(
    jobs: Sequence[Job], run: Callable[[Job, float], bool], seconds: float, progress: Progress
) -> None:
    """Give each job a short turn, and then longer ones to those that `run` says ran out of time."""
    end, turn = monotonic() + seconds, seconds * _FIRST_SHARE
    while jobs:
        waiting = []
        for done, job in enumerate(jobs):
            progress("checking classes", done, len(jobs))
            if (left := end - monotonic()) <= 0:
                return
            if not run(job, min(turn, left)):
                waiting.append(job)
        left = end - monotonic()
        if left < 2 * turn:  # a check starts afresh, so a turn no longer than its last is wasted
            return
        jobs, turn = waiting, max(2 * turn, left / max(1, len(waiting)))
