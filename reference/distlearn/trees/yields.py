"""The words at the leaves: a stub of rank k yields the k + 1 strings around its variables."""

from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.rules import MultipleRule, Variable
from distlearn.trees.ordered import in_order
from distlearn.trees.preorder import tour
from distlearn.trees.rules import TreeRule, TreeRules
from distlearn.words.word import EPSILON, Token


def yield_grammar(starts: Starts, rules: TreeRules) -> MultipleGrammar:
    """One rule for each rule."""
    starts, rules = in_order(starts, rules)
    return MultipleGrammar(starts, map(_yield_rule, rules))


def _yield_rule(rule: TreeRule) -> MultipleRule:
    patterns: list[list[Token | Variable]] = [[]]
    children: dict[int, int] = {}
    for node, done in tour([arity for _, arity in rule.body]):
        label, arity = rule.body[node]
        if isinstance(label, Nonterminal):
            patterns[-1].append(Variable(children.setdefault(node, len(children)), done))
        elif isinstance(label, int):
            patterns.append([])
        elif not arity and label != EPSILON:
            patterns[-1].append(label)
    return MultipleRule(rule.head, tuple(map(tuple, patterns)), rule.children)
