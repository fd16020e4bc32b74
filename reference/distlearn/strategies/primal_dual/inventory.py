"""The nonterminals of a search. One is added only if it lets the rules derive more examples."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Generic

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.strategies.primal_dual.covering import Coverer
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.exploring import swaps, wide_examples
from distlearn.strategies.primal_dual.material import Generators, Material, names
from distlearn.strategies.primal_dual.pumps import (
    Pump,
    loops_for,
    pumped,
    pumps_of,
    repeated,
)

_MOST_PUMPS = 2000  # per example; enough for all the pumps of a string of 12 tokens
_MOST_NAMES = 12  # how many different nonterminals are tried for one recursion


class Inventory(Generic[Part, Context, Operation, Result]):
    """The naming examples, the nonterminals chosen from them, and extra rules found by guessing."""

    def __init__(
        self,
        evidence: Evidence[Part, Context, Operation, Result],
        most: Generators,
    ) -> None:
        self._evidence, self._formalism, self._most = evidence, evidence.formalism, most
        self._coverer = Coverer(evidence, is_dual=most.contexts > 0)
        self._naming: list[Part] = []
        self._pumped: list[Part] = []  # used as filters, but not for naming
        self._material: Material[Part, Context] = Material([], [])
        self._pool = [evidence.start]
        self._goals: list[Part] = []  # pumped parts that the rules must also derive
        self._pumps: dict[tuple[Part, ...], list[Pump[Part, Context, Operation]]] = {}
        self._hopeless: set[tuple[Part, ...]] = set()
        self._loops: list[NamedRule[Part, Context, Operation]] = []
        self.respelt: dict[NamedRule[Part, Context, Operation], None] = {}

    def rules(
        self, more: Sequence[Name[Part, Context]] = (), goals: Sequence[Part] = ()
    ) -> list[NamedRule[Part, Context, Operation]]:
        """Rules that generate every naming example, perhaps with more nonterminals and goals."""
        parts = sorted({*self._material.parts, *self._goals, *goals}, key=self._formalism.order)
        rules = self._coverer.cover(list(dict.fromkeys([*self._pool, *more])), parts)
        unattested = filter(self._evidence.allows, [*self._loops, *self.respelt])
        return list(dict.fromkeys([*rules, *unattested]))

    def name_from(self, example: Part) -> None:
        """Add an example to the naming material, and to the filters."""
        self._evidence.ask([example])
        for pump in self._pumps_to_try(example):
            self._pumps.setdefault(pumped(self._formalism, pump), []).append(pump)
        self._naming.append(example)
        self._material = Material.of(self._formalism, self._naming)
        self._refilter()

    def name_a_recursion(self, rules: Sequence[NamedRule[Part, Context, Operation]]) -> bool:
        """Try to derive a pumped example that is accepted but still lacking. True if done."""
        lacking = set(self._evidence.lacking(rules, [e for pair in self._pumps for e in pair]))
        unmet = [pair for pair in self._pumps if not lacking.isdisjoint(pair)]
        for examples in sorted(unmet, key=lambda pair: self._formalism.order(pair[0])):
            if self._evidence.accepts_all(examples):
                if examples[0] not in self._goals and self._adopt(examples, [], examples[:1]):
                    return True
                for loop, twice in islice(self._new_loops(self._pumps[examples]), _MOST_NAMES):
                    if self._adopt(examples, [loop.head], [twice, examples[0]], [loop]):
                        self._pumped.append(examples[0])
                        self._refilter()
                        return True
            del self._pumps[examples]
        return False

    def name_a_choice(self, rules: Sequence[NamedRule[Part, Context, Operation]]) -> bool:
        """Try a new nonterminal for two interchangeable parts. True if it derives a new example."""
        return any(
            self._adopt_one(
                [example], chain(names(self._formalism, own, self._most), self._phrases(example))
            )
            for example, own in swaps(self._evidence, rules, self._naming)
        )

    def name_a_phrase(self, rules: Sequence[NamedRule[Part, Context, Operation]]) -> bool:
        """Try a new nonterminal that groups children, where a rule would exceed the rank."""
        return any(
            self._adopt_one(wide, self._phrases(example))
            for example in self._naming
            for wide in islice(wide_examples(self._evidence, rules, example), 1)
        )

    def _pumps_to_try(self, example: Part) -> list[Pump[Part, Context, Operation]]:
        """The example's pumps, those that add least first.

        The work is counted beforehand, so that a long example is refused at once.
        """
        evidence, formalism = self._evidence, self._formalism
        evidence.spend(10 * sum(1 for _ in formalism.cuts(example)) ** 2)
        pumps = pumps_of(formalism, example) if formalism.most_children(evidence.settings) else ()
        return sorted(pumps, key=self._growth)[:_MOST_PUMPS]

    def _refilter(self) -> None:
        self._evidence.filter_by(Material.of(self._formalism, [*self._naming, *self._pumped]))

    def _growth(self, pump: Pump[Part, Context, Operation]) -> int:
        order = self._formalism.order
        return order(repeated(self._formalism, pump, 1))[0] - order(pump.core)[0]

    def _phrases(self, example: Part) -> Iterator[Name[Part, Context]]:
        """A nonterminal for each part or context that the example shares with the material."""
        own, known = Material.of(self._formalism, [example]), self._material
        shared = Material(
            [part for part in own.parts if part in known.parts],
            [context for context in own.contexts if context in known.contexts],
        )
        single = Generators(min(self._most.parts, 1), min(self._most.contexts, 1))
        yield from names(self._formalism, shared, single)

    def _adopt_one(self, examples: Sequence[Part], offer: Iterable[Name[Part, Context]]) -> bool:
        """Add the first nonterminal that lets the rules derive the examples. A failure is final."""
        if tuple(examples) in self._hopeless:
            return False
        if any(self._adopt(examples, [name], []) for name in offer if name not in self._pool):
            return True
        self._hopeless.add(tuple(examples))
        return False

    def _adopt(
        self,
        examples: Sequence[Part],
        more: Sequence[Name[Part, Context]],
        goals: Sequence[Part],
        loops: Sequence[NamedRule[Part, Context, Operation]] = (),
    ) -> bool:
        """Keep the additions if the rules then generate the examples."""
        if self._evidence.lacking([*self.rules(more, goals), *loops], examples):
            return False
        self._pool += (name for name in more if name not in self._pool)
        self._goals += goals
        self._loops += loops
        return True

    def _new_loops(
        self, pumps: Sequence[Pump[Part, Context, Operation]]
    ) -> Iterator[tuple[NamedRule[Part, Context, Operation], Part]]:
        """Each new loop rule with its pumped part. Of equivalent nonterminals, one is tried."""
        seen, parts = set(), self._material.parts
        for pump in pumps:
            for loop in loops_for(self._evidence, pump, self._material, self._most):
                key = loop.shape, tuple(self._evidence.admits(loop.head, part) for part in parts)
                if loop not in self._loops and key not in seen:
                    seen.add(key)
                    yield loop, repeated(self._formalism, pump, 2)
