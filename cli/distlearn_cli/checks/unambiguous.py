"""`distlearn check unambiguous`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_unambiguous


def command(grammar: LanguageName, up_to: UpTo, checking: Checking, languages: Languages) -> int:
    """Does every word have just one parse tree?

    Looks for a word of at most N tokens with two trees. A finite language is decided outright.

    \b
    Example:
      distlearn check unambiguous grammar.cfg --up-to 9
    """
    rules = languages.read_grammar(grammar, "a check of ambiguity")
    return checking.report(check_unambiguous(rules, up_to, **checking.options()))
