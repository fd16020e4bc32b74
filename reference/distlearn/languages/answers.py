"""Reading a user's function's result as yes or no."""

from collections.abc import Awaitable, Iterator


def is_a_false_yes(answer: object) -> bool:
    """Whether `bool` would wrongly read the answer as yes.

    That is so for text such as "false", and for a coroutine or generator that has not been run.
    """
    if answer is True or answer is False:
        return False
    return isinstance(answer, str | bytes | Awaitable | Iterator) and bool(answer)
