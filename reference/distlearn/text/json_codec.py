"""JSON values checked against a declared shape, with errors in a user's words.

msgspec does the checking. Import this module only where JSON is read, so that other runs do not
load it. The standard library still parses and writes the text: it gives the line of a syntax
error, and its spacing and escapes are those of every released file.
"""

import re
from typing import Annotated, Self, TypeAlias

from msgspec import Meta, Struct, ValidationError, convert, json

from distlearn.errors import InputError
from distlearn.text.json_data import VERSION, check_version

Name: TypeAlias = Annotated[str, Meta(min_length=1)]
"""A token, or the name of a nonterminal."""

_TYPES = {
    "object": "an object",
    "array": "a list",
    "str": "a string",
    "int": "a whole number",
    "float": "a number with a decimal point",
    "bool": "true or false",
}
_WORDINGS = {
    r"Object missing required field `(\w+)`": r'needs "\1"',
    r"Expected `str` of length >= 1": "must be a non-empty string",
    r"Expected `array` of length >= 1": "must not be empty",
    r"Expected `array` of length (\d+), got (\d+)": r"must have \1 entries, not \2",
    r"Expected (`.*`) >= (\d+)": r"must be \1, \2 or more",
    r"Expected (`.*`), got (`.*`)": r"must be \1, not \2",
    r"Invalid enum value (.{1,40}).*": r"cannot be \1",
}
"""msgspec's messages, and ours for each. A shape's own `ValueError` is already in our words."""


class Shape(Struct, gc=False):  # JSON has no cycles for the garbage collector to find
    """A JSON object, whose keys are declared as fields. Other keys are ignored.

    >>> class Sample(Shape):
    ...     words: list[list[Name]]
    >>> Sample.decode({"words": [["a"], [7]]}, "sample")
    Traceback (most recent call last):
    distlearn.errors.InputError: the sample's words[1][0] must be a string, not a whole number
    """

    @classmethod
    def decode(cls, data: object, noun: str, version: int = VERSION) -> Self:
        """Check a whole document. Its "version" may be missing, but not newer than `version`."""
        if isinstance(data, dict):
            check_version(data, version, noun)
        try:
            found = convert(data, cls)
            # JSON can escape half of a surrogate pair, which no file can hold. Encoding finds it.
            json.encode(found)
        except ValidationError as error:
            fault, _, path = str(error).partition(" - at `$.")
            place = f"the {noun}'s {path.rstrip('`')}" if path else f"a JSON {noun}"
            raise InputError(f"{place} {_reworded(fault)}") from None
        except UnicodeEncodeError as error:
            raise InputError(f"the {noun}'s {error.object!r:.40} is not valid Unicode") from None
        return found


def _reworded(fault: str) -> str:
    for theirs, ours in _WORDINGS.items():
        if match := re.fullmatch(theirs, fault):
            return re.sub("`(.*?)`", _types_in_words, match.expand(ours))
    return fault


def _types_in_words(union: re.Match[str]) -> str:
    return " or ".join(_TYPES.get(name, name) for name in union[1].split(" | "))
