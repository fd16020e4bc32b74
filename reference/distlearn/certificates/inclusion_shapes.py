"""The JSON of a proof of inclusion, and its values. It is imported only to read one."""

from typing import Literal

from distlearn.certificates import lemmas
from distlearn.context_free import inclusion
from distlearn.languages.nonterminal import Nonterminal
from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Symbol


class Kind(Shape):
    kind: Literal["images", "lemmas"]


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

    def read_images(self) -> dict[Nonterminal, tuple[inclusion.Form, ...]]:
        return {Nonterminal(each.nonterminal): _forms(each.forms) for each in self.images}

    def read_derivations(self) -> tuple[inclusion.Derivation, ...]:
        return tuple(inclusion.Derivation(_form(d.source), d.steps) for d in self.derivations)


class Step(Shape):
    form: list[Symbol]
    start: int
    stop: int
    parts: list[list[Symbol]]
    lemma: int | None

    def read(self) -> lemmas.Step:
        return lemmas.Step(_form(self.form), self.start, self.stop, _forms(self.parts), self.lemma)


class Lemma(Shape):
    form: list[Symbol]
    bounds: list[list[Symbol]]
    focus: int | None
    rank: int
    steps: list[Step]

    def read(self) -> lemmas.Lemma:
        steps = tuple(step.read() for step in self.steps)
        return lemmas.Lemma(_form(self.form), _forms(self.bounds), self.focus, self.rank, steps)


class Lemmas(Shape):
    lemmas: list[Lemma]


def _form(symbols: list[Symbol]) -> inclusion.Form:
    return tuple(each.t or Nonterminal(each.n) for each in symbols)


def _forms(forms: list[list[Symbol]]) -> tuple[inclusion.Form, ...]:
    return tuple(map(_form, forms))
