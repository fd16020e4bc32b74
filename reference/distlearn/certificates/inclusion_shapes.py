"""The JSON of a proof of inclusion. It is imported only to read one."""

from typing import Literal

from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Symbol


class Kind(Shape):
    kind: Literal["images"]


class Image(Shape):
    nonterminal: Name
    forms: list[list[Symbol]]


class Derivation(Shape):
    source: list[Symbol]
    steps: tuple[tuple[int, int], ...]
    """Each is a position in the form, and the index of a rule."""


class Images(Shape):
    images: list[Image]
    derivations: list[Derivation]
