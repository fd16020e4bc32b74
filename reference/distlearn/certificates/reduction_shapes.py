"""The JSON of a proof by a reduction system. It is imported only to read one."""

from typing import Literal

from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Index, Word


class SavedRule(Shape):
    body: Word
    head: Name


class SavedReduction(Shape):
    kind: Literal["reduction"]
    rules: list[SavedRule]
    axioms: tuple[Word, ...]
    morphism: dict[Name, Word]
    k: Index
    l: Index
    types: dict[Name, Word]
    forms: dict[Name, tuple[Word, ...]]
    inclusion: object
