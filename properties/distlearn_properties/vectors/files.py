"""Vector files. Every later release reads each version that an earlier one wrote."""

import json
from collections.abc import Iterable, Mapping

from distlearn import InputError, Word
from distlearn.files import grammar_json, rewriting_json
from distlearn.files.json_data import Json, load
from distlearn.files.json_fields import check_version, is_name
from distlearn_properties.vectors.vector import (
    CONTEXT_FREE,
    FORMAT,
    REWRITING,
    VERSION,
    Binding,
    Vector,
)


def write_vectors(vectors: Iterable[Vector]) -> str:
    """One JSON document in ASCII, with a vector on each line so that a diff names the vector."""
    lines = ",\n".join(json.dumps(vars(vector), separators=(",", ":")) for vector in vectors)
    return f'{{"format":"{FORMAT}","version":{VERSION},"vectors":[\n{lines}\n]}}\n'


def read_vectors(text: str) -> tuple[Vector, ...]:
    """The inverse of `write_vectors`. Unknown keys are ignored."""
    data = load(text)
    if not (isinstance(data, dict) and data.get("format") == FORMAT and "version" in data):
        raise InputError(f'a vector file is an object with "format": "{FORMAT}" and a "version"')
    check_version(data, VERSION, "vector file")
    vectors = []
    for index, entry in enumerate(_list(data.get("vectors"), "vectors")):
        try:
            vectors.append(_vector(entry))
        except InputError as error:
            raise InputError(f"vectors[{index}]: {error.cause}") from None
    return tuple(vectors)


def _vector(entry: Json) -> Vector:
    if not isinstance(entry, dict):
        raise InputError("a vector is an object")
    if missing := [name for name in Vector.__dataclass_fields__ if name not in entry]:
        raise InputError(f'"{missing[0]}" is missing')
    parameters, bound, classes = entry["parameters"], entry["complete_up_to"], entry["classes"]
    if not (isinstance(parameters, dict) and all(map(_is_natural, parameters.values()))):
        raise InputError('"parameters" must be an object of whole numbers and booleans')
    if isinstance(bound, bool) or not _is_natural(bound):
        raise InputError('"complete_up_to" must be a whole number')
    binding = _list(entry["binding"], "binding")
    if not (binding and all(each in list(Binding) for each in binding)):
        raise InputError(f'"binding" must list one or more of {", ".join(Binding)}')
    if classes is not None:
        classes = tuple(_words(each, "classes") for each in _list(classes, "classes"))
    if entry["oracle"] is not None:
        grammar_json.from_data(entry["oracle"])
    if entry["formalism"] == CONTEXT_FREE:
        grammar_json.from_data(entry["grammar"])
    elif entry["formalism"] == REWRITING:
        rewriting_json.read(json.dumps(entry["grammar"]))
    return Vector(
        name=_text(entry, "name"),
        source=_text(entry, "source"),
        learner=_text(entry, "learner"),
        parameters=parameters,
        sample=_words(entry["sample"], "sample"),
        oracle=entry["oracle"],
        binding=tuple(Binding(str(each)) for each in binding),
        classes=classes,
        formalism=_text(entry, "formalism"),
        grammar=entry["grammar"],
        complete_up_to=bound,
        accepted=_words(entry["accepted"], "accepted"),
        rejected=_words(entry["rejected"], "rejected"),
    )


def _is_natural(value: Json) -> bool:
    return isinstance(value, int) and value >= 0


def _text(entry: Mapping[str, Json], key: str) -> str:
    if not is_name(entry[key]):
        raise InputError(f'"{key}" must be a non-empty string')
    return str(entry[key])


def _list(value: Json, key: str) -> list[Json]:
    if not isinstance(value, list):
        raise InputError(f'"{key}" must be a list')
    return value


def _words(value: Json, key: str) -> tuple[Word, ...]:
    words = []
    for word in _list(value, key):
        if not (isinstance(word, list) and all(map(is_name, word))):
            raise InputError(f'a word in "{key}" must be a list of non-empty strings')
        words.append(tuple(word))
    return tuple(words)
