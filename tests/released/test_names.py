"""Each name that the released manual shows can still be imported from where it was."""

from pathlib import Path
from pkgutil import resolve_name

NAMES = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").partition("\n")[2]


def missing(listing):
    module = None
    for word in listing.split():
        if word.endswith(":"):
            module = word.removesuffix(":")
            continue
        try:
            resolve_name(f"{module}.{word}")
        except (ImportError, AttributeError):
            yield f"{module}.{word}"


def test_no_released_name_is_gone():
    assert list(missing(NAMES)) == []


def test_a_name_that_is_gone_is_caught():
    listing = "distlearn: learn unlearn distlearn.nowhere: learn"
    assert list(missing(listing)) == ["distlearn.unlearn", "distlearn.nowhere.learn"]
