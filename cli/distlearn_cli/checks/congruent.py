"""`distlearn check congruent`."""

from typing import Annotated

from typer import Argument

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_congruent


def command(
    language: LanguageName,
    u: Annotated[str, Argument(help="A string, split to suit the language's tokens, or ε.")],
    v: Annotated[str, Argument(help="Another.")],
    up_to: UpTo,
    checking: Checking,
    languages: Languages,
) -> int:
    """Do two strings have the same contexts?

    Looks for l and r such that just one of l U r and l V r is in the language. Both have at most
    N tokens. A regular language or an NTS grammar may be decided outright.

    \b
    Example:
      distlearn check congruent grammar.cfg c acb --up-to 9
    """
    verdict = check_congruent(languages.read(language), u, v, up_to, **checking.options())
    return checking.report(verdict)
