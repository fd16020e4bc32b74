"""From a command line to the one command that it names, and from errors to one line each."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from distlearn import DistlearnError
from distlearn.text.writing import writing
from distlearn_cli import checks, commands
from distlearn_cli.arguments.groups import command_group
from distlearn_cli.output.terminal import note
from distlearn_cli.session import message_of

REFUSED = 2


def execute(arguments: Sequence[str]) -> int:
    """The command's exit code, or `REFUSED` after an error that the user can mend."""
    try:
        return _invoke(arguments)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        path = context.command_path if context else "distlearn"
        message = f"{' '.join(error.format_message().split()).rstrip('.')} (see {path} --help)"
    except DistlearnError as error:
        message = message_of(error)
    except MemoryError:
        message = "memory ran out; try a smaller input or bound"
    except SystemExit as error:
        message = f"your Python code called exit({error.code!r})"
    note(f"error: {message}")
    return REFUSED


def _invoke(arguments: Sequence[str]) -> int:
    # `check` is a group of its own, and needs none of the other commands.
    names = () if "check" in arguments[:1] else commands.COMMANDS
    application = command_group(commands.__doc__, names, arguments, _load)
    application.callback()(_options)
    if "check" in arguments[:2] and arguments[0] not in commands.COMMANDS:
        from distlearn_cli.checks.group import check_group  # only checks need the proofs

        application.add_typer(check_group(arguments[1:]), name="check")
    else:
        application.add_typer(typer.Typer(help=checks.__doc__), name="check")  # for the help
    root = typer.main.get_command(application)
    # Typer's own main loop exits with 1 on a closed pipe, which would read as refuted.
    try:
        with writing("standard output"):
            context = root.make_context("distlearn", list(arguments) or ["--help"])
        with context:
            return int(root.invoke(context) or 0)
    except typer.Exit as stop:
        return stop.exit_code if arguments else REFUSED


def _load(name: str) -> tuple[Callable[..., object], str | None]:
    command = import_module(f"{commands.__name__}.{name.replace('-', '_')}").command
    return command, command.__doc__


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("distlearn", version("distlearn"), file=sys.stdout, flush=True)
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass
