"""The one kind of rule that the conjunctive learner adds to the dual construction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import TypeAlias

from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.errors import LimitError
from distlearn.formalisms.shapes import NamedRule
from distlearn.formalisms.string_shapes import Shape, ShapesOfWords, StringName, StringRule
from distlearn.formalisms.strings import PackedContext
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.construction import Extent
from distlearn.words.alphabet import Packed

Extents: TypeAlias = Mapping[StringName, Extent[Packed, PackedContext]]

AND: Shape = ()
"""The shape of ⟦C⟧ → ⟦C₁⟧ & ⟦C₂⟧. Every other shape has at least one terminal string."""


class ConjunctiveShapes(ShapesOfWords[ConjunctiveGrammar]):
    """Strings, where both children of `AND` derive the whole part."""

    @property
    def conjunction(self) -> Shape:
        return AND

    def matches(self, shape: Shape, rank: int, part: Packed) -> list[tuple[Packed, ...]]:
        return [(part, part)] if shape == AND else super().matches(shape, rank, part)

    def named_grammar(
        self, starts: Sequence[StringName], rules: Iterable[StringRule]
    ) -> ConjunctiveGrammar:
        rules = list(rules)
        used = (name for rule in rules for name in (rule.head, *rule.children))
        names = list(dict.fromkeys([*starts, *used]))
        plain = self.context_free(names, (rule for rule in rules if rule.shape != AND))
        symbol = dict(zip(names, plain.starts, strict=True))
        made = [ConjunctiveRule(head, (body,)) for head, body in plain.rules]
        made += [
            ConjunctiveRule(symbol[head], tuple((symbol[child],) for child in children))
            for head, shape, children in rules
            if shape == AND
        ]
        return ConjunctiveGrammar(map(symbol.__getitem__, starts), made)

    def trimmed(self, grammar: ConjunctiveGrammar) -> ConjunctiveGrammar:
        return grammar.trimmed()

    def generates(
        self, grammar: ConjunctiveGrammar, examples: Sequence[Packed], limits: Settings
    ) -> list[bool]:
        return grammar.accepts(map(self.example_of, examples), max_length=limits.max_length)


def conjunctions(extents: Extents, max_rules: int) -> Iterator[StringRule]:
    """⟦C⟧ → ⟦C₁⟧ & ⟦C₂⟧ exactly when C₁◁ ∩ C₂◁ ∩ K ⊆ C◁."""
    if (count := len(extents) * comb(len(extents), 2)) > max_rules:
        cause = f"the literal construction has {count:,} conjunctions to test"
        raise LimitError(cause, max_rules, "max_rules")
    parts = {name: frozenset(extent.parts) for name, extent in extents.items()}
    for first, second in combinations(parts, 2):
        common = parts[first] & parts[second]
        yield from (
            NamedRule(head, AND, (first, second)) for head in parts if common <= parts[head]
        )
