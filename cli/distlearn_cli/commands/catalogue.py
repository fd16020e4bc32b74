"""`distlearn catalogue`."""

import json
from collections.abc import Iterator
from typing import Annotated

from typer import Argument

from distlearn import Family, LanguageClass
from distlearn.catalogue import DISTRIBUTIONS, TARGETS, Target, find_target
from distlearn_cli.session import Session


def command(
    session: Session,
    names: Annotated[
        list[str] | None, Argument(help="Show these, with their grammars and classes.")
    ] = None,
) -> None:
    """List the named languages and distributions, each of which is a language as catalogue:NAME.

    \b
    Example:
      distlearn catalogue
      distlearn catalogue anbn
      distlearn sample catalogue:marked-palindromes | distlearn learn -
    """
    targets = [find_target(name) for name in names or (*TARGETS, *DISTRIBUTIONS)]
    width = max(len(target.name) for target in targets)
    summaries = (f"{target.name:{width}}  {target.description}" for target in targets)
    details = (line for target in targets for line in _lines(target))
    session.report_list("targets", map(_data, targets), details if names else summaries)


def _lines(target: Target) -> Iterator[str]:
    yield f"{target.name}: {target.description}"
    yield from (f"  {line}" for line in target.language.to_text().splitlines())
    yield from (f"  in: {each}" for each in target.inside)
    for each in target.outside:
        is_many = isinstance(each, Family) and each.parameters
        yield f"  not in: {each}" + (" (whatever the parameters)" if is_many else "")


def _data(target: Target) -> dict[str, object]:
    return {
        "name": target.name,
        "description": target.description,
        "grammar": json.loads(target.language.to_json()),
        "inside": list(map(_class_data, target.inside)),
        "outside": list(map(_class_data, target.outside)),
    }


def _class_data(each: LanguageClass | Family) -> dict[str, object]:
    if isinstance(each, Family):
        return {"family": each}
    return {"family": each.family, **each.arguments}
