"""The limit that every learner of automata has."""

from distlearn.errors import LimitError
from distlearn.options import Option
from distlearn.settings import Settings

MAX_STATES = Option(
    "max_states", 500_000, "The most states, before the automaton is minimised.", is_private=True
)


def check_states(count: int, settings: Settings) -> None:
    """Refuse an automaton that has too many states."""
    if count > (most := settings[MAX_STATES]):
        raise LimitError("the automaton has too many states", most, MAX_STATES.name)
