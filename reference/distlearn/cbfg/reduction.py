"""A smaller contextual binary feature grammar with exactly the same language."""

from collections import defaultdict
from functools import cache

from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.features.rules import BinaryRule, Category
from distlearn.words.word import Context


def reduced(grammar: ContextualFeatureGrammar) -> ContextualFeatureGrammar:
    """Trim, and drop features and rules that others imply, until there are none."""
    while (
        smaller := _without_implied_rules(_without_implied_features(grammar)).trimmed()
    ) != grammar:
        grammar = smaller
    return grammar


def _without_implied_features(grammar: ContextualFeatureGrammar) -> ContextualFeatureGrammar:
    """Drop a feature d from a rule's side that has a feature c which implies it.

    c implies d if every head that has c also has d. Of features that imply each other, only the
    least is kept.
    """
    implied: dict[Context, Category] = {}
    for head in {x for x, _ in grammar.lexical_rules} | {x for x, _, _ in grammar.binary_rules}:
        for feature in head:
            implied[feature] = implied.get(feature, head) & head
    least: dict[Category | None, Context] = {}
    for feature in grammar.features:
        least.setdefault(implied.get(feature), feature)

    @cache
    def lean(side: Category) -> Category:
        own = {least[implied.get(feature)] for feature in side}
        return frozenset(own.difference(*(implied.get(c, frozenset()) - {c} for c in own)))

    rules = (BinaryRule(x, lean(y), lean(z)) for x, y, z in grammar.binary_rules)
    return ContextualFeatureGrammar(grammar.lexical_rules, rules, (), grammar.has_empty_word)


def _without_implied_rules(grammar: ContextualFeatureGrammar) -> ContextualFeatureGrammar:
    """Merge the rules with one right side, and drop a rule if weaker ones already give its head."""
    heads: defaultdict[Category, dict[Category, Category]] = defaultdict(dict)
    for head, left, right in grammar.binary_rules:
        heads[left][right] = heads[left].get(right, head) | head
    rules = []
    for left, by_right in heads.items():
        weaker = [y for y in heads if y <= left]
        for right, head in by_right.items():
            given = (
                x
                for y in weaker
                for z, x in heads[y].items()
                if z <= right and (y, z) != (left, right)
            )
            if head.difference(*given):
                rules.append(BinaryRule(head, left, right))
    return ContextualFeatureGrammar(grammar.lexical_rules, rules, (), grammar.has_empty_word)
