"""Whether a grammar derives every word that an automaton accepts.

A left-corner parser is run on all those words at once. Its stack lists what is still to be read.
Each move keeps it true that the tokens so far, and then any words for the stack, make up a word of
the grammar. So the grammar has every word after which some stack is empty.

If no nonterminal embeds itself, the stacks are finitely many. Otherwise a limit on their depth
makes them so, and can only lose words.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

from distlearn import Grammar, Nonterminal, Symbol
from distlearn.graphs import grouped, reachable
from distlearn.work import COPIED_IN_A_STEP, Budget
from distlearn_proofs.certificates.symbols import deriving, useful_part

Label = TypeVar("Label", bound=Symbol)


class _Rest(NamedTuple):
    """Stands for any γ such that goal ⇒* corner γ."""

    goal: Nonterminal
    corner: Nonterminal


_Stack: TypeAlias = tuple[Symbol | _Rest, ...]


class _Parser:
    def __init__(self, grammar: Grammar, depth: int | None, budget: Budget) -> None:
        rules = useful_part(grammar).rules
        users = grouped((symbol, head) for head, body in rules for symbol in body)
        with_tokens = set(reachable(list[Symbol](grammar.alphabet), users.__getitem__))
        self._nullable, self._depth, self._budget = deriving(rules, ()), depth, budget
        self._corners: defaultdict[Symbol, list[tuple[Symbol, _Stack]]] = defaultdict(list)
        only_empty = self._nullable - with_tokens
        for head, body in rules:
            kept = tuple(symbol for symbol in body if symbol not in only_empty)
            for place, symbol in enumerate(kept):
                budget.spend(len(kept))
                self._corners[head].append((symbol, kept[place + 1 :]))
                if symbol not in self._nullable:
                    break
        self._after = cache(self._after_each_corner)

    def _after_each_corner(self, goal: Nonterminal) -> Mapping[Symbol, list[_Stack]]:
        """For each symbol X, stacks γ such that goal ⇒* X γ.

        A rule's head comes with whether anything follows it. If nothing does, no `_Rest` is pushed,
        so a rule that ends in a nonterminal does not deepen the stack.
        """

        def below(node: tuple[Symbol, bool]) -> Iterator[tuple[Symbol, bool]]:
            return ((first, node[1] or bool(rest)) for first, rest in self._corners[node[0]])

        after = defaultdict(list)
        top: tuple[Symbol, bool] = (goal, False)
        for head, is_followed in reachable([top], below):
            if isinstance(head, Nonterminal):
                self._budget.spend(len(self._corners[head]))
                for first, rest in self._corners[head]:
                    after[first].append((*rest, _Rest(goal, head)) if is_followed else rest)
        return after

    def _without_reading(self, stack: _Stack) -> Iterator[_Stack]:
        self._budget.spend(1 + len(stack) // COPIED_IN_A_STEP)
        if stack and isinstance(top := stack[0], _Rest):
            yield from self._pushed(self._after(top.goal).get(top.corner, ()), stack)
        elif stack and stack[0] in self._nullable:
            yield stack[1:]

    def _pushed(self, tops: Sequence[_Stack], stack: _Stack) -> Iterator[_Stack]:
        self._budget.spend(len(tops))
        stacks = (top + stack[1:] for top in tops)
        return (each for each in stacks if self._depth is None or len(each) <= self._depth)

    def closure(self, stacks: Iterable[_Stack]) -> frozenset[_Stack]:
        return frozenset(reachable(stacks, self._without_reading))

    def read(self, stacks: Iterable[_Stack], token: Symbol) -> Iterator[_Stack]:
        for stack in filter(None, stacks):
            self._budget.spend(1)
            if isinstance(top := stack[0], Nonterminal):
                yield from self._pushed(self._after(top).get(token, ()), stack)
            if top == token:
                yield stack[1:]


def uncovered(
    grammar: Grammar,
    arcs: Iterable[tuple[int, Label, int]],
    accepting: Set[int],
    depth: int | None,
    budget: Budget,
) -> tuple[Label, ...] | None:
    """None only if the grammar derives every path from 0 to acceptance. Else, one not parsed."""
    parser, leaving = _Parser(grammar, depth, budget), grouped((p, (a, q)) for p, a, q in arcs)
    todo: list[tuple[int, frozenset[_Stack], tuple[Label, ...]]]
    todo = [(0, parser.closure((start,) for start in grammar.starts), ())]
    seen = set()
    for state, stacks, word in todo:
        if (state, stacks) not in seen:
            seen.add((state, stacks))
            if state in accepting and () not in stacks:
                return word
            for label, target in leaving[state]:
                budget.spend(1 + len(word) // COPIED_IN_A_STEP)
                todo.append((target, parser.closure(parser.read(stacks, label)), (*word, label)))
    return None
