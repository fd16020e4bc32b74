"""The search for regular supersets that keep a grammar's rules and cuts apart."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from distlearn import Automaton, Grammar, LimitError, Nonterminal, Rule
from distlearn.automata.nondeterministic import Nondeterministic
from distlearn.automata.operations import intersection
from distlearn.graphs import grouped, strong_components
from distlearn.languages.least import least_sizes
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity.approximation import Approximation, overlapping
from distlearn_proofs.certificates.ambiguity.bodies import Body
from distlearn_proofs.certificates.ambiguity.items import ROOT, rooted
from distlearn_proofs.certificates.ambiguity.weights import Weighting
from distlearn_proofs.checks.grammars.ambiguity.weighing import separating_weights

_MOST_STATES = 2_000
_PERIODS = 60
"""Lengths are counted modulo a divisor of this number."""


def approximation(grammar: Grammar, budget: Budget, *, unfoldings: int) -> Approximation | None:
    """Supersets in which the top `unfoldings` levels of each recursion are exact, if they do."""
    rules = rooted(grammar)
    try:
        supersets = _supersets([each for each in rules if each.head != ROOT], unfoldings, budget)
    except LimitError as error:
        if error.parameter != "max_states":
            raise
        return None
    bodies = {rule: Body(rule.body, supersets, budget) for rule in rules}
    if any(body.has_a_movable_cut() for body in bodies.values()):
        return None
    weightings: list[Weighting] = []
    for one, other in overlapping(bodies):
        if not any(each.separates(one.body, other.body) for each in weightings):
            if (found := separating_weights(rules, one.body, other.body, budget)) is None:
                return None
            weightings.append(found)
    return Approximation(supersets, tuple(weightings))


def _supersets(
    rules: Sequence[Rule], unfoldings: int, budget: Budget
) -> dict[Nonterminal, Automaton]:
    """An automaton for each head, with those that it rests on made first."""
    rules_of = grouped((rule.head, rule) for rule in rules)
    shapes = [
        (head, sum(isinstance(s, str) for s in body), tuple(_nonterminals(body)))
        for head, body in rules
    ]
    children = grouped((head, child) for head, _, below in shapes for child in below)
    shapes_of = grouped((shape[0], shape) for shape in shapes)
    shortest, period = least_sizes(shapes, int), dict[Nonterminal, int]()
    found: dict[Nonterminal, Automaton] = {}
    for heads in strong_components(list(rules_of), children.__getitem__):
        own = [rule for head in heads for rule in rules_of[head]]
        # A word is longer than the shortest by what each rule in its derivation adds.
        additions = (
            tokens + sum(shortest[child] for child in below) - shortest[head]
            for head in heads
            for _, tokens, below in shapes_of[head]
        )
        inner = (period.get(child, 0) for head in heads for child in children[head])
        period.update(dict.fromkeys(heads, step := math.gcd(_PERIODS, *additions, *inner)))
        level = {head: _flattened(head, own, found, budget) for head in heads}
        if heads[0] in children[heads[0]] or len(heads) > 1:
            level = {h: _with_lengths(level[h], shortest[h], step, budget) for h in heads}
            for _ in range(unfoldings):
                found.update(level)
                level = {h: _flattened(h, rules_of[h], found, budget) for h in heads}
        found.update(level)
    return found


def _nonterminals(body: Iterable[object]) -> list[Nonterminal]:
    return [each for each in body if isinstance(each, Nonterminal)]


def _flattened(
    start: Nonterminal,
    rules: Sequence[Rule],
    known: Mapping[Nonterminal, Automaton],
    budget: Budget,
) -> Automaton:
    """The words of `start`, if a nonterminal may return to any place that calls it.

    That forgets the stack, and is exact for left and right recursion. A nonterminal that is `known`
    stands for its automaton, and is not called.
    """
    machine = Nondeterministic(_MOST_STATES, lambda *_: budget.spend(len(machine.arcs) // 4))
    ends = cache(lambda _: (machine.new_state(), machine.new_state()))
    link = machine.empty_arcs
    link[machine.start].append(ends(start)[0])
    link[ends(start)[1]].append(machine.final)
    for head, body in rules:
        here = ends(head)[0]
        for symbol in body:
            there = machine.new_state()
            if isinstance(symbol, str):
                machine.arcs[here].append((symbol, there))
            elif symbol in known:
                budget.spend(len(known[symbol].arcs))
                machine.insert(known[symbol], here, there)
            else:
                link[here].append(ends(symbol)[0])
                link[ends(symbol)[1]].append(there)
            here = there
        link[here].append(ends(head)[1])
    budget.spend(len(machine.arcs))
    return machine.minimal()


def _with_lengths(automaton: Automaton, length: int, period: int, budget: Budget) -> Automaton:
    """The words whose length is congruent to this one."""
    if period == 1:
        return automaton
    budget.spend(period * len(automaton.arcs))
    arcs = ((n, token, (n + 1) % period) for n in range(period) for token in automaton.alphabet)
    return intersection(automaton, Automaton(0, arcs, [length % period]))
