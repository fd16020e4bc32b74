"""What the reader asks of a vector file. It is imported only when one is read."""

from typing import Annotated

from msgspec import Meta

from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Index, Word
from distlearn_properties.vectors.vector import Binding


class Entry(Shape):
    """The examples and the two grammars are checked by their own readers."""

    name: Name
    source: Name
    learner: Name
    parameters: dict[str, Index | bool]
    sample: list[object]
    oracle: object
    binding: Annotated[tuple[Binding, ...], Meta(min_length=1)]
    classes: tuple[tuple[Word, ...], ...] | None
    formalism: Name
    grammar: object
    complete_up_to: Index
    accepted: list[object]
    rejected: list[object]
    counts: list[Annotated[int, Meta(ge=1)]] | None = None
    examples: Name = "strings"


class VectorFile(Shape):
    vectors: list[Entry]
