"""From the JSON of a claim to its values. No code that a file names is ever loaded."""

import json
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import cast

from distlearn import InputError, LetterCounts, Progress, WordList, any_language
from distlearn.languages.conditions import Condition, Relation
from distlearn.languages.printed import Printed
from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_data import Json
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.statements import STATEMENTS
from distlearn_proofs.verdicts.proposition import LETTER_COUNTS, PRINTED_TYPES, PYTHON, WORD_LIST


class NotInTheFileError(InputError):
    """The claim is about Python code, which a file can name and cannot hold."""


class _Claim(Shape):
    check: Name
    operands: dict[str, object]
    options: dict[str, object]


class _Language(Shape):
    type: Name
    value: object


class _Words(Shape):
    words: list[tuple[Name, ...]]


class _Condition(Shape):
    coefficients: dict[Name, int]
    relation: Relation
    constant: int


class _Counts(Shape):
    alphabet: tuple[Name, ...]
    conditions: list[_Condition]


def read_claim(data: object, bound: int | None, progress: Progress) -> Obligation:
    """A claim has exactly the operands of its check, and none but its options."""
    saved = _Claim.decode(data, "claim")
    if (statement := STATEMENTS.get(saved.check)) is None:
        raise InputError(f"this release has no check named {saved.check!r:.60}")
    if saved.operands.keys() != set(statement.operands):
        raise InputError(f"the claim's operands must be {', '.join(statement.operands)}")
    if unknown := saved.options.keys() - statement.defaults.keys():
        raise InputError(f"the check {saved.check} has no option {min(unknown)!r:.60}")
    operands = {name: _operand(name, saved.operands[name]) for name in statement.operands}
    if saved.check != "smallest" and None in operands.values():
        raise InputError("an operand of the claim is null")
    options = {**statement.defaults, **saved.options}
    if options.get("learner") is not None:
        _require_built_in(options["learner"])
    for name, default in statement.defaults.items():
        if default is not None and type(options[name]) is not type(default):
            raise InputError(f"the claim's {name} must be like {json.dumps(default)}")
    if options.get("sample") is not None:
        kind = any_language(operands["language"]).kind
        options["sample"] = _examples(kind.from_data, options["sample"])
    claim = Obligation(saved.check, operands, options, progress, bound=bound)
    for name in statement.numbers:
        if options[name] is not None:
            claim.number(name)
    return claim


def _operand(name: str, data: object) -> object:
    match name:
        case "u" | "v" | "alphabet":
            return _Words.decode({"words": [data]}, f"claim's {name}").words[0]
        case "mu":
            from distlearn.probabilistic.weights import as_probability

            return as_probability(str(data))
        case "sample":
            from distlearn.files.labelled_kind import LABELLED_WORDS

            return None if data is None else _examples(LABELLED_WORDS.from_data, data)
        case "lemma":
            return data
    return None if data is None else _language(name, _Language.decode(data, f"claim's {name}"))


def _language(name: str, saved: _Language) -> object:
    if saved.type == PYTHON:
        raise NotInTheFileError(f"the {name} is Python code, which no file holds")
    if saved.type == WORD_LIST:
        return WordList(_Words.decode(saved.value, "word list").words)
    if saved.type == LETTER_COUNTS:
        counts = _Counts.decode(saved.value, "language of letter counts")
        conditions = [Condition(c.coefficients, c.relation, c.constant) for c in counts.conditions]
        return LetterCounts(conditions, counts.alphabet)
    for class_name, type_name in PRINTED_TYPES.items():
        if saved.type == type_name:
            printed: type[Printed] = resolve_name(f"distlearn:{class_name}")
            return printed.from_json(json.dumps(saved.value))
    raise InputError(f"this release has no type of language named {saved.type!r:.60}")


def _examples(read: Callable[[Json], object], data: object) -> tuple[object, ...]:
    if not isinstance(data, list):
        raise InputError("the claim's sample must be a list")
    return tuple(map(read, data))


def _require_built_in(learner: object) -> None:
    learners = cast(Mapping[str, object], resolve_name("distlearn:LEARNERS"))
    if not (isinstance(learner, str) and learner in list(learners)):
        raise NotInTheFileError("the learner is not a built-in one, so no file holds it")
