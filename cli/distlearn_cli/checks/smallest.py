"""`distlearn check smallest`."""

from typing import Annotated

from typer import Argument, Option

from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import Languages
from distlearn_proofs import check_smallest


def command(
    checking: Checking,
    languages: Languages,
    language: Annotated[
        str | None,
        Argument(help="A regular language. By default, what rpni learns from the sample."),
    ] = None,
    sample: Annotated[
        str | None,
        Option(metavar="FILE", help="Labelled words. By default, rpni's characteristic sample."),
    ] = None,
) -> int:
    """Does no smaller automaton fit a labelled sample?

    Looks for an automaton that fits every label, with fewer states than the language's minimal one.

    \b
    Example:
      distlearn check smallest even.dfa
      distlearn check smallest --sample labelled.txt
    """
    target = None if language is None else languages.read(language)
    given = None if sample is None else languages.files.examples(sample, LABELLED_WORDS)
    return checking.report(check_smallest(target, given, **checking.options()))
