"""`distlearn check substitutable`."""

from typing import Annotated

from typer import Option

from distlearn import InputError
from distlearn.languages.letter_counts import LetterCounts
from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import Scope, check_substitutable


def _width(flag: str, side: str) -> object:
    text = f"The tokens in common on the {side}.  [default: 0; 1 in a local variant]"
    return Option(flag, min=0, metavar="N", help=text)


def command(
    language: LanguageName,
    up_to: UpTo,
    checking: Checking,
    languages: Languages,
    k: Annotated[int | None, _width("-k", "left")] = None,
    l: Annotated[int | None, _width("-l", "right")] = None,
    local: Annotated[
        bool, Option("--local", help="The same k tokens before and l after are enough.")
    ] = False,
    local_context: Annotated[
        bool, Option("--local-context", help="The same first k tokens and last l are enough.")
    ] = False,
    padded: Annotated[
        bool, Option("--padded/--unpadded", help="Whether a word's ends count as a local context.")
    ] = True,
    empty: Annotated[
        bool, Option("--empty-substring", help="Count the empty string as a substring.")
    ] = False,
) -> int:
    """Do strings that share one context share all?

    Looks for words l u r, l v r and l' u r' in the language, with l' v r' outside it. All four
    have at most N tokens, but the auto engine decides regular languages and letter counts at
    every length. With -k and -l, u and v also begin and end alike.

    \b
    Example:
      distlearn check substitutable grammar.cfg --up-to 9 -k 1 -l 1
    """
    if local and local_context:
        raise InputError("choose one of --local and --local-context")
    scope = Scope.LOCAL if local else Scope.LOCAL_CONTEXT if local_context else Scope.GLOBAL
    k, l = (int(scope is not Scope.GLOBAL) if each is None else each for each in (k, l))
    target, options = languages.read(language), checking.options()
    if isinstance(target, LetterCounts):
        options["engine"] = checking.engine  # auto asks Z3 here, so --smt has a query to write
    return checking.report(
        check_substitutable(
            target, up_to, scope=scope, k=k, l=l, padded=padded, empty=empty, **options
        )
    )
