"""`distlearn check substitutable`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_substitutable


def command(language: LanguageName, up_to: UpTo, checking: Checking, languages: Languages) -> int:
    """Do strings that share one context share all?

    Looks for words l u r, l v r and l' u r' in the language, with l' v r' outside it. All four
    have at most N tokens.

    \b
    Example:
      distlearn check substitutable grammar.cfg --up-to 9
    """
    verdict = check_substitutable(languages.read(language), up_to, **checking.options())
    return checking.report(verdict)
