"""The numbered form of a conjunctive grammar: a context-free one, whose leaves may intersect."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from heapq import heapify, heappop, heappush
from operator import and_
from typing import TypeVar

from distlearn.conjunctive.rules import Conjunct, ConjunctiveRules
from distlearn.context_free.acyclic_form import AcyclicForm, acyclic_form
from distlearn.context_free.binary_form import Step, binary_form
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import fresh_nonterminals, nullable
from distlearn.context_free.rules import Rule
from distlearn.graphs import strong_components
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.rules import productive

Derived = TypeVar("Derived", int, frozenset[str])
"""What a symbol derives at one length: a bit set of positions, or a set of packed words."""


@dataclass(frozen=True)
class ConjunctiveForm:
    """No symbol derives ε, so a conjunction needs only what is derived at its own length."""

    core: AcyclicForm
    conjunctions: dict[int, tuple[int, ...]]
    """For each leaf of the core that is no terminal, the symbols that it is the intersection of."""

    @cached_property
    def relaxed(self) -> AcyclicForm:
        """The form with & read as |, whose unit rules may form cycles.

        It derives a superset, so its shortest words and contexts are lower bounds.
        """
        units = enumerate(self.core.units)
        return replace(self.core, units=[[*self.conjunctions.get(s, own)] for s, own in units])

    @cached_property
    def _ranks(self) -> dict[int, int]:
        """An order with children first. Without cycles, `close` then visits each symbol once."""
        cycles = strong_components(range(self.core.size), self.relaxed.units.__getitem__)
        return {symbol: rank for rank, symbol in enumerate(s for cycle in cycles for s in cycle)}

    def close(
        self, layer: dict[int, Derived], made: Callable[[int, Derived], None] | None = None
    ) -> int:
        """Add to the layer all that unit rules and conjunctions derive from it, repeatedly.

        `made` is told of each union and intersection. The result is the number of rules tried.
        """
        ranks, heads, conjunctions = self._ranks, self.relaxed.unit_heads, self.conjunctions
        waiting = {symbol for symbol in layer if heads[symbol]}
        queue = [(ranks[symbol], symbol) for symbol in waiting]
        heapify(queue)
        tried = 0
        while queue:
            _, symbol = heappop(queue)
            waiting.remove(symbol)
            if conjuncts := conjunctions.get(symbol):
                tried += len(conjuncts)
                if not all(map(layer.__contains__, conjuncts)):
                    continue
                common = reduce(and_, map(layer.__getitem__, conjuncts))
                if not common or common == layer.get(symbol):
                    continue
                layer[symbol] = common
                if made:
                    made(symbol, common)
            derived, tried = layer[symbol], tried + len(heads[symbol])
            for head in heads[symbol]:
                if head not in conjunctions:
                    before = layer.get(head)
                    layer[head] = derived if before is None else before | derived
                    if made and before is not None:
                        made(head, layer[head])
                    if layer[head] == before:
                        continue
                if head not in waiting:
                    waiting.add(head)
                    heappush(queue, (ranks[head], head))
        return tried


def conjunctive_form(starts: Starts, rules: ConjunctiveRules) -> ConjunctiveForm:
    """The form of a grammar.

    The nullable conjunctions are found first. Each conjunction is then a leaf of a context-free
    grammar, and the leaves that can derive nothing are dropped.
    """
    plain, conjunctions = _with_named_conjunctions(starts, rules)
    optional = nullable(Grammar((), (*plain, *map(Rule._make, conjunctions.items()))))
    plain += [Rule(leaf, ()) for leaf in conjunctions if leaf in optional]
    binary = binary_form(starts, tuple(plain))
    numbers = binary.numbers
    numbered = {
        numbers[leaf]: [numbers[each] for each in conjuncts]
        for leaf, conjuncts in conjunctions.items()
        if all(each in numbers for each in conjuncts)
    }
    while True:
        core = acyclic_form(binary, numbered)
        symbol_of = core.symbol_of
        meets = {
            symbol_of[leaf]: tuple(symbol_of[each] for each in conjuncts)
            for leaf, conjuncts in numbered.items()
            if all(each in symbol_of for each in conjuncts)
        }
        live = _grounded(core, meets)
        if all(symbol_of[leaf] in live for leaf in numbered):
            return ConjunctiveForm(core, meets)
        numbered = {leaf: each for leaf, each in numbered.items() if symbol_of[leaf] in live}


def _with_named_conjunctions(
    starts: Starts, rules: ConjunctiveRules
) -> tuple[list[Rule], dict[Nonterminal, tuple[Nonterminal, ...]]]:
    """Context-free rules, in which a new nonterminal stands for each conjunction."""
    fresh = fresh_nonterminals(Grammar(starts, (rule.concatenated() for rule in rules)), "C")
    plain: list[Rule] = []
    names: dict[Conjunct, Nonterminal] = {}
    leaves: dict[tuple[Nonterminal, ...], Nonterminal] = {}

    def name(conjunct: Conjunct) -> Nonterminal:
        if len(conjunct) == 1 and isinstance(conjunct[0], Nonterminal):
            return conjunct[0]
        if conjunct not in names:
            names[conjunct] = next(fresh)
            plain.append(Rule(names[conjunct], conjunct))
        return names[conjunct]

    for head, conjuncts in rules:
        if len(conjuncts) == 1:
            plain.append(Rule(head, conjuncts[0]))
        else:
            leaf = leaves.setdefault(tuple(map(name, conjuncts)), next(fresh))
            plain.append(Rule(head, (leaf,)))
    return plain, {leaf: conjuncts for conjuncts, leaf in leaves.items()}


def _grounded(core: AcyclicForm, conjunctions: dict[int, tuple[int, ...]]) -> Container[int]:
    """The productive symbols, on the assumption that conjuncts always have a common word."""
    steps = [Step(leaf, None, conjuncts) for leaf, conjuncts in conjunctions.items()]
    for head in range(core.size):
        steps += [Step(head, None, (child,)) for child in core.units[head]]
        steps += [Step(head, None, pair) for pair in core.pairs[head]]
    return productive(steps, given=set(core.terminals.values()))
