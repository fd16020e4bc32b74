"""The JSON that `sample` and `words` write, read back. It carries any token."""

import re

from distlearn import InputError, Kind, Tokens
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.files.samples import SampleFile
from distlearn.languages.kind import Example
from distlearn.languages.word_kind import WORDS
from distlearn.text.json_data import load
from distlearn.words.labelled import contradiction
from distlearn_cli.session import FORMAT_VERSION

# The opening is matched closely, since the words of a plain sample may be JSON texts themselves.
_OPENING = re.compile(r'\s*\{\s*"version"\s*:\s*\d+\s*,\s*"(?:sample|words)"\s*:\s*\[')
_LABELLED = re.compile(rf"{_OPENING.pattern}\s*\{{")


def is_json_words(text: str) -> bool:
    """Whether the text opens as our own lists of words do."""
    return _OPENING.match(text) is not None


def parse_json_sample(text: str, needs_labels: bool = False) -> SampleFile:
    """The words under "sample" or "words", with their tokens exactly as written."""
    if needs_labels or _LABELLED.match(text):
        labelled = parse_json_examples(text, LABELLED_WORDS)
        if places := contradiction(labelled):
            first, second = (place + 1 for place in places)
            raise InputError(f"entries {first} and {second} give one word opposite labels")
        words = tuple(word for word, is_positive in labelled if is_positive)
    else:
        words, labelled = parse_json_examples(text, WORDS), ()
    is_spaced = any(len(token) > 1 for word in words for token in word)
    return SampleFile(words, Tokens.WORDS if is_spaced else Tokens.CHARS, labelled=labelled)


def parse_json_examples(text: str, kind: Kind[Example]) -> tuple[Example, ...]:
    """The list, as examples of any kind."""
    data = load(text)
    assert isinstance(data, dict)
    if data["version"] != FORMAT_VERSION:
        raise InputError(f"this release reads words in format version {FORMAT_VERSION} only")
    words = data.get("sample", data.get("words"))
    if not isinstance(words, list):
        raise InputError(f"expected a list of {kind.noun}s")
    return tuple(map(kind.from_data, words))
