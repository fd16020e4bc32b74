"""A small grammar of primal or dual nonterminals for some examples, found with few queries.

The definition tests every rule over every nonterminal. Here a nonterminal is added only when it is
needed for an example that the oracle accepts, and a rule is tested only when it is the best
candidate.
"""

from collections.abc import Collection, Container, Sequence
from typing import Generic

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule, Shapes
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.blame import blame
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.exploring import (
    ask_about_lists,
    ask_about_neighbours,
    respelt,
)
from distlearn.strategies.primal_dual.inventory import Inventory
from distlearn.strategies.primal_dual.material import Generators
from distlearn.strategies.primal_dual.probes import Prober
from distlearn.strategies.primal_dual.pruning import prune
from distlearn.strategies.primal_dual.shrinking import shrink
from distlearn.teachers.options import SEED
from distlearn.teachers.oracle import Oracle

_DEPTHS = (1, 2, 3, 1, 2, 3)  # one example of each depth is drawn through each new rule


class Search(Generic[Part, Context, Operation, Result]):
    """Its hypothesis derives the sample and the positive counterexamples, and nothing rejected."""

    def __init__(
        self,
        formalism: Shapes[Part, Context, Operation, Result],
        oracle: Oracle[Part],
        most: Generators,
        sample: Collection[Part],
        settings: Settings,
    ) -> None:
        self._formalism, self._is_primal = formalism, not most.contexts
        self._evidence = Evidence(formalism, oracle, settings)
        self._inventory = Inventory(self._evidence, most)
        self._wanted = sorted(sample, key=formalism.order)
        self._rules: list[NamedRule[Part, Context, Operation]] = []

    def hypothesis(self) -> Result:
        """The grammar. A primal one drops ⟦{□}⟧ if that only passes on to other nonterminals."""
        rules, start = self.rules(), self._evidence.start
        tops = [rule for rule in rules if rule.head == start]
        if self._is_primal and all(map(self._is_chain, tops)):
            starts = [rule.children[0] for rule in tops]
            return self._formalism.named_grammar(starts, rules[len(tops) :])
        return self._formalism.named_grammar([start], rules)

    def include(self, example: Part, /) -> None:
        """Add a positive counterexample to the sample."""
        self._wanted.append(example)

    def exclude(self, example: Part, /) -> None:
        """Refute a rule by which the last hypothesis derives this negative counterexample."""
        self._evidence.ask([example])
        blame(self._evidence, self._rules, example)

    def rules(self) -> list[NamedRule[Part, Context, Operation]]:
        """Search until a round adds no nonterminal or naming example, and refutes no rule."""
        evidence, inventory, wanted = self._evidence, self._inventory, self._wanted
        vetted = set(inventory.respelt)
        while True:
            evidence.settings.progress("learning from queries", len(evidence.answers), None)
            offered = inventory.rules()
            if inventory.name_a_recursion(offered):
                continue
            rules, reasons = prune(evidence, offered, evidence.accepted())
            if (rejected := evidence.first_rejected(reasons)) is not None:
                blame(evidence, offered, rejected)
                continue
            if not all(map(evidence.audit, (r for r in rules if r not in inventory.respelt))):
                continue
            if (rejected := evidence.first_rejected(self._spot_checks(rules, vetted))) is not None:
                blame(evidence, rules, rejected)
                continue
            vetted.update(rules)
            # For now, vary only the rules with at most one terminal. The variants of a longer rule
            # are better covered by a new nonterminal for the choice.
            more = respelt(evidence, rules, most_terminals=1)
            inventory.respelt |= dict.fromkeys(more)
            vetted.update(more)
            if lacking := evidence.lacking(rules + more, wanted):
                inventory.name_from(shrink(evidence, rules + more, lacking[0]))
                continue
            more = respelt(evidence, rules)
            kept, reasons = prune(evidence, rules + more, [*wanted, *evidence.accepted()])
            if (rejected := evidence.first_rejected(reasons)) is not None:
                blame(evidence, rules + more, rejected)
            elif not (inventory.name_a_phrase(kept) or inventory.name_a_choice(kept)):
                ask_about_neighbours(evidence, kept)
                ask_about_lists(evidence, kept, inventory.respelt)
                if (rejected := evidence.first_wrongly_generated(kept)) is None:
                    self._rules = kept
                    return kept
                blame(evidence, kept, rejected)

    def _spot_checks(
        self,
        rules: Sequence[NamedRule[Part, Context, Operation]],
        vetted: Container[NamedRule[Part, Context, Operation]],
    ) -> list[Part]:
        """A few examples through each new rule that has children, smallest first."""
        evidence = self._evidence
        prober = Prober(self._formalism, evidence.start, rules, evidence.settings[SEED])
        new = [rule for rule in prober.rules if rule.children and rule not in vetted]
        drawn = {prober.through(rule, depth) for rule in new for depth in _DEPTHS}
        return sorted(drawn, key=self._formalism.order)

    def _is_chain(self, rule: NamedRule[Part, Context, Operation]) -> bool:
        """Whether a primal rule passes its one child on as it is."""
        parts = [child.parts[0] for child in rule.children]
        return [self._formalism.compose(rule.shape, parts)] == parts
