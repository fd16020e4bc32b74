"""`distlearn conform`."""

import json
import os
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option

from distlearn.text.decoding import naming
from distlearn.text.json_data import load
from distlearn_cli.arguments.flags import filename, number, seconds
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.output.terminal import inert
from distlearn_cli.session import Session
from distlearn_properties.conformance import Mode, Plan, check_conformance, to_junit
from distlearn_properties.conformance.protocol import read_case

_STORAGE = "HYPOTHESIS_STORAGE_DIRECTORY"


def command(
    program: Annotated[
        list[str], Argument(metavar="-- COMMAND...", help="Your learner. No shell reads it.")
    ],
    choice: LearnerChoice,
    session: Session,
    mode: Annotated[
        Mode, Option(help="Whether it builds from the whole sample, or runs the paper's loop.")
    ] = Plan.mode,
    laws_only: Annotated[
        bool, Option("--laws-only", help="Demand only what any learner of the class must do.")
    ] = False,
    up_to: Annotated[
        int, number("Compare languages up to this length or size.", least=1)
    ] = Plan.up_to,
    max_words: Annotated[
        int, number("Compare a dense language only as far as it has this many words.", least=20)
    ] = Plan.max_words,
    small: Annotated[int, number("Try every sample of up to N tokens in all.")] = Plan.small,
    examples: Annotated[int, number("How many samples to generate.")] = Plan.examples,
    seed: Annotated[int, Option(metavar="N", help="For the generated samples.")] = Plan.seed,
    timeout: Annotated[float, seconds("Answer unknown after this long.")] = Plan.timeout,
    answer_timeout: Annotated[
        float, seconds("Report a hang if one answer takes longer.")
    ] = Plan.answer_timeout,
    replay: Annotated[
        str | None, Option(metavar="JSON", help="Try only this case, as a failure prints it.")
    ] = None,
    junit: Annotated[str | None, filename("Also write JUnit XML.")] = None,
) -> int:
    """Test your own learner, in any language, against the reference.

    \b
    Example:
      distlearn conform --learner substitutable -- node learner.js
      distlearn conform --learner local -k 2 --junit report.xml -- ./learner
    """
    plan = Plan(
        choice.learner,
        options=choice.given(),
        mode=mode,
        laws_only=laws_only,
        up_to=up_to,
        max_words=max_words,
        small=small,
        examples=examples,
        seed=seed,
        timeout=timeout,
        answer_timeout=answer_timeout,
    )
    with naming("--replay"):
        only = None if replay is None else read_case(plan, load(replay))
    for word in filter(os.path.isfile, program):
        session.protect(os.path.abspath(word))
    xml = None if junit is None else session.open(junit)
    if _STORAGE not in os.environ:  # or Hypothesis leaves a cache in the user's folder
        os.environ[_STORAGE] = session.enter_context(TemporaryDirectory())
        session.callback(os.environ.pop, _STORAGE)
    report = check_conformance(program, plan, only=only, progress=session.progress)
    text = json.dumps(report.to_data()) if session.as_json else inert(str(report), keep="\n\t")
    session.print_lines([text])
    if xml is not None:
        xml.write([to_junit(report)])
    return report.verdict.exit_code
