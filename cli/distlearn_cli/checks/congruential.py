"""`distlearn check congruential`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_congruential


def command(grammar: LanguageName, up_to: UpTo, checking: Checking, languages: Languages) -> int:
    """Are the words of each nonterminal congruent?

    Looks for words u and v of one nonterminal, with l u r in the language and l v r outside it.
    Both have at most N tokens. A regular or NTS grammar may be decided outright.

    \b
    Example:
      distlearn check congruential grammar.cfg --up-to 9
    """
    rules = languages.read_grammar(grammar, "a check of congruence")
    return checking.report(check_congruential(rules, up_to, **checking.options()))
