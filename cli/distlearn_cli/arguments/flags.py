"""The kinds of flag that many commands have. Each goes inside `Annotated`."""

from typer import Option


def number(help: str, least: int = 0) -> object:
    """A flag that takes a whole number."""
    return Option(min=least, metavar="N", help=help)


def limit(what: str, default: int) -> object:
    """The flag that lifts a limit."""
    help = f"The most {what}.  [default: {default:,}]"
    return Option(min=0, metavar="N", help=help, show_default=False)


def seconds(help: str) -> object:
    """A flag that takes a time."""
    return Option(metavar="SECONDS", help=help)


def filename(help: str) -> object:
    """A flag that takes a path."""
    return Option(metavar="FILE", help=help)
