"""Far fewer rules for the same tree language, if they can be found in a bounded number of steps.

A nonterminal is *written out* when one of its bodies derives each of the others. That body then
stands in its place, and the language is the same.
"""

from collections.abc import Collection, Sequence

from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress
from distlearn.trees.matching import STEPS_IN_A_TICK, Matcher
from distlearn.trees.rules import (
    Body,
    TreeRule,
    applied,
    around_variables,
    substituted,
    terminals_in,
)
from distlearn.trees.useful import Useful
from distlearn.work import Budget

ROOT = Nonterminal("")
"""An added nonterminal with a unit rule to each start symbol. No grammar can have this name."""

# Past these, the result would be no easier to read, or too slow to find.
_MOST_KEPT, _MOST_RULES, _STEPS, _STEPS_FOR_A_RULE = 40, 200, 500_000, 200
_COPIED_IN_A_STEP = 8


def shortened(useful: Useful, progress: Progress) -> Useful:
    """Fewer rules, or the same ones if the search is given up."""
    steps = _STEPS + _STEPS_FOR_A_RULE * sum(map(len, useful.own.values()))
    with Budget(steps, progress=progress, step="shortening the grammar") as budget:
        return Useful.of([ROOT], _Search(useful, budget).few_rules())
    return useful


def _generality(body: Body) -> tuple[int, int]:
    return terminals_in(body), len(body)


class _Search:
    """Writes out every nonterminal, and starts again whenever one proves to be needed."""

    def __init__(self, useful: Useful, budget: Budget) -> None:
        self._useful, self._budget = useful, budget
        self._by_size = grouped((useful.size(rule), rule) for rule in useful)
        self._nodes = sum(len(rule.body) for rule in useful)

    def few_rules(self) -> list[TreeRule]:
        kept = {ROOT}
        while isinstance(found := self._attempt(kept), Nonterminal):
            kept.add(found)
            if len(kept) > _MOST_KEPT or self._budget.spent > _STEPS:
                self._budget.give_up()
        for rule in reversed(found):
            self._budget.spend(sum(len(body) for _, body in found))
            others = [each for each in found if each != rule]
            if self._matcher(others).derives(applied(rule.head, rule.rank), rule.body):
                found = others
        return found

    def _attempt(self, kept: Collection[Nonterminal]) -> list[TreeRule] | Nonterminal:
        """Rules for the kept nonterminals, or else one more that has to be kept."""
        forms: dict[Nonterminal, Body] = {}
        pieces: dict[Nonterminal, list[Body]] = {}
        found: list[TreeRule] = []
        matcher = self._matcher([])
        heads = list(reversed(self._useful.own))
        for size in sorted(self._by_size):
            while heads and self._useful.least[heads[-1]] <= size:
                head = heads.pop()
                forms[head] = self._form(head, kept, pieces)
                pieces[head] = around_variables(forms[head])
                if len(forms[head]) > self._nodes:  # writing out can double a body at each level
                    return head
            rules = {
                TreeRule(head, self._written_out(body, pieces)): None
                for head, body in self._by_size[size]
            }
            for rule in sorted(rules, key=lambda each: _generality(each.body)):
                if rule.body != forms[rule.head] and not matcher.derives(
                    forms[rule.head], rule.body
                ):
                    if rule.head not in kept:
                        return rule.head
                    if len(found) == _MOST_RULES:
                        self._budget.give_up()
                    found.append(rule)
                    matcher.add(rule)
        return found

    def _form(
        self,
        head: Nonterminal,
        kept: Collection[Nonterminal],
        pieces: dict[Nonterminal, list[Body]],
    ) -> Body:
        own, least = self._useful.own[head], self._useful.least[head]
        if head in kept:
            return applied(head, own[0].rank)
        ready = (rule for rule in own if all(map(pieces.__contains__, rule.children)))
        bodies = (rule.body for rule in ready if self._useful.size(rule) == least)
        return min((self._written_out(body, pieces) for body in bodies), key=_generality)

    def _written_out(self, body: Body, pieces: dict[Nonterminal, list[Body]]) -> Body:
        whole = substituted(body, pieces.__getitem__)
        self._budget.spend(len(body) + len(whole) // _COPIED_IN_A_STEP)
        return whole

    def _matcher(self, rules: Sequence[TreeRule]) -> Matcher:
        return Matcher(rules, lambda: self._budget.spend(STEPS_IN_A_TICK))
