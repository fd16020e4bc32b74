"""Dropping the nonterminals and rules that some words do not need."""

from collections.abc import Callable, Sequence

from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.formalisms.string_shapes import StringRule
from distlearn.words.word import Word

_FIRST_WORDS = 20


def pruned(
    rules: list[StringRule],
    grammar_of: Callable[[Sequence[StringRule]], ConjunctiveGrammar],
    words: Sequence[Word],
    spend: Callable[[int], None],
) -> list[StringRule]:
    """Whole nonterminals go first, latest first, and then single rules, most terminals first."""
    words = [w for w, had in zip(words, grammar_of(rules).accepts(words), strict=True) if had]
    heads = list(dict.fromkeys(rule.head for rule in rules))
    groups = [{r for r in rules if head in (r.head, *r.children)} for head in reversed(heads)]
    groups += [{r} for r in sorted(rules, key=lambda r: sum(map(len, r.shape)))[::-1]]
    for group in groups:
        if len(rest := [rule for rule in rules if rule not in group]) < len(rules):
            spend(10 * len(words))
            smaller = grammar_of(rest)
            if all(smaller.accepts(words[:_FIRST_WORDS])) and all(smaller.accepts(words)):
                rules = rest
    return rules
