"""Arguments that settle, at every length, a statement for which no public check has a proof."""

from collections.abc import Callable
from itertools import product

from distlearn import (
    ContextualFeatureGrammar,
    Grammar,
    Nonterminal,
    Rule,
    SyntacticSemigroup,
    automaton_of,
    trim,
)
from distlearn.conjunctive.features.rules import SENTENCE, Category
from distlearn.words.word import context_order
from distlearn.work import UndecidedError
from distlearn_proofs.claims.stating.checks import equals, same, substitutable, within
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.given import Checkable, Given
from distlearn_proofs.claims.stating.logic import argued, cross_checked


def generates(found: Given[ContextualFeatureGrammar], target: Given[Checkable]) -> Check:
    """A feature grammar has the language, as a smaller and a larger context-free grammar do."""
    smaller = found.then("the derivations by whole categories", _by_categories)
    larger = found.then("the derivations by rarest features", _by_rarest_features)
    bounds = argued(
        "asking one rule for a whole category loses words at most, and asking for just one of its "
        "features loses none",
        within(target, smaller, 8),
        within(larger, target, 8),
    )
    return cross_checked(bounds, same(found, target, 8))


def _by_categories(grammar: ContextualFeatureGrammar) -> Grammar:
    """One rule must give all the features that are asked for, so words can only be lost."""
    return _asking_for(grammar, lambda category: category)


def _by_rarest_features(grammar: ContextualFeatureGrammar) -> Grammar:
    """Of a category, only the feature that fewest rules give is asked for. No word is lost."""
    heads = [rule.head for rule in grammar.lexical_rules] + [r.head for r in grammar.binary_rules]

    def rarest(category: Category) -> Category:
        ordered = sorted(category, key=context_order)
        return frozenset(sorted(ordered, key=lambda each: sum(each in h for h in heads))[:1])

    return _asking_for(grammar, rarest)


def _asking_for(grammar: ContextualFeatureGrammar, part: Callable[[Category], Category]) -> Grammar:
    """A nonterminal for that part of each category, with the rules whose heads have all of it."""
    sides = (part(side) for rule in grammar.binary_rules for side in (rule.left, rule.right))
    asked = dict.fromkeys([frozenset([SENTENCE]), *sides])
    if frozenset() in asked:
        raise UndecidedError("a rule asks for no feature")
    names = {category: Nonterminal(f"N{number}") for number, category in enumerate(asked)}
    start = Nonterminal("S")
    rules = [Rule(start, (Nonterminal("N0"),)), *[Rule(start, ())] * grammar.has_empty_word]
    for category, name in names.items():
        rules += (Rule(name, (token,)) for head, token in grammar.lexical_rules if category <= head)
        rules += (
            Rule(name, (names[part(left)], names[part(right)]))
            for head, left, right in grammar.binary_rules
            if category <= head
        )
    return trim(Grammar([start], rules))


def substitutable_in_pairs(regular: Given[Grammar]) -> Check:
    """Pairs of non-empty strings that share a context x□y□z, with y not empty, share them all.

    So must single strings.
    """
    what = "whether pairs that share a context share all, in the syntactic semigroup"
    on_classes = argued(
        "congruent strings can replace each other, so one string of each class is enough",
        substitutable(regular, 8),
        equals(regular.then(what, _pairs_share_all), True),
    )
    return cross_checked(on_classes, substitutable(regular, 8, dimension=2))


def _pairs_share_all(grammar: Grammar) -> bool:
    if (automaton := automaton_of(grammar)) is None:
        raise UndecidedError("the grammar gives no automaton")
    semigroup = SyntacticSemigroup(automaton)
    inner = [word for n, word in enumerate(semigroup.least_words) if n != semigroup.zero]
    contexts = list(product([(), *inner], inner, [(), *inner]))
    rows = set()
    for u, v in product(inner, repeat=2):
        answers = automaton.accepts(x + u + y + v + z for x, y, z in contexts)
        rows.add(frozenset(number for number, fits in enumerate(answers) if fits))
    return sum(map(len, rows)) == len(frozenset[int]().union(*rows))
