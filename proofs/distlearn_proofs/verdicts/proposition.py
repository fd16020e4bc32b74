"""The claim that a verdict is about: a check, its operands and its options."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from distlearn import LetterCounts, WordList
from distlearn.languages.of_examples import OfWords
from distlearn.languages.printed import Printed
from distlearn.text.json_data import Json

PRINTED_TYPES = {
    "Grammar": "grammar",
    "Automaton": "automaton",
    "ProbabilisticGrammar": "pcfg",
    "ProbabilisticAutomaton": "pdfa",
    "ConjunctiveGrammar": "conjunctive-grammar",
    "ContextualFeatureGrammar": "feature-grammar",
    "MultipleGrammar": "mcfg",
    "RewritingSystem": "rewriting-system",
    "TreeGrammar": "tree-grammar",
    "PlaneGrammar": "plane-grammar",
}
"""The classes of `distlearn` that have a JSON format, and the type that a claim gives each."""
WORD_LIST, LETTER_COUNTS, PYTHON = "word-list", "letter-counts", "python"


@dataclass(frozen=True)
class Proposition:
    """Languages are kept as they are until the verdict is saved. All else is JSON already."""

    check: str
    operands: Mapping[str, "Json | Printed | WordList | LetterCounts"]
    options: Mapping[str, Json]

    def to_data(self) -> dict[str, object]:
        """The claim, and the release that saved it."""
        return {
            "check": self.check,
            "operands": {name: _data(value) for name, value in self.operands.items()},
            "options": dict(self.options),
            "distlearn": _release(),
        }


def held(language: object) -> "Json | Printed | WordList | LetterCounts":
    """The language, if a file can hold it. Of any other, only the name of its class is kept."""
    if isinstance(language, OfWords):
        language = language.language
    # A subclass from another package may have other members than its rules say.
    is_ours = type(language).__module__.partition(".")[0] == "distlearn"
    if is_ours and isinstance(language, Printed | WordList | LetterCounts):
        return language
    return python_object(type(language).__name__)


def python_object(name: str) -> Json:
    """What stands for code, which no file holds."""
    return {"type": PYTHON, "value": name}


def _data(operand: "Json | Printed | WordList | LetterCounts") -> Json:
    if isinstance(operand, Printed):
        named = PRINTED_TYPES[type(operand).__name__]
        return {"type": named, "value": json.loads(operand.to_json())}
    if isinstance(operand, WordList):
        return {"type": WORD_LIST, "value": {"words": list(map(list, operand.words()))}}
    if isinstance(operand, LetterCounts):
        conditions: list[Json] = [
            {
                "coefficients": dict(each.coefficients),
                "relation": each.relation.value,
                "constant": each.constant,
            }
            for each in operand.conditions
        ]
        value: Json = {"alphabet": list(operand.alphabet), "conditions": conditions}
        return {"type": LETTER_COUNTS, "value": value}
    return operand


@cache
def _release() -> str | None:
    from importlib.metadata import PackageNotFoundError, version  # slow to load

    try:
        return version("distlearn")
    except PackageNotFoundError:
        return None
