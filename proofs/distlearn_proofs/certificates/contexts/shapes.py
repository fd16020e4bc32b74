"""The JSON of the proofs about contexts. It is imported only to read one.

A field of type `object` holds another proof, which reads its own JSON.
"""

from typing import Literal

from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Word


class _Step(Shape, tag_field="step", tag=str.lower):
    part: int


class Leaf(_Step):
    proof: object


class Unfolding(_Step):
    place: int


class Restriction(_Step):
    automaton: object
    keep: bool


class Weighing(_Step):
    lighter: int
    weights: dict[Name, int]


class Covering(Shape):
    steps: list[Leaf | Unfolding | Restriction | Weighing]


class Implication(Shape):
    words: tuple[Word, ...]
    late: bool


class Congruence(Shape):
    words: dict[Name, Word]
    pairs: tuple[tuple[Word, Word], ...]
    by: Literal["automaton", "nts", "reduction", "inclusions"]
    proof: object = None
    proofs: tuple[object, ...] = ()


class Cut(Shape):
    left: object
    right: object
    proof: object


class Determinism(Shape):
    cuts: list[Cut]
    siblings: object
    labels: tuple[str, ...] = ()


class ContextSet(Shape):
    contexts: list[tuple[Word, Word]]
    accepting: list[object]


class Kernel(Shape):
    covers: object
    inside: list[object]


class Descriptions(Shape):
    contexts: dict[Name, object]
    kernels: dict[Name, object]
    classes: object


class Stray(Shape):
    nonterminal: Name
    string: Word
    proof: dict[str, object]
