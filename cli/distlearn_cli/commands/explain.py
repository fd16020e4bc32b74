"""`distlearn explain`."""

from itertools import chain
from pathlib import PurePath
from typing import Annotated

from typer import Argument, Option

from distlearn import InputError, Tokens
from distlearn.learners.registry import find_word_learner
from distlearn.words.tokens import splitter
from distlearn_cli.arguments.files import Files
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.arguments.teachers import OracleChoice
from distlearn_cli.commands.learn import UNFINISHED
from distlearn_cli.output.files import STANDARD
from distlearn_cli.session import Session


def command(
    sample: Annotated[
        str, Argument(help="A file with one word on each line, or -, or a folder of files.")
    ],
    choice: LearnerChoice,
    oracle_choice: OracleChoice,
    files: Files,
    session: Session,
    why: Annotated[
        list[str] | None,
        Option(metavar="WORD", help="Give the substitutions that lead to WORD. May be repeated."),
    ] = None,
) -> int:
    """Show how a sample is learned, as one HTML page that needs no network.

    With --why and no -o, print only the chain of substitutions that leads to the word.

    \b
    Example:
      distlearn explain sample.txt -o report.html
      distlearn explain sample.txt --why bacab
      distlearn explain seeds/ --learner black-box --oracle-program "./parser {}" -o report.html
    """
    from distlearn_cli.report.reasons import reasons_for  # slow to load, and --help needs none

    learner, options = find_word_learner(choice.entry), choice.options()
    if why and learner.needs.asks_queries:
        cause = f"the {learner.name} learner asks queries, so no chain of substitutions says why"
        raise InputError(f"{cause}; use `parse --trees`")
    if not (why or session.as_json) and session.result.stream.isatty():
        raise InputError("a page is for a browser; name its file, as in -o report.html")
    exact = Tokens.EXACT if learner.reads_characters else None
    file = files.sample_file(sample, default_tokens=exact)
    options |= oracle_choice.options(choice.entry.kind, file.is_spaced)
    if not file.words:
        raise InputError("the sample has no positive words", source=sample)
    # If the sample was split as text with punctuation, or exactly, split the word in the same way.
    tokens = file.tokens if file.tokens in (Tokens.TEXT, Tokens.EXACT) else files.tokens
    asked = list(map(splitter(set(chain.from_iterable(file.words)), tokens), why or ()))
    reasons = reasons_for(file.words, asked, choice.entry, options) if asked else []
    lines = [line for reason in reasons for line in reason.lines()]
    if why and session.output == STANDARD:
        session.report({"why": [reason.to_data() for reason in reasons]}, lines)
        return 0
    from distlearn_cli.report.findings import findings_of

    findings = findings_of(file.words, reasons, learner, options)
    if session.as_json:
        session.print_json(findings.to_data())
    else:
        from distlearn_cli.report.page import page

        title = "standard input" if sample == STANDARD else PurePath(sample).name
        session.write(page(findings, title))
    session.note(*lines)
    if findings.unfinished is None:
        return 0
    session.note(f"unfinished: {findings.unfinished}")
    return UNFINISHED
