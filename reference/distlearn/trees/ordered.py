"""Rules whose variables stand in order, which is what yields and substitution need."""

from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.trees.binary_form import ROOT, binary_form
from distlearn.trees.packed import VARIABLE, hole
from distlearn.trees.rules import TreeRule, TreeRules, permutes


def in_order(starts: Starts, rules: TreeRules) -> tuple[Starts, TreeRules]:
    """The grammar itself unless it permutes, and else its binary form."""
    if not any(permutes(rule.body) for rule in rules):
        return starts, rules
    form = binary_form(starts, rules)
    spelt = []
    for step in form.steps:
        holes = [hole(form.ranks[each]) + VARIABLE * form.ranks[each] for each in step.children]
        body = form.signature.body(step.apply(holes), map(_name, step.children))
        spelt.append(TreeRule(_name(step.head), body))
    return (_name(ROOT),), tuple(spelt)


def _name(number: int) -> Nonterminal:
    return Nonterminal(f"N{number}")
