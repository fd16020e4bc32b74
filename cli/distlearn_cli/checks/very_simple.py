"""`distlearn check very-simple`."""

from typing import Annotated

from typer import Option

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.flags import number
from distlearn_cli.arguments.languages import LanguageName, Languages
from distlearn_proofs import check_very_simple, check_very_simple_grammar


def command(
    grammar: LanguageName,
    checking: Checking,
    languages: Languages,
    language: Annotated[
        bool, Option("--language", help="Ask it of the language, whatever its grammar.")
    ] = False,
    up_to: Annotated[int | None, number("With --language, the most tokens in a word.")] = None,
) -> int:
    """Check the rules or, with --language, the language."""
    if not language:
        checking.options()  # --smt gets its file, which has no query
        rules = languages.read_grammar(grammar, "a check of rules, unlike --language,")
        return checking.report(check_very_simple_grammar(rules))
    return checking.report(check_very_simple(languages.read(grammar), up_to, **checking.options()))
