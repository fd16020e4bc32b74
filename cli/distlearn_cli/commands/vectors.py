"""`distlearn vectors`."""

import json
from typing import Annotated

from typer import BadParameter, Option

from distlearn import LEARNERS
from distlearn.learners.registry import find_learner
from distlearn.progress import counting
from distlearn_cli.session import Session
from distlearn_properties.vectors import SCHEMA, vectors_of, write_vectors


def command(
    session: Session,
    learner: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Only this one of `distlearn learners`. May be repeated."),
    ] = None,
    schema: Annotated[
        bool, Option("--schema", help="Write the JSON Schema of a vector file instead.")
    ] = False,
) -> None:
    """Write test vectors for other implementations.

    Each has a sample, its classes, a grammar, accepted and rejected words, and which of those any
    correct learner must agree with. The output is always JSON, and the same bytes everywhere.

    \b
    Example:
      distlearn vectors --learner substitutable -o vectors.json
    """
    if schema:
        if learner:
            raise BadParameter("One schema serves every learner, so --schema takes no --learner.")
        session.print_lines([json.dumps(SCHEMA, indent=2)])
        return
    wanted = {find_learner(name).name for name in learner or LEARNERS}
    vectors = (each for name in LEARNERS if name in wanted for each in vectors_of(name))
    session.result.write([write_vectors(counting(vectors, "vectors", session.progress, every=1))])
