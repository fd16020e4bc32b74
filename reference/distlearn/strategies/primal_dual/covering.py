"""Rules by which some nonterminals derive all their parts in the naming material."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import product
from math import prod
from typing import Generic

from distlearn.formalisms.formalism import Context, Decomposition, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.strategies.primal_dual.evidence import Evidence


class Coverer(Generic[Part, Context, Operation, Result]):
    """Chooses the most general rules: those with the fewest terminals, then the fewest children."""

    def __init__(self, evidence: Evidence[Part, Context, Operation, Result], is_dual: bool) -> None:
        self._evidence = evidence
        self._is_dual = is_dual  # in a primal grammar, ⟦{□}⟧ is never a child
        self._layers: dict[Part, list[list[Decomposition[Operation, Part]]]] = {}

    def cover(
        self, pool: Sequence[Name[Part, Context]], parts: Sequence[Part]
    ) -> list[NamedRule[Part, Context, Operation]]:
        """Rules by which each nonterminal derives each part that it admits. Parts come least first.

        Each nonterminal also gets rules that use no other, so that pruning can drop the others.
        """
        evidence, start = self._evidence, self._evidence.start
        own = {name: {part for part in parts if evidence.admits(name, part)} for name in pool}
        narrow_first = sorted(pool, key=lambda x: (x == start, len(own[x]), -pool.index(x)))
        rules: dict[NamedRule[Part, Context, Operation], None] = {}
        deriving: dict[Part, list[Name[Part, Context]]] = {}
        alone: dict[Name[Part, Context], dict[Part, list[Name[Part, Context]]]] = defaultdict(dict)
        for part in parts:
            for head in (name for name in narrow_first if part in own[name]):
                for children in (alone[head], deriving):
                    rules[self._best_rule(head, part, children, rules)] = None
                if self._is_dual or head != start:
                    alone[head][part] = [head]
                    deriving[part] = [head, *deriving.get(part, ())]
        return list(rules)

    def _best_rule(
        self,
        head: Name[Part, Context],
        part: Part,
        deriving: Mapping[Part, Sequence[Name[Part, Context]]],
        chosen: Container[NamedRule[Part, Context, Operation]],
    ) -> NamedRule[Part, Context, Operation]:
        """The most general allowed rule. There always is one: the rule with no children."""
        for layer in self._layers_of(part):
            self._evidence.spend(1 + len(layer))
            offers = [
                (shape, [deriving[child] for child in children])
                for shape, children in layer
                if all(map(deriving.__contains__, children))
            ]
            # Count the work before doing it, since it is exponential in the rank.
            self._evidence.spend(2 * sum(prod(map(len, choices)) for _, choices in offers))
            rules = [
                NamedRule(head, shape, names)
                for shape, choices in offers
                for names in product(*choices)
            ]
            for is_fit in (chosen.__contains__, self._evidence.allows):
                if rule := next(filter(is_fit, rules), None):
                    return rule
        raise AssertionError("a nonterminal admits a part, and yet has no rule for it")

    def _layers_of(self, part: Part) -> list[list[Decomposition[Operation, Part]]]:
        """The decompositions, grouped by how much of the part they leave to terminals."""
        if part not in self._layers:
            formalism, layers = self._evidence.formalism, defaultdict(list)
            for rank in range(formalism.most_children(self._evidence.settings) + 1):
                for shape, children in formalism.shapes(part, rank):
                    self._evidence.spend(max(8, 4 * rank))
                    covered = sum([formalism.order(child)[0] for child in children])
                    layers[-covered].append((shape, children))
            self._layers[part] = [layers[key] for key in sorted(layers)]
        return self._layers[part]
