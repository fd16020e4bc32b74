"""Vector files. Every later release reads each version that an earlier one wrote."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, cast

from distlearn import LEARNERS, InputError
from distlearn.context_free import json_format as grammar_json
from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.rewriting import json_format as rewriting_json
from distlearn.text.json_data import Json, load
from distlearn_properties.presentations import kind_name, read_language
from distlearn_properties.vectors.vector import CONTEXT_FREE, FORMAT, REWRITING, VERSION, Vector

if TYPE_CHECKING:
    from distlearn_properties.vectors.shapes import Entry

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
    from distlearn_properties.vectors.shapes import VectorFile

    data = load(text)
    if not (isinstance(data, dict) and data.get("format") == FORMAT and "version" in data):
        raise InputError(f'a vector file is an object with "format": "{FORMAT}" and a "version"')
    vectors = []
    for index, entry in enumerate(VectorFile.decode(data, "vector file", VERSION).vectors):
        try:
            vectors.append(_vector(entry))
        except InputError as error:
            raise InputError(f"vectors[{index}]: {error.cause}") from None
    return cast(tuple[Vector[Example], ...], tuple(vectors))


def _vector(entry: "Entry") -> Vector[Hashable]:
    kind, oracle = _kind(entry.examples), cast(Json, entry.oracle)
    if oracle is not None:
        read_language(oracle)
    if entry.formalism == CONTEXT_FREE:
        grammar_json.from_data(entry.grammar)
    elif entry.formalism == REWRITING:
        rewriting_json.from_data(entry.grammar)
    fields = {name: getattr(entry, name) for name in Vector.__dataclass_fields__}
    fields["examples"] = kind
    fields["sample"] = _repeated(_examples(kind, entry.sample, "sample"), entry.counts)
    for key in ("accepted", "rejected"):
        fields[key] = _examples(kind.language_kind, fields[key], key)
    return Vector(**fields)


def _repeated(sample: tuple[Hashable, ...], counts: list[int] | None) -> tuple[Hashable, ...]:
    if counts is None:
        return sample
    if len(counts) != len(sample) or sum(counts) > _MOST_DRAWS:
        cause = f"a number for each word of the sample, at most {_MOST_DRAWS:,} in all"
        raise InputError(f'"counts" must have {cause}')
    return tuple(each for each, count in zip(sample, counts, strict=True) for _ in range(count))


def _kind(name: str) -> Kind[Hashable]:
    for learner in LEARNERS.values():
        if kind_name(learner.kind) == name:
            return learner.kind
    raise InputError(f'no learner of this release takes the "examples" {name!r:.40}')


def _examples(kind: Kind[Example], values: list[object], key: str) -> tuple[Example, ...]:
    try:
        return tuple(map(kind.from_data, cast(list[Json], values)))
    except InputError as error:
        raise InputError(f'in "{key}": {error.cause}') from None
