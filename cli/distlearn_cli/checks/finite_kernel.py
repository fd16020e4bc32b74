"""`distlearn check finite-kernel`."""

from typing import Annotated

from typer import Option

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_proofs import check_finite_kernel


def command(
    grammar: LanguageName,
    up_to: UpTo,
    checking: Checking,
    languages: Languages,
    k: Annotated[int, Option("-k", min=1, metavar="K", help="The most strings in a set.")] = 1,
    strong: Annotated[
        bool, Option("--strong/--weak", help="Describe a nonterminal's words, or their closure.")
    ] = False,
) -> int:
    """Do a few strings describe each nonterminal?

    Looks for K strings of at most N tokens that share just the contexts that its words share.
    Each set is tried to length N or beyond. If none will do, the verdict is unknown, as longer
    strings may. A finite language is decided exactly.

    \b
    Example:
      distlearn check finite-kernel grammar.cfg --up-to 9 -k 2
    """
    rules = languages.read_grammar(grammar, "a check of describing sets")
    return checking.report(
        check_finite_kernel(rules, up_to, k=k, strong=strong, **checking.options())
    )
