"""Vector files. Every later release reads each version that an earlier one wrote."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import cast

from distlearn import LEARNERS, InputError
from distlearn.context_free import json_format as grammar_json
from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.rewriting import json_format as rewriting_json
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import check_version, is_name
from distlearn_properties.presentations import kind_name, read_language
from distlearn_properties.vectors.vector import (
    CONTEXT_FREE,
    FORMAT,
    REWRITING,
    VERSION,
    Binding,
    Vector,
)

_MOST_DRAWS = 10_000_000


def write_vectors(vectors: Iterable[Vector[Example]]) -> str:
    """One JSON document in ASCII, with a vector on each line so that a diff names the vector."""
    lines = ",\n".join(json.dumps(_data(vector), separators=(",", ":")) for vector in vectors)
    return f'{{"format":"{FORMAT}","version":{VERSION},"vectors":[\n{lines}\n]}}\n'


def _data(vector: Vector[Example]) -> dict[str, Json]:
    """A vector of words has no key "examples"."""
    data, kind = dict(vars(vector)), vector.examples
    counts = Counter(vector.sample)
    data["sample"] = list(map(kind.to_data, counts))
    if len(counts) < len(vector.sample):
        data["counts"] = list(counts.values())
    for key in ("accepted", "rejected"):
        data[key] = list(map(kind.language_kind.to_data, data[key]))
    del data["examples"]
    return data if kind == WORDS else {**data, "examples": kind_name(kind)}


def read_vectors(text: str) -> tuple[Vector[Example], ...]:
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
    return cast(tuple[Vector[Example], ...], tuple(vectors))


def _vector(entry: Json) -> Vector[Hashable]:
    if not isinstance(entry, dict):
        raise InputError("a vector is an object")
    if missing := [
        name for name in Vector.__dataclass_fields__ if name not in (*entry, "examples")
    ]:
        raise InputError(f'"{missing[0]}" is missing')
    kind = _kind(entry.get("examples", kind_name(WORDS)))
    parameters, bound, classes = entry["parameters"], entry["complete_up_to"], entry["classes"]
    if not (isinstance(parameters, dict) and all(map(_is_natural, parameters.values()))):
        raise InputError('"parameters" must be an object of whole numbers and booleans')
    if isinstance(bound, bool) or not _is_natural(bound):
        raise InputError('"complete_up_to" must be a whole number')
    binding = _list(entry["binding"], "binding")
    if not (binding and all(each in list(Binding) for each in binding)):
        raise InputError(f'"binding" must list one or more of {", ".join(Binding)}')
    if classes is not None:
        classes = tuple(_examples(WORDS, each, "classes") for each in _list(classes, "classes"))
    if entry["oracle"] is not None:
        read_language(entry["oracle"])
    if entry["formalism"] == CONTEXT_FREE:
        grammar_json.from_data(entry["grammar"])
    elif entry["formalism"] == REWRITING:
        rewriting_json.from_data(entry["grammar"])
    return Vector(
        name=_text(entry, "name"),
        source=_text(entry, "source"),
        learner=_text(entry, "learner"),
        parameters=parameters,
        sample=_repeated(_examples(kind, entry["sample"], "sample"), entry.get("counts")),
        oracle=entry["oracle"],
        binding=tuple(Binding(str(each)) for each in binding),
        classes=classes,
        formalism=_text(entry, "formalism"),
        grammar=entry["grammar"],
        complete_up_to=bound,
        accepted=_examples(kind.language_kind, entry["accepted"], "accepted"),
        rejected=_examples(kind.language_kind, entry["rejected"], "rejected"),
        examples=kind,
    )


def _repeated(sample: tuple[Hashable, ...], counts: Json) -> tuple[Hashable, ...]:
    if counts is None:
        return sample
    numbers = [each for each in _list(counts, "counts") if type(each) is int and each > 0]
    if (
        not len(sample) == len(numbers) == len(_list(counts, "counts"))
        or sum(numbers) > _MOST_DRAWS
    ):
        cause = f"a number above 0 for each word of the sample, at most {_MOST_DRAWS:,} in all"
        raise InputError(f'"counts" must have {cause}')
    return tuple(each for each, count in zip(sample, numbers, strict=True) for _ in range(count))


def _kind(name: Json) -> Kind[Hashable]:
    for learner in LEARNERS.values():
        if kind_name(learner.kind) == name:
            return learner.kind
    raise InputError(f'no learner of this release takes the "examples" {name!r:.40}')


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


def _examples(kind: Kind[Example], value: Json, key: str) -> tuple[Example, ...]:
    values = _list(value, key)
    try:
        return tuple(map(kind.from_data, values))
    except InputError as error:
        raise InputError(f'in "{key}": {error.cause}') from None
