"""`distlearn check nts`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_nts


def command(grammar: LanguageName, up_to: UpTo, checking: Checking, languages: Languages) -> int:
    """Is the grammar non-terminally separated?

    Looks for a sentential form that is no longer derived once the body of a rule in it is replaced
    by the head. Both forms have at most N symbols. Critical pairs may give a proof.

    \b
    Example:
      distlearn check nts grammar.cfg --up-to 9
    """
    rules = languages.read_grammar(grammar, "a check of NTS")
    return checking.report(check_nts(rules, up_to, **checking.options()))
