"""`distlearn gate`."""

import os
from contextlib import chdir
from typing import Annotated

from typer import Argument, Option

from distlearn.text.decoding import decode
from distlearn_cli.arguments.files import Files
from distlearn_cli.gating.running import run
from distlearn_cli.gating.table import GatedCheck, parse_checks, select
from distlearn_cli.output.files import STANDARD
from distlearn_cli.session import Session
from distlearn_proofs.verdicts.status import exit_code, tally


class _Projects(Files):
    def checks(self, path: str) -> list[GatedCheck]:
        with self.reading(path) as data:
            return parse_checks(decode(data))


def command(
    session: Session,
    pyproject: Annotated[str, Argument(help="A TOML file, or its folder.")] = "pyproject.toml",
    only: Annotated[
        list[str] | None, Option(metavar="NAME", help="Run only this check. May be repeated.")
    ] = None,
) -> int:
    """Run the checks listed under [tool.distlearn].

    The exit code is 1 if a verdict is not the expected one, or else 3 if one is unknown. Paths
    are relative to the TOML file.

    \b
    Example:
      distlearn gate --only "sums are unambiguous"
    """
    path = os.path.join(pyproject, "pyproject.toml") if os.path.isdir(pyproject) else pyproject
    listed = _Projects(session=session).checks(path)
    chosen = select(listed, only or ())
    results = []
    with chdir(os.path.dirname(path) or os.curdir):
        _protect_inputs(listed, session)
        for check in chosen:
            results.append(run(check, as_json=session.as_json))
            if not session.as_json:
                session.print_lines([str(results[-1])])
                session.result.flush()
    summary = tally(statuses := [result.status for result in results])
    if session.as_json:
        session.print_json({"checks": [each.to_data() for each in results], "summary": summary})
    else:
        session.print_lines([", ".join(f"{count} {status}" for status, count in summary.items())])
    return exit_code(statuses)


def _protect_inputs(checks: list[GatedCheck], session: Session) -> None:
    """`-o` may not replace a file that a check names, as FILE, KIND:FILE or KIND:FILE:NAME."""
    for check in checks:
        for word in check.line.words:
            rest = word.partition(":")[2]
            for path in {word, rest, rest.rpartition(":")[0]} - {STANDARD}:
                session.protect(path)
