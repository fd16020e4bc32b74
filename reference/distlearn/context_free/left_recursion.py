"""Removing left recursion by the left-corner transform, applied only where it is needed."""

from collections import defaultdict
from collections.abc import Iterator

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import (
    fresh_nonterminals,
    nullable,
    trim,
    with_one_start,
    without_empty_rules,
)
from distlearn.context_free.rules import Rule, Symbol
from distlearn.graphs import grouped, strong_components
from distlearn.languages.nonterminal import Nonterminal


def without_left_recursion(grammar: Grammar) -> Grammar:
    """The same language, with no derivation A ⇒⁺ A α. A grammar that has none is not changed.

    >>> print(without_left_recursion(Grammar.from_text("S -> S a | b")))
    S -> 'b' S_rest0
    S_rest0 -> 'a' S_rest0 |
    """
    if not _left_recursive_groups(grammar):
        return grammar
    free = _without_unit_cycles(trim(without_empty_rules(grammar)))
    groups = _left_recursive_groups(free)
    replaced = {member for group in groups for member in group}
    rules = [rule for rule in free.rules if rule.head not in replaced]
    rules += [rule for group in groups for rule in _left_corner_rules(free, group)]
    result = trim(Grammar(free.starts, rules))
    if () not in grammar:
        return result
    result = with_one_start(result)
    return Grammar(result.starts, [*result.rules, Rule(result.starts[0], ())])


def _left_recursive_groups(grammar: Grammar) -> list[list[Nonterminal]]:
    """The sets of nonterminals that can each begin with any of them."""
    optional = nullable(grammar)

    def corners(body: tuple[Symbol, ...]) -> Iterator[Nonterminal]:
        for symbol in body:
            if isinstance(symbol, Nonterminal):
                yield symbol
            if symbol not in optional:
                return

    below = grouped((head, corner) for head, body in grammar.rules for corner in corners(body))
    groups = strong_components(grammar.nonterminals, below.__getitem__)
    return [group for group in groups if len(group) > 1 or group[0] in below[group[0]]]


def _without_unit_cycles(grammar: Grammar) -> Grammar:
    """The nonterminals on such a cycle have one language, so they become one."""
    units = grouped(
        (head, body[0])
        for head, body in grammar.rules
        if len(body) == 1 and isinstance(body[0], Nonterminal)
    )
    cycles = strong_components(grammar.nonterminals, units.__getitem__)
    name = {member: cycle[0] for cycle in cycles for member in cycle}
    rules = (
        Rule(name[head], tuple(each if isinstance(each, str) else name[each] for each in body))
        for head, body in grammar.rules
    )
    starts = map(name.__getitem__, grammar.starts)
    return Grammar(starts, (rule for rule in rules if rule.body != (rule.head,)))


def _left_corner_rules(grammar: Grammar, group: list[Nonterminal]) -> Iterator[Rule]:
    """For each A of the group, `rest[X]` derives what is left of an A that began with an X."""
    members = set(group)
    own = [rule for rule in grammar.rules if rule.head in members]
    for goal in group:
        fresh = fresh_nonterminals(grammar, f"{goal.name}_rest")
        rest: defaultdict[Symbol, Nonterminal] = defaultdict(fresh.__next__)
        for head, body in own:
            if body[0] in members:
                yield Rule(rest[body[0]], (*body[1:], rest[head]))
            else:
                yield Rule(goal, (*body, rest[head]))
        yield Rule(rest[goal], ())
