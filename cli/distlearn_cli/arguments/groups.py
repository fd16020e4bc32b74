"""Options that several commands share, declared once as the fields of a dataclass.

Typer wants one flat signature. Here a parameter or field whose type is a dataclass stands for
that class's own options, and receives the one instance of it that a command line builds.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import is_dataclass
from functools import cache
from inspect import Parameter, Signature, signature

import typer

from distlearn_cli.arguments.learner_flags import LearnerCommand


def command_group(
    help: str | None,
    names: Collection[str],
    arguments: Sequence[str],
    load: Callable[[str], tuple[Callable[..., object], str | None]],
) -> typer.Typer:
    """A group of commands, of which `load` gives each with its help.

    Only the command that the arguments begin with is loaded. If there is none, all are, to list
    them or to suggest one.
    """
    group = typer.Typer(
        help=help,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in set(arguments[:1]).intersection(names) or names:
        command, text = load(name)
        group.command(name, help=text, cls=LearnerCommand)(flatten(command))
    return group


def flatten(command: Callable[..., object]) -> Callable[..., object]:
    """The command as Typer needs it. A group that is a context manager is entered around it."""

    def flat(**values: object) -> object:
        with ExitStack() as stack:

            def call(function: Callable[..., object]) -> object:
                return function(
                    **{
                        name: group(each.annotation) if _is_group(each) else values[name]
                        for name, each in signature(function).parameters.items()
                    }
                )

            @cache
            def group(kind: type) -> object:
                built = call(kind)
                if isinstance(built, AbstractContextManager):
                    stack.enter_context(built)
                return built

            return call(command)

    parameters = {each.name: each for each in _leaves(command)}
    flat.__annotations__ = {name: each.annotation for name, each in parameters.items()}
    flat.__dict__["__signature__"] = Signature(list(parameters.values()))
    return flat


def _leaves(function: Callable[..., object]) -> Iterator[Parameter]:
    """A function's own options come before those of its groups, as help lists them."""
    for each in sorted(signature(function).parameters.values(), key=_is_group):
        if _is_group(each):
            yield from _leaves(each.annotation)
        else:
            yield each.replace(kind=Parameter.KEYWORD_ONLY)


def _is_group(parameter: Parameter) -> bool:
    return is_dataclass(parameter.annotation)
