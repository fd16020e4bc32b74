"""Checks on the fields that JSON documents have in common."""

import re
from collections.abc import Mapping

from distlearn.errors import InputError
from distlearn.text.json_data import Json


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
