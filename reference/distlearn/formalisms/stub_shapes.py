"""Trees, with rule shapes: stubs that have a hole for each nonterminal."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

from distlearn.context_free.naming import named_after
from distlearn.formalisms.formalism import Formalism
from distlearn.formalisms.shape_names import symbols
from distlearn.formalisms.shapes import CuttingShapes, Name, NamedRule
from distlearn.formalisms.stub_cuts import Bounds, tops
from distlearn.formalisms.stubs import Split, Stubs
from distlearn.languages.nonterminal import Nonterminal
from distlearn.settings import Settings
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.packed import (
    EMPTY_ENVIRONMENT,
    VARIABLE,
    Environment,
    Shape,
    Stub,
    around_marker,
    environment_around,
    glue,
    hole,
    is_hole,
    marker,
    rank_of,
    stub_between,
    with_hole,
)
from distlearn.trees.preorder import children_of
from distlearn.trees.rules import TreeRule
from distlearn.trees.term import Term

StubName: TypeAlias = Name[Stub, Environment]
StubRule: TypeAlias = NamedRule[Stub, Environment, Shape]

_CHILDREN = 2  # as in the normal form, A → B ∘ᵢ C


class _Occurrence(NamedTuple):
    root: int
    nodes: int
    """The positions of its nodes, as a bit set."""
    stub: Stub


@dataclass(frozen=True)
class StubShapes(Stubs, CuttingShapes[Term, Stub, Environment, Shape, TreeGrammar]):
    """The bare x₁ is a stub here, as ε is a substring. It stands on the edge above any node."""

    _rules: dict[StubRule, TreeRule] = field(default_factory=dict, compare=False, repr=False)
    _places: dict[Stub, dict[Stub, list[tuple[int, _Occurrence]]]] = field(
        default_factory=dict, compare=False, repr=False
    )

    @property
    def hole(self) -> Environment:
        return EMPTY_ENVIRONMENT

    def most_children(self, settings: Settings) -> int:
        """Two, unless some node has more children than the rank. Each then needs a nonterminal."""
        return max(_CHILDREN, self.signature.widest * (self.signature.widest > self.rank))

    def cuts(self, example: Stub) -> Iterator[tuple[Environment, Stub]]:
        """Lower ranks come first, since their nonterminals can be used in the most places."""
        for bounds in sorted(self._bounds(example), key=len):
            yield environment_around(example, bounds), stub_between(example, bounds)

    def shared_contexts(self, sample: Collection[Stub]) -> Iterator[tuple[Environment, list[Stub]]]:
        return Formalism.shared_contexts(self, sample)

    def shapes(self, part: Stub, rank: int) -> Iterator[Split]:
        """The shapes for each choice of `rank` stubs of the part that do not overlap.

        There would be too many choices of three or more. So unless the grammar has rank 0, those
        are taken only among the children of the root.
        """
        places: Iterable[Bounds] = self._bounds(part) if rank else ()
        if rank > _CHILDREN and self.rank:
            places = _below_root(part, self.signature.ends(part))
        found = [_occurrence(part, bounds) for bounds in places]
        choices: list[tuple[int, int, tuple[_Occurrence, ...]]] = [(0, 0, ())]
        while choices:
            first, taken, chosen = choices.pop()
            if len(chosen) == rank:
                yield _without(part, chosen, taken), tuple([each.stub for each in chosen])
                continue
            # Of two stubs that overlap, the later one has its root in the earlier one.
            choices += [
                (index, taken | each.nodes, (*chosen, each))
                for index in range(len(found) - 1, first - 1, -1)
                if not taken >> (each := found[index]).root & 1
            ]

    def shapes_over(self, part: Stub, children: tuple[Stub, ...]) -> Iterator[tuple[int, Shape]]:
        if part not in self._places:
            self._places[part] = defaultdict(list)
            for index, bounds in enumerate(self._bounds(part)):
                occurrence = _occurrence(part, bounds)
                self._places[part][occurrence.stub].append((index, occurrence))
        terminals = self.order(part)[0] - sum([self.order(child)[0] for child in children])
        for placed in product(*(self._places[part].get(child, ()) for child in children)):
            taken, last = 0, 0
            for index, each in placed:
                if index < last or taken >> each.root & 1:
                    break
                taken, last = taken | each.nodes, index
            else:
                yield terminals, _without(part, [each for _, each in placed], taken)

    def matches(self, shape: Shape, rank: int, part: Stub) -> list[tuple[Stub, ...]]:
        if not (is_hole(shape[0]) or shape[0] == part[0]):
            return []
        ends = self.signature.ends(part)
        # Children, and nodes left.
        found: list[tuple[tuple[Stub, ...], tuple[int, ...]]] = [((), (0,))]
        for letter in shape:
            if is_hole(letter):
                arity = self.signature.arity_of[letter]
                found = [
                    ((*children, stub_between(part, bounds)), (*bounds[1:-1:2], *rest))
                    for children, (node, *rest) in found
                    for bounds in _at(part, ends, node, arity)
                    if len(bounds) == 2 * arity + 2
                ]
            else:
                found = [
                    (children, (*children_of(node, ends), *rest))
                    for children, (node, *rest) in found
                    if part[node] == letter
                ]
        return [children for children, _ in found]

    def _bounds(self, part: Stub) -> Iterator[Bounds]:
        ends = self.signature.ends(part)
        return (each for root in range(len(part)) for each in _at(part, ends, root, self.rank))

    def narrow(
        self, context: Environment, shape: Shape, before: Sequence[Stub], after: Sequence[Stub]
    ) -> Environment:
        arity = self.signature.arity_of[list(filter(is_hole, shape))[len(before)]]
        return around_marker(glue(context, self.compose(shape, [*before, marker(arity), *after])))

    def sort_of_part(self, part: Stub) -> int:
        return rank_of(part)

    def sort_of_context(self, context: Environment) -> int:
        return len(context) - len(EMPTY_ENVIRONMENT)

    def context_order(self, context: Environment) -> tuple[int, str]:
        return sum(map(len, context)), with_hole(context)

    def named_grammar(self, starts: Sequence[StubName], rules: Iterable[StubRule]) -> TreeGrammar:
        return TreeGrammar(map(self._name, starts), map(self._rule, rules))

    def _rule(self, rule: StubRule) -> TreeRule:
        if rule not in self._rules:
            body = self.signature.body(rule.shape, map(self._name, rule.children))
            self._rules[rule] = TreeRule(self._name(rule.head), body)
        return self._rules[rule]

    @cached_property
    def _name(self) -> Callable[[StubName], Nonterminal]:
        return symbols(self._spell)

    def _spell(self, name: StubName) -> str:
        """N<f-x-a> is ⟦{f(x₁, a)}⟧, C<f-hole-a> is ⟦{f(□, a)}⟧, and S is ⟦{□}⟧."""
        generators = name.parts or map(with_hole, name.contexts)
        inner = "/".join(named_after([self.labels(each)])[0].name[2:-1] for each in generators)
        return "S" if name.contexts == (self.hole,) else f"{'N' if name.parts else 'C'}<{inner}>"

    def generates(
        self, grammar: TreeGrammar, examples: Sequence[Stub], limits: Settings
    ) -> list[bool]:
        return grammar.accepts(map(self.example_of, examples), max_length=limits.max_length)

    def trimmed(self, grammar: TreeGrammar) -> TreeGrammar:
        return grammar.trimmed()

    def as_published(self) -> "NormalShapes":
        return NormalShapes(self.signature, self.settings, self.rank)


class NormalShapes(StubShapes):
    """Only the shapes of the normal form: x₁, f(x₁, …, xₖ), B ∘ᵢ C, and nodes too wide for it."""

    def shapes(self, part: Stub, rank: int) -> Iterator[Split]:
        splits: list[Split] = [(part, ())] if part == VARIABLE else self.decompositions(part)
        return (split for split in splits if len(split[1]) == rank)


def _at(part: Stub, ends: Sequence[int], root: int, rank: int) -> Iterator[Bounds]:
    """The bare x₁ above a node, and then the stubs that start at it."""
    if rank:
        yield root, root, ends[root], ends[root]
    if part[root] != VARIABLE:
        yield from tops(part, ends, root, rank)


def _below_root(part: Stub, ends: Sequence[int]) -> Iterator[Bounds]:
    """The subtree at each child of the root, unless it is just a variable."""
    for child in children_of(0, ends):
        variables = [at for at in range(child, ends[child]) if part[at] == VARIABLE]
        if variables != [child]:
            yield child, *(each for at in variables for each in (at, at + 1)), ends[child]


def _without(part: Stub, chosen: Sequence[_Occurrence], taken: int) -> Shape:
    """The part with a hole for each occurrence. `taken` is the bit set of all their nodes."""
    letters = ["" if taken >> at & 1 else letter for at, letter in enumerate(part)]
    for root, _, stub in reversed(chosen):
        letters[root] = hole(rank_of(stub)) + letters[root]
    return "".join(letters)


def _occurrence(part: Stub, bounds: Bounds) -> _Occurrence:
    nodes = sum(
        (1 << end) - (1 << start) for start, end in zip(bounds[::2], bounds[1::2], strict=True)
    )
    return _Occurrence(bounds[0], nodes, stub_between(part, bounds))
