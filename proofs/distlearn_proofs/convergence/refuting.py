"""The search for a failure to converge that no window bounds."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from distlearn import LimitError, Progress, Word, shortlex
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.strong_task import StrongTask
from distlearn_proofs.convergence.task import Task

_BATCHES = (8, 8, 16, 32, 64, 128)
"""How many more of the target's shortest words are tried in each round."""
_MAX_SIZE = 300_000


def far_failure(
    task: Task, base: Sequence[Word], violation: Violation | None, progress: Progress
) -> Failure | None:
    """A failure that has been replayed. It may not be the least, and None proves nothing."""
    # The sample's own size does not count against the limit on this search.
    limit = min(task.settings.max_size, _MAX_SIZE + 10 * sum(len(word) ** 3 for word in base))
    limited = replace(task, settings=replace(task.settings, max_size=limit))
    with suppress(LimitError):
        for failure in _candidates(task, limited, base, violation, progress):
            if task.replays(failure, progress):
                return failure
    return None


def _candidates(
    task: Task, limited: Task, base: Sequence[Word], violation: Violation | None, progress: Progress
) -> Iterator[Failure]:
    if violation is not None:
        # Its three words join u and v, and so give the fourth.
        *three, fourth = violation.words
        yield Failure(_in_order(*base, *three), fourth, Fault.EXCESS_WORD)
    hypothesis = task.hypothesis(base, progress)
    for words in _more_words(task):
        for word, is_accepted in zip(words, hypothesis.accepts(words), strict=True):
            if not is_accepted:
                yield Failure(_in_order(*base), word, Fault.MISSING_WORD)
        if isinstance(limited, StrongTask):
            yield from _changes(limited, base, words, progress)


def _more_words(task: Task) -> Iterator[Sequence[Word]]:
    """The target's characteristic sample, and then longer and longer lists of its words."""
    assert task.grammar is not None
    yield task.characteristic_sample()
    words, listed = task.grammar.words(max_words=5_000, progress=task.settings.progress), []
    for size in _BATCHES:
        if more := list(islice(words, size)):
            listed += more
            yield listed


def _changes(
    task: StrongTask, base: Sequence[Word], words: Sequence[Word], progress: Progress
) -> Iterator[Failure]:
    """If the words change the learner's grammar, bisect to one that does so when its turn comes."""
    first = task.outline(base, progress)

    def has_changed(count: int) -> bool:
        return task.outline([*base, *words[:count]], progress) != first

    if has_changed(len(words)):
        last = bisect(range(len(words)), False, key=has_changed) - 1
        yield Failure(_in_order(*base), words[last], Fault.UNSETTLED)
        yield Failure(_in_order(*base, *words[:last]), words[last], Fault.UNSETTLED)


def _in_order(*words: Word) -> tuple[Word, ...]:
    return tuple(sorted(set(words), key=shortlex))
