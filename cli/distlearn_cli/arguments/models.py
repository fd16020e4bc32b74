"""A language that has probabilities."""

from typing import Annotated, TypeAlias

from typer import Argument

from distlearn import InputError, ProbabilisticAutomaton, ProbabilisticGrammar
from distlearn_cli.arguments.languages import Languages

ModelName: TypeAlias = Annotated[
    str, Argument(help="A probabilistic grammar or automaton: a file, or catalogue:NAME.")
]


def read_model(languages: Languages, name: str) -> ProbabilisticGrammar | ProbabilisticAutomaton:
    """The probabilistic grammar or automaton of that name."""
    model = languages.read_any(name)
    if not isinstance(model, ProbabilisticGrammar | ProbabilisticAutomaton):
        mend = "end each rule or arc in one, as in S -> 'a' S [0.4] | 'b' [0.6]"
        raise InputError(f"this needs probabilities; {mend}", source=name)
    return model
