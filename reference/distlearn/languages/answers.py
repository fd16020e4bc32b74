"""Reading a user's function's result as yes or no."""

from collections.abc import Awaitable, Iterator


def is_a_false_yes(answer: object) -> bool:
    """The text "false", and a call that has yet to run, would both pass for a yes."""
    if answer is True or answer is False:
        return False
    return isinstance(answer, str | bytes | Awaitable | Iterator) and bool(answer)
