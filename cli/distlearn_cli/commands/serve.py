"""`distlearn serve`."""

import sys
from typing import Annotated

from typer import Option

from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.output.files import STANDARD
from distlearn_cli.session import Session
from distlearn_properties.conformance import Mode, Plan
from distlearn_properties.conformance.server import serve


def command(
    choice: LearnerChoice,
    session: Session,
    mode: Annotated[Mode, Option(help="The mode of a request that names none.")] = Plan.mode,
) -> None:
    """Answer JSON Lines requests as the reference learner, until the input ends.

    \b
    Example:
      echo '{"sample": [["c"], ["a", "c", "b"]]}' | distlearn serve --learner strong
    """
    plan = Plan(choice.learner, options=choice.given(), mode=mode)
    session.protect(STANDARD)

    def write(line: str) -> None:
        session.print_lines([line])
        session.result.flush()

    serve(plan, sys.stdin.buffer if sys.stdin else (), write)
