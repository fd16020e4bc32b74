"""Runs a paper's `build(naming, filtering)`, with the teacher's counterexamples as its text."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import compress, groupby
from typing import Generic

from distlearn.errors import LimitError
from distlearn.learners.querying.repair import Attempt, Repair, Result, unchanged
from distlearn.settings import Settings
from distlearn.teachers.options import UP_TO
from distlearn.teachers.oracle import Example

_SHARE = 30
_MARGIN = 4  # filtering examples are sought up to this much larger than a counterexample


def by_definition(
    run: Repair[Example, Result],
    build: Callable[[Settings, Collection[Example], Collection[Example]], Result],
) -> Attempt[Result]:
    """With `literal` this is the only attempt. Otherwise it is the last, with a small share."""
    settings = run.settings
    if not settings.literal:
        settings = replace(run.share(_SHARE), max_rules=settings.max_rules // _SHARE)
    learner = _ByDefinition(partial(build, settings), run, settings)
    learn = partial(run.approved, learner, unchanged, settings)
    return Attempt(learn, fallback=None if run.settings.literal else "the definition")


class _ByDefinition(Generic[Example, Result]):
    """Filters by all the text. Names from the shortest prefix of it that generates the rest."""

    def __init__(
        self,
        build: Callable[[Collection[Example], Collection[Example]], Result],
        run: Repair[Example, Result],
        settings: Settings,
    ) -> None:
        self._build, self._oracle, self._settings = build, run.oracle, settings
        self._trials = run.trials
        self._text = sorted(run.sample, key=run.oracle.kind.order)
        self._naming: list[Example] = []
        self._filters = set(run.sample)

    def hypothesis(self) -> Result:
        while True:
            grammar = self._build(self._naming, self._filters)
            self._language = self._trials.language(grammar)
            if all(had := self._language.accepts(self._text)):
                return grammar
            self._naming = self._text[: had.index(False) + 1]

    def include(self, example: Example, /) -> None:
        self._text.append(example)
        self._filters.add(example)

    def exclude(self, example: Example, /) -> None:
        """Add filters: the grammar's smallest unused examples that the oracle accepts."""
        kind, settings = self._oracle.kind, self._settings
        largest = max(map(kind.size, [example, *self._text]))
        up_to = max(largest + _MARGIN, settings[UP_TO] or 0)
        own = self._language.examples(up_to, progress=settings.progress)
        for _, alike in groupby(own, kind.size):
            others = [each for each in alike if each not in self._filters]
            if fresh := list(compress(others, self._oracle.accepts(others))):
                return self._filters.update(fresh)
        cause = f"no {kind.noun} this small rules out the non-{kind.noun} {kind.show(example)}"
        raise LimitError(cause, up_to, "up_to")
