"""Files of plane graphs: one JSON face list, a list of them, or one after another."""

import json
import re
from collections.abc import Iterator

from distlearn.errors import InputError
from distlearn.plane.graph import PlaneGraph
from distlearn.text.json_data import Json, check_version, load
from distlearn.text.lines import check_text

_GAP = re.compile(r"[\s\ufeff]*")


def parse_plane_graphs(text: str) -> list[PlaneGraph]:
    """The graphs in the file's order. An error gives the line, or the place in a list."""
    check_text(text)
    graphs = []
    for line, value in _values(re.sub(r"\r\n?", "\n", text)):
        if isinstance(value, dict) and value.keys() & {"sample", "words"}:
            check_version(value, 1, "sample")
            value = value.get("sample", value.get("words"))
        for number, data in enumerate(value if isinstance(value, list) else [value], start=1):
            try:
                graphs.append(PlaneGraph.from_data(data))
            except InputError as error:
                place = f"item {number} of the list: " if isinstance(value, list) else ""
                raise InputError(place + error.cause, line) from None
    return graphs


def _values(text: str) -> Iterator[tuple[int, Json]]:
    """Each JSON value, with the line on which it starts."""
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            value, end = load("\n" * (line - 1) + text[start:]), len(text)  # it words the error
        yield line, value
