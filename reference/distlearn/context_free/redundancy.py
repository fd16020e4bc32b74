"""Dropping the nonterminals and rules that a grammar's language does not need.

That is undecidable, so a few words rule out most candidates, and the rest need a certificate.
"""

from collections.abc import Iterable
from itertools import islice

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Rule
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
from distlearn.progress import Progress, counting, silent

_WORDS = 60
_MOST_RULES = 300  # each rule that is tried costs a pass over all the others


def without_redundancy(grammar: Grammar, progress: Progress = silent) -> Grammar:
    """A trim and tidy grammar for exactly the same language.

    >>> print(without_redundancy(Grammar.from_text("S -> a S | a B | a\\nB -> a a")))
    S -> 'a' S | 'a'
    """
    if (grammar := trim(grammar)).is_empty():
        return grammar
    words = [*islice(grammar.words(), _WORDS), *grammar.random_words(_WORDS)]

    def keeping(rules: Iterable[Rule]) -> Grammar:
        smaller = trim(Grammar(grammar.starts, rules))
        if smaller == grammar or not (
            all(smaller.accepts(words[:10])) and all(smaller.accepts(words))
        ):
            return grammar
        return smaller if find_inclusion(grammar, smaller, progress=progress) else grammar

    for name in counting(grammar.nonterminals[::-1], "dropping nonterminals", progress, 1):
        grammar = keeping(rule for rule in grammar.rules if rule.head != name)
    if len(grammar.rules) <= _MOST_RULES:
        for dropped in counting(grammar.rules[::-1], "dropping rules", progress, 1):
            grammar = keeping(rule for rule in grammar.rules if rule != dropped)
    return _tidy(grammar)


def _tidy(grammar: Grammar) -> Grammar:
    number = {name: index for index, name in enumerate(grammar.nonterminals)}
    bodies: list[list[NumberedBody]] = [[] for _ in number]
    for head, body in grammar.rules:
        bodies[number[head]].append(tuple(s if isinstance(s, str) else number[s] for s in body))
    return tidy_grammar([(number[start],) for start in grammar.starts], bodies)
