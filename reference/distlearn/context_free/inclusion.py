"""A certificate that one grammar's language is included in another's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Symbol
from distlearn.languages.nonterminal import Nonterminal

Form: TypeAlias = tuple[Symbol, ...]
"""A sentential form: a string of terminals and nonterminals."""


class Derivation(NamedTuple):
    """Each step is a position in the form so far, and the index of the rule to apply there."""

    source: Form
    steps: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Inclusion:
    """Maps nonterminals of `smaller` to forms of `larger` that cover all their words.

    Take a rule of `smaller`, and put an image for each nonterminal in its body. Then an image of
    its head derives the result in `larger`. A start symbol of `larger` derives each image of a
    start symbol. The inclusion follows, by induction on the trees of `smaller`.
    """

    smaller: Grammar
    larger: Grammar
    images: Mapping[Nonterminal, tuple[Form, ...]]
    derivations: tuple[Derivation, ...]
