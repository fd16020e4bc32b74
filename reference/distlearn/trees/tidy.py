"""A tree grammar as a person would write it, with the same language."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.rules import AbstractRule, rules_by_head
from distlearn.languages.tidying import Expand, inlining, short_names
from distlearn.progress import Progress
from distlearn.trees.ordered import in_order
from distlearn.trees.rules import Body, TreeRule, TreeRules, applied, around_variables, substituted
from distlearn.trees.shortening import ROOT, shortened
from distlearn.trees.useful import Useful

_Rule: TypeAlias = AbstractRule[Nonterminal, Body]

_SHORT = 8  # nodes, in a body that is worth writing out in several places


def tidy(starts: Starts, rules: TreeRules, progress: Progress) -> tuple[Starts, TreeRules]:
    """One start symbol, few nonterminals and rules, and the names S, A, B, …."""
    starts, rules = in_order(starts, rules)
    useful = Useful.of([ROOT], [*(TreeRule(ROOT, ((each, 0),)) for each in starts), *rules])
    return _renamed(_inlined(shortened(useful, progress))) if useful.own else ((), ())


def _abstract(head: Nonterminal, body: Body) -> _Rule:
    return head, body, TreeRule(head, body).children


def _inlined(useful: Useful) -> list[_Rule]:
    """The rules, with each nonterminal written out that has one body and is short or used once."""
    rules = [_abstract(*rule) for rule in useful]
    uses = Counter(child for _, _, children in rules for child in children)

    def expander(definitions: Mapping[Nonterminal, _Rule]) -> Expand[Nonterminal, Body]:
        @cache
        def pieces(head: Nonterminal) -> list[Body]:
            alone = applied(head, useful.own[head][0].rank)
            return around_variables(definitions[head][1] if head in definitions else alone)

        return lambda rule: _abstract(rule[0], substituted(rule[1], pieces))

    expand = inlining(rules, expander, lambda rule: uses[rule[0]] == 1 or len(rule[1]) <= _SHORT)
    return list(dict.fromkeys(map(expand, rules)))


def _renamed(rules: list[_Rule]) -> tuple[Starts, TreeRules]:
    """The heads in order of first use, each with its longer bodies first."""
    own = rules_by_head(sorted(rules, key=lambda rule: -len(rule[1])))
    start = ROOT
    match own[ROOT]:
        case [(_, ((Nonterminal() as only, 0),), _)]:
            start = only
    names = short_names([start], own)
    return (names[start],), tuple(
        TreeRule(name, tuple([(names[x] if isinstance(x, Nonterminal) else x, n) for x, n in body]))
        for head, name in names.items()
        for _, body, _ in own[head]
    )
