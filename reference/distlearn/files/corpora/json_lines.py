"""JSON Lines: on each line a list of tokens or a text, alone or in an object."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from distlearn.errors import InputError
from distlearn.files.sample_rows import GLANCE, Lines, Reader, Resemblance, Rows, filled, glance
from distlearn.text.json_data import Json, is_name, load
from distlearn.words.characters import normalise
from distlearn.words.tokens import Tokens
from distlearn.words.word import EPSILON

_KEYS = ("word", "tokens", "text", "sentence")
_OTHER_LABELS = ("label", "accepted", "answer")


def _entry(value: Json, shape: type) -> Json:
    """The line's list of tokens or its text, as `shape` asks, alone or under one of `_KEYS`."""
    for each in map(value.get, _KEYS) if isinstance(value, dict) else [value]:
        if isinstance(each, list | str) and type(each) is shape:
            return each if shape is str or {str} >= set(map(type, each)) else None
    return None


def _values(lines: Lines) -> Iterator[Json]:
    """The value of each line that is valid JSON."""
    for line in filter(None, lines):
        try:
            yield load(line)
        except InputError:
            continue


def _is_one_array(lines: Lines) -> bool:
    return len(lines) > 2 and lines[0] == "[" and lines[1][0] == "{"


def _resemblance(shape: type, lines: Lines) -> Resemblance:
    """JSON Lines have one shape. A plain sample whose words are JSON texts has several."""
    opening = glance(lines)
    keys = "|".join(_KEYS)
    start = r'\[\s*(?:"|\]$)' if shape is list else '"'
    if _is_one_array(opening) and re.search(rf'"(?:{keys})"\s*:\s*{start}', " ".join(opening)):
        return Resemblance.DOUBTFUL
    pattern = re.compile(rf'{start}|\{{.*?"(?:{keys})"\s*:\s*{start}|\{{.*\[\s*\]')
    if 2 * sum(line[0] in '[{"' and bool(pattern.match(line)) for line in opening) < len(opening):
        return Resemblance.NONE
    values = list(_values(lines[: 2 * GLANCE]))
    entries = [_entry(value, shape) for value in values]
    if not any(entries):
        return Resemblance.NONE
    are_objects = all(isinstance(value, dict) for value in values)
    if are_objects and shape is list and None not in entries:
        return Resemblance.CLEAR
    if are_objects:
        return Resemblance.DOUBTFUL if 4 * entries.count(None) <= len(entries) else Resemblance.NONE
    if shape is str and not any(re.search(r"\w \w", str(entry)) for entry in entries):
        return Resemblance.NONE  # a sample of string literals
    is_uniform = all(_entry(value, shape) is not None for value in _values(lines))
    return Resemblance.DOUBTFUL if is_uniform else Resemblance.NONE


def _rows(shape: type, lines: Lines) -> Rows:
    numbers, texts = filled(lines)
    if _is_one_array(texts):
        raise InputError("this is one JSON array; put each entry on a line, as jq -c '.[]' does")
    entries, labels = [], []
    for number, text in zip(numbers, texts, strict=True):
        try:
            value = load(text)
            entries.append(_checked(_entry(value, shape), shape))
            labels.append(_label(value))
        except InputError as error:
            raise InputError(error.cause, number) from None
        if (labels[-1] is None) != (labels[0] is None):
            raise InputError('either every line has "positive" or none has', number)
    marked = None if None in labels else list(map(bool, labels))
    if shape is str:
        texts = [normalise(text).strip() or EPSILON for (text,) in entries]
        return Rows(numbers=numbers, texts=texts, labels=marked)
    is_spaced = any(len(token) > 1 for token in chain.from_iterable(entries))
    tokens = Tokens.WORDS if is_spaced else Tokens.CHARS
    return Rows(numbers=numbers, words=entries, labels=marked, tokens=tokens)


def _checked(entry: Json, shape: type) -> tuple[str, ...]:
    if isinstance(entry, list) and "" not in entry and is_name("".join(entry) or EPSILON):
        return tuple(entry)
    if isinstance(entry, str) and is_name(entry or EPSILON):
        return (entry,)
    if shape is list:
        raise InputError('expected non-empty tokens, as in ["a", "b"] or {"word": ["a", "b"]}')
    raise InputError('expected a text, as in "a b" or {"text": "a b"}')


def _label(value: Json) -> bool | None:
    if not isinstance(value, dict):
        return None
    if "positive" in value:
        if not isinstance(label := value["positive"], bool):
            raise InputError('"positive" is true or false')
        return label
    for key in _OTHER_LABELS:
        if value.get(key) in (0, 1):
            mend = 'write "positive": true or false if it does, and remove it if not'
            raise InputError(f'"{key}" may say whether the word is in the language; {mend}')
    return None


JSONL = Reader(
    partial(_resemblance, list), partial(_rows, list), marks='"', lists_tokens=True, is_exact=True
)
JSONL_TEXT = Reader(partial(_resemblance, str), partial(_rows, str), marks='"', is_exact=True)
