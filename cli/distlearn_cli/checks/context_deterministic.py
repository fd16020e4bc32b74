"""`distlearn check context-deterministic`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_context_deterministic


def command(grammar: LanguageName, up_to: UpTo, checking: Checking, languages: Languages) -> int:
    """Does every context of a nonterminal describe it?

    Looks for a derived form l A r, and a word l w r of at most N tokens such that A does not
    derive w.

    \b
    Example:
      distlearn check context-deterministic grammar.cfg --up-to 9
    """
    rules = languages.read_grammar(grammar, "a check of context-determinism")
    return checking.report(check_context_deterministic(rules, up_to, **checking.options()))
