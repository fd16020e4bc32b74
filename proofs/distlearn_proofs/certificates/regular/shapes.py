"""The JSON of the certificates in this folder. It is imported only to read one."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Index, Word

_Weight: TypeAlias = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Acceptor(Shape):
    automaton: object
    depth: Index | None = None
    inclusion: object = None


class NotRegular(Shape):
    nonterminal: Name
    family: tuple[Word, Word, Word, Word, Word]
    weights: tuple[_Weight, _Weight]
    spans: list[tuple[Name, Index, Index, _Weight | None, _Weight | None]]
    depth: Index | None = None


class Balance(Shape):
    x: Word
    u: Word
    v: Word


class ToldApart(Shape):
    acceptor: object
    prefixes: tuple[Word, ...]
