"""The library's progress callback, drawn on a terminal once the work has proved long."""

import math
import sys
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

DELAY = 0.5
_SECONDS_BETWEEN_UPDATES = 0.05


class ProgressBar:
    """A `distlearn.Progress`. Off a terminal it does nothing, and Rich is never loaded."""

    def __init__(self) -> None:
        self._delay = DELAY if sys.stderr is not None and sys.stderr.isatty() else math.inf
        self._due = monotonic() + self._delay
        self._bar: Progress | None = None

    def __call__(self, step: str, done: int, total: int | None) -> None:
        if (now := monotonic()) < self._due:
            return
        self._due = now + _SECONDS_BETWEEN_UPDATES
        if self._bar is None:
            self._bar = _new_bar()
            self._bar.start()
        tasks = self._bar.tasks
        if tasks and tasks[0].description == step:
            self._bar.update(tasks[0].id, completed=done, total=total)
        else:
            for task in tasks:
                self._bar.remove_task(task.id)
            self._bar.add_task(step, completed=done, total=total)

    def hide(self, before: str = "\n") -> None:
        """Erase the bar before text is printed. It stays hidden while a line is unfinished."""
        self._due = monotonic() + self._delay if before.endswith("\n") else math.inf
        if self._bar is not None:
            self._bar.stop()
            self._bar = None


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
