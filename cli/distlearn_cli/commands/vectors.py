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
    names: Annotated[
        list[str] | None,
        Option(
            "--learner",
            metavar="NAME",
            help="Only this one of `distlearn learners`. May be repeated.",
        ),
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
        if names:
            raise BadParameter("One schema serves every learner, so --schema takes no --learner.")
        session.print_lines([json.dumps(SCHEMA, indent=2)])
        return
    usual = (name for name, each in LEARNERS.items() if each.has_class)
    wanted = {each.name: each for each in map(find_learner, names or usual)}
    ordered = (wanted[name] for name in dict.fromkeys([*LEARNERS, *wanted]) if name in wanted)
    vectors = (each for learner in ordered for each in vectors_of(learner))
    session.write(write_vectors(counting(vectors, "vectors", session.progress, every=1)))
