"""`distlearn learners`."""

from collections.abc import Iterator
from dataclasses import fields
from math import isfinite
from typing import Annotated

from typer import Option

from distlearn import AnyLearner, InputError
from distlearn.learners.registry import every_learner, find_learner
from distlearn.options import AnyOption
from distlearn.settings import SHARED_OPTIONS
from distlearn_cli.output.terminal import inert
from distlearn_cli.session import Session


def command(
    session: Session,
    names: Annotated[
        list[str] | None,
        Option("--learner", metavar="NAME", help="Only this one, or python:FILE.py:NAME."),
    ] = None,
    markdown: Annotated[bool, Option("--markdown", help="Write the manual's page.")] = False,
) -> None:
    """List the learners, installed ones included, and what each one learns.

    \b
    Example:
      distlearn learners --json
    """
    if markdown and (session.as_json or names):
        raise InputError(f"choose one of --markdown and {'--learner' if names else '--json'}")
    if markdown:
        from distlearn_cli.output.learner_table import learners_page  # few runs need it

        session.write(learners_page())
        return
    learners = []
    for each in map(find_learner, names) if names else every_learner():
        if isinstance(each, InputError):
            session.note(f"left out: {each}")
        else:
            learners.append(each)
    lines = (inert(line) for learner in learners for line in _lines(learner))
    session.report_list("learners", map(_data, learners), lines)


def _data(learner: AnyLearner) -> dict[str, object]:
    """Every field of the registry's entry that is not code."""
    values = {each.name: getattr(learner, each.name) for each in fields(learner)}
    return {
        **{name: value for name, value in values.items() if not (value is None or callable(value))},
        "kind": learner.kind.noun,
        "parameters": [*learner.options, "literal"],
        "options": list(map(_option_data, (*learner.options, *SHARED_OPTIONS))),
    }


def _option_data(option: AnyOption) -> dict[str, object]:
    """An option that only Python can give has no type or default that JSON could hold."""
    data: dict[str, object] = {"name": option.name, "help": option.help}
    if option.flag_type is not None:
        data |= {"flag": option.flag, "type": option.flag_type.__name__, "default": option.default}
    if option.flag_type in (int, float):
        bounds = {"least": option.least, "most": option.most}
        data |= {key: bound for key, bound in bounds.items() if isfinite(bound)}
    others = {"choices": option.choices, "opposite_flag": option.opposite_flag}
    return data | {key: value for key, value in others.items() if value}


def _lines(learner: AnyLearner) -> Iterator[str]:
    yield f"{learner.name} ({learner.source})"
    yield f"  {learner.summary}."
    yield f"  Class: {learner.language_class}. Input: {learner.needs} ({learner.kind.noun}s)."
    if learner.options:
        yield f"  Takes {', '.join(option.flag for option in learner.options)}."
