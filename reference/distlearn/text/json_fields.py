"""Checks on the fields that JSON documents have in common."""

import re
from collections.abc import Mapping

from distlearn.errors import InputError
from distlearn.text.json_data import Json
from distlearn.words.word import Word


def check_version(data: Mapping[str, Json], latest: int, kind: str) -> None:
    """The version may be missing, but not newer than `latest`."""
    version = data.get("version", latest)
    if type(version) is not int or version < 1:
        raise InputError(f'the {kind}\'s "version" must be a positive whole number')
    if version > latest:
        raise InputError(
            f"the {kind} is in format version {version}, newer than the version {latest} "
            "that this release reads; upgrade distlearn"
        )


def is_name(value: Json) -> bool:
    """Whether it is a non-empty string without half a surrogate pair, which JSON can escape."""
    if not (isinstance(value, str) and value):
        return False
    return value.isascii() or not re.search("[\ud800-\udfff]", value)


def read_word(value: Json, place: str) -> Word:
    """A list of tokens. An error names it as `place`."""
    if not (isinstance(value, list) and all(map(is_name, value))):
        raise InputError(f"{place} must be a list of non-empty strings of valid Unicode")
    return tuple(value)


def read_entries(data: Mapping[str, Json], kind: str) -> tuple[list[dict[str, Json]], bool]:
    """The objects under "rules", and the flag "empty_word", which may be missing."""
    entries, has_empty_word = data.get("rules"), data.get("empty_word", False)
    if not isinstance(has_empty_word, bool):
        raise InputError('"empty_word" must be true or false')
    if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
        raise InputError(f'a JSON {kind} needs "rules", a list of objects')
    return entries, has_empty_word
