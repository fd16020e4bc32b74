"""`distlearn check distinguishable`."""

from typing import Annotated

from typer import Option

from distlearn import InputError, ProbabilisticAutomaton
from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import Languages
from distlearn_cli.arguments.models import ModelName, exact_timeout, read_model
from distlearn_proofs.checks.numeric.distinguishability import (
    TIMEOUT,
    check_distinguishable,
)


def command(
    model: ModelName,
    mu: Annotated[str, Option(metavar="P", help="The least difference, as 0.1 or 1/10.")],
    checking: Checking,
    languages: Languages,
) -> int:
    """Do any two states differ by mu on the probability of some suffix?

    The pdfa learner's guarantee depends on this. The answer is exact.

    \b
    Example:
      distlearn check distinguishable automaton.pdfa --mu 0.1
    """
    timeout, progress = exact_timeout(checking, TIMEOUT), checking.session.progress
    if not isinstance(automaton := read_model(languages, model), ProbabilisticAutomaton):
        raise InputError("this check needs a probabilistic automaton, not a grammar", source=model)
    return checking.report(check_distinguishable(automaton, mu, timeout=timeout, progress=progress))
