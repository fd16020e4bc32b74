"""`distlearn check finite-context`."""

from typing import Annotated

from typer import Option

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_finite_context


def command(
    grammar: LanguageName,
    up_to: UpTo,
    checking: Checking,
    languages: Languages,
    k: Annotated[int, Option("-k", min=1, metavar="K", help="The most contexts in a set.")] = 1,
    strong: Annotated[
        bool, Option("--strong/--weak", help="Describe a nonterminal's words, or their closure.")
    ] = True,
) -> int:
    """Do a few contexts describe each nonterminal?

    Looks for K contexts of at most N tokens that together accept just the nonterminal's words.
    Each set is tried to length N or beyond. If none will do, the verdict is unknown, as longer
    contexts may. A finite language is decided exactly.

    \b
    Example:
      distlearn check finite-context grammar.cfg --up-to 9 -k 2
    """
    rules = languages.read_grammar(grammar, "a check of describing sets")
    return checking.report(
        check_finite_context(rules, up_to, k=k, strong=strong, **checking.options())
    )
