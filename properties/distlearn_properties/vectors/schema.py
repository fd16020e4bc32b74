"""The JSON Schema of a vector file. A later release may add keys within one version."""

from collections.abc import Mapping

from distlearn.text.json_data import Json
from distlearn_properties.vectors.vector import CONTEXT_FREE, FORMAT, REWRITING, VERSION, Binding


def _reference(name: str) -> dict[str, Json]:
    return {"$ref": f"#/$defs/{name}"}


def _object(**properties: Json) -> dict[str, Json]:
    return {"type": "object", "required": list(properties), "properties": properties}


def _array(items: Json, **limits: Json) -> dict[str, Json]:
    return {"type": "array", "items": items, **limits}


def _described(description: str, schema: Mapping[str, Json]) -> Json:
    return {"description": description, **schema}


def _with_grammar(formalism: str) -> Json:
    grammar = _object(grammar=_reference(formalism))
    return {"if": _object(formalism={"const": formalism}), "then": grammar}


_NAME: dict[str, Json] = {"type": "string", "minLength": 1}
_NATURAL: dict[str, Json] = {"type": "integer", "minimum": 0}
_NULL: Json = {"type": "null"}
_WORD, _WORDS = _reference("word"), _reference("words")
_EXAMPLES = _array(True, uniqueItems=True)

_VECTOR = _object(
    name=_described("Unique within a file.", _NAME),
    source=_described("Where the sample comes from, or what it tests.", _NAME),
    learner=_NAME,
    parameters={
        "type": "object",
        "properties": {"k": _NATURAL, "l": _NATURAL},
        "additionalProperties": {"type": ["integer", "boolean"], "minimum": 0},
    },
    sample=_described("The input, to be learned from as one batch.", _EXAMPLES),
    oracle=_described(
        "The grammar that answers queries. With one, the words bind the learner's last hypothesis.",
        {"anyOf": [_NULL, _reference(CONTEXT_FREE), _object(formalism=_NAME)]},
    ),
    binding=_described(
        "The fields that every correct implementation agrees with; grammar is up to isomorphism.",
        _array({"enum": [each.value for each in Binding]}, minItems=1, uniqueItems=True),
    ),
    classes=_described(
        "The components of the substitution graph that have two or more members.",
        {"anyOf": [_NULL, _array({**_WORDS, "minItems": 2})]},
    ),
    formalism=_described("The kind of grammar.", _NAME),
    grammar=_described("The reference's hypothesis.", {"type": "object"}),
    complete_up_to=_described("accepted has all the hypothesis's words to this length.", _NATURAL),
    accepted=_described("Members of the hypothesis.", _EXAMPLES),
    rejected=_described("Near misses.", _EXAMPLES),
)
_COUNTS = _described(
    "How often each word of the sample was drawn, if repeats count.",
    _array({"type": "integer", "minimum": 1}),
)
_OF_WORDS: Json = {
    "properties": {"counts": _COUNTS},
    "if": {"required": ["examples"]},
    "then": _object(examples=_described("What the sample holds, if not words.", _NAME)),
    "else": _object(sample=_WORDS, accepted=_WORDS, rejected=_WORDS),
}

SCHEMA: Mapping[str, Json] = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "distlearn test vectors",
    **_object(
        format={"const": FORMAT}, version={"const": VERSION}, vectors=_array(_reference("vector"))
    ),
    "$defs": {
        "word": _described("A list of tokens.", _array(_NAME)),
        "words": _array(_WORD, uniqueItems=True),
        "vector": {
            **_VECTOR,
            "allOf": [_OF_WORDS, *map(_with_grammar, (CONTEXT_FREE, REWRITING))],
        },
        CONTEXT_FREE: _object(
            starts=_array(_NAME),
            rules=_array(
                _object(head=_NAME, body=_array({"oneOf": [_object(t=_NAME), _object(n=_NAME)]}))
            ),
        ),
        REWRITING: _object(
            axiom={"anyOf": [_NULL, _WORD]},
            empty_word={"type": "boolean"},
            rules=_array(_object(left=_WORD, right=_WORD)),
        ),
    },
}
