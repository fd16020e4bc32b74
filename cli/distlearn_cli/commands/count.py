"""`distlearn count`."""

from typing import Annotated

from typer import Option

from distlearn_cli.arguments.flags import seconds
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_cli.output.terminal import digits
from distlearn_cli.session import Session
from distlearn_proofs import derivation_counts, generating_function, word_counts
from distlearn_proofs.checks.numeric.generating_function import TIMEOUT


def command(
    grammar: LanguageName,
    up_to: UpTo,
    languages: Languages,
    session: Session,
    with_function: Annotated[
        bool, Option("--generating-function", help="Add the series that counts derivations.")
    ] = False,
    timeout: Annotated[float, seconds("How long to look for its closed form.")] = TIMEOUT,
) -> None:
    """Count words and derivations by length.

    More derivations than words show that the grammar is ambiguous.

    \b
    Example:
      distlearn count grammar.cfg --up-to 9 --generating-function
    """
    rules = languages.read_grammar(grammar, "counting derivations")
    function = generating_function(rules, timeout=timeout) if with_function else None
    trees = derivation_counts(rules, up_to, progress=session.progress)
    words = word_counts(rules, up_to, progress=session.progress)
    rows = [
        (length, None if listed is None else digits(listed), digits(derived))
        for length, (listed, derived) in enumerate(zip(words, trees, strict=True))
    ]
    ambiguous = next((n for n, listed, derived in rows if listed not in (None, derived)), None)
    if ambiguous is not None:
        session.note(f"the grammar is ambiguous: length {ambiguous} has more trees than words")
    if None in words:
        session.note(f"from length {words.index(None)} on, there are too many words to list")
    columns = ("length", "words", "derivations")
    if session.as_json:
        counts = [dict(zip(columns, row, strict=True)) for row in rows]
        session.print_json(
            {"counts": counts, "generating_function": function and function.to_data()}
        )
        return
    session.print_lines(["\t".join(columns)])
    session.print_lines(f"{n}\t{listed or '?'}\t{derived}" for n, listed, derived in rows)
    if function:
        session.print_lines([str(function)])
