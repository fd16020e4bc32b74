"""The shape of each JSON file of rules. Each kind's `json_format` gives it its meaning.

A reader imports this module when it is called, so that a run which reads no JSON never loads
msgspec.
"""

from itertools import chain
from operator import itemgetter
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from distlearn.text.json_codec import Name, Shape

Word: TypeAlias = tuple[Name, ...]
State: TypeAlias = int | str
Index: TypeAlias = Annotated[int, Meta(ge=0)]
Probability: TypeAlias = object
"""A number, or a string such as "1/3". `probabilistic.weights` checks it."""


class Symbol(Shape):
    t: Name = ""
    n: Name = ""

    def __post_init__(self) -> None:
        if (not self.t) == (not self.n):
            raise ValueError('must be {"t": token} or {"n": name}')


class Rule(Shape):
    head: Name
    body: list[Symbol]


class Grammar(Shape):
    starts: list[Name]
    rules: list[Rule]


class GrammarProbabilities(Shape):
    start_probabilities: list[Probability]
    rule_probabilities: list[Probability]


class Automaton(Shape):
    start: State
    accepting: list[State]
    arcs: list[tuple[State, Name, State]]

    def __post_init__(self) -> None:
        ends = chain(map(itemgetter(0), self.arcs), map(itemgetter(2), self.arcs))
        for key, states in (("accepting", self.accepting), ("arcs", ends)):
            if set(map(type, states)) - {type(self.start)}:
                cause = f'has a state in "{key}" of another type than "start"'
                raise ValueError(f"{cause}; make all states whole numbers, or all strings")


class ProbabilisticAutomaton(Automaton):
    arc_probabilities: list[Probability]
    stop_probabilities: list[Probability]


class RewritingRule(Shape):
    left: Word
    right: Word


class RewritingSystem(Shape):
    axiom: Word | None
    rules: list[RewritingRule]
    empty_word: bool = False


class ConjunctiveRule(Shape):
    head: Name
    conjuncts: Annotated[list[list[Symbol]], Meta(min_length=1)]


class ConjunctiveGrammar(Shape):
    starts: list[Name]
    rules: list[ConjunctiveRule]


class FeatureRule(Shape):
    """Each list holds indices into "features"."""

    head: list[Index]
    token: Name = ""
    left: list[Index] | UnsetType = UNSET
    right: list[Index] | UnsetType = UNSET

    def __post_init__(self) -> None:
        if [self.left, self.right].count(UNSET) != (2 if self.token else 0):
            raise ValueError('needs either "token", or "left" and "right"')


class FeatureGrammar(Shape):
    features: list[tuple[Word, Word]]
    rules: list[FeatureRule]
    empty_word: bool = False


class PatternSymbol(Shape):
    t: Name = ""
    v: tuple[Index, Index] | UnsetType = UNSET

    def __post_init__(self) -> None:
        if (not self.t) == (not self.v):
            raise ValueError('must be {"t": token} or {"v": [child, component]}')


class MultipleRule(Shape):
    head: Name
    patterns: Annotated[list[list[PatternSymbol]], Meta(min_length=1)]
    children: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        for symbol in chain.from_iterable(self.patterns):
            if symbol.v and symbol.v[0] >= len(self.children):
                raise ValueError(f"has no child {symbol.v[0]!r:.40}; children count from 0")


class MultipleGrammar(Shape):
    starts: list[Name]
    rules: list[MultipleRule]
    formalism: Literal["mcfg"] = "mcfg"


class TreeNode(Shape):
    t: Name = ""
    n: Name = ""
    x: int | UnsetType = UNSET
    arity: int = 0

    def __post_init__(self) -> None:
        is_variable = self.x is not UNSET
        if bool(self.t) + bool(self.n) + is_variable != 1 or (is_variable and self.arity):
            raise ValueError(
                'must be {"t": label, "arity": n}, {"n": name, "arity": n} or {"x": number}'
            )


class TreeRule(Shape):
    head: Name
    body: list[TreeNode]


class TreeGrammar(Shape):
    formalism: Literal["tree-grammar"]
    starts: list[Name]
    rules: list[TreeRule]


Vertex: TypeAlias = int | float | str
Walk: TypeAlias = tuple[Vertex | tuple[Vertex, Vertex], ...]


class Face(Shape):
    face: Walk
    n: Name = ""


class PlaneRule(Shape):
    head: Name
    boundary: Walk
    body: list[Face]


class PlaneGrammar(Shape):
    starts: list[Name]
    rules: list[PlaneRule]
