"""How large the work on an automaton may grow."""

from collections.abc import Iterable, Sized

from distlearn.errors import LimitError
from distlearn.settings import Settings
from distlearn.work import COPIED_IN_A_STEP, Budget


def check_factors(sample: Iterable[Sized], settings: Settings) -> None:
    """Refuse a sample that has too many occurrences of factors of k tokens, or too long ones."""
    size = sum(n + n * min(n, settings.k) // COPIED_IN_A_STEP for n in map(len, sample))
    Budget(settings.max_size, "the sample has too many factors").spend(size)


def check_states(count: int, settings: Settings) -> None:
    """Refuse an automaton that has too many states before it is minimised."""
    if count > settings.max_states:
        raise LimitError("the automaton has too many states", settings.max_states, "max_states")
