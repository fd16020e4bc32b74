"""Examples that exercise each rule of a grammar."""

from collections.abc import Iterable
from typing import Generic, cast

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule, Shapes
from distlearn.languages.derivations import Derivations


class Prober(
    Derivations[Name[Part, Context], Operation, Part], Generic[Part, Context, Operation, Result]
):
    """Draws derivations through a given rule. `rules` are those that occur in some derivation."""

    def __init__(
        self,
        formalism: Shapes[Part, Context, Operation, Result],
        start: Name[Part, Context],
        rules: Iterable[NamedRule[Part, Context, Operation]],
        seed: int,
    ) -> None:
        largest = formalism.largest_drawn
        super().__init__(start, rules, formalism.compose, formalism.order, seed, largest)
        self._formalism = formalism
        self.rules = cast(list[NamedRule[Part, Context, Operation]], self.useful)

    def least_of(self, rule: NamedRule[Part, Context, Operation]) -> Part:
        """The least part that the rule derives."""
        return self._formalism.compose(rule.shape, [self.least[child] for child in rule.children])

    def terminals(self, rule: NamedRule[Part, Context, Operation]) -> int:
        """How much the rule adds to the size of its children."""
        order = self._formalism.order
        return order(self.least_of(rule))[0] - sum(order(self.least[c])[0] for c in rule.children)

    def other_parts(self, name: Name[Part, Context], part: Part) -> list[Part]:
        """A small and a large part of a nonterminal, other than this one, if drawing finds any."""
        drawn = {self.below(name, depth) for depth in (1, 2, 3) * 5} - {part}
        order, largest = self._formalism.order, self._formalism.largest_drawn
        ordered = sorted((each for each in drawn if order(each)[0] <= largest), key=order)
        return ordered[:1] + ordered[-1:]
