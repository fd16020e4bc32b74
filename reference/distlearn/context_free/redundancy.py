"""Dropping the nonterminals and rules that a grammar's language does not need.

That is undecidable. A few test words rule out most candidates, and the rest need a certificate of
inclusion. If the grammar itself was only tested up to a bound, the caller may accept a smaller one
by the same test.
"""

from collections.abc import Callable, Iterable
from functools import partial

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion_search import find_inclusion
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Rule
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
from distlearn.progress import Progress, counting, silent
from distlearn.words.word import Word, shortlex

_WORDS = 100
_FRESH_WORDS = 2000
_ROUNDS = 4
_SPARE_LENGTH = 10
_MOST_RULES = 150  # each rule that is tried costs a pass over all the others


def without_redundancy(
    grammar: Grammar,
    progress: Progress = silent,
    approves: Callable[[Grammar], bool] = lambda _: False,
) -> Grammar:
    """A trim and tidy grammar for exactly the same language, or for a subset that is approved.

    `approves` is asked only about a grammar that has all of many words drawn from this one.

    >>> print(without_redundancy(Grammar.from_text("S -> a S | a B | a\\nB -> a a")))
    S -> 'a' S | 'a'
    """
    if (grammar := trim(_without_blanks(trim(grammar)))).is_empty():
        return grammar
    longest, words = _test_words(grammar)
    has_words = partial(_has_all, words)

    def is_certified(smaller: Grammar) -> bool:
        return find_inclusion(grammar, smaller, progress=progress) is not None

    # First drop all that the test words allow, and seek one certificate for the result. That is
    # cheaper than one for each dropped rule, and often succeeds where those fail.
    if is_certified(least := _least(grammar, has_words, progress)):
        return _tidy(least)
    for seed in range(1, 1 + _ROUNDS):
        fresh = grammar.random_words(_FRESH_WORDS, seed=seed, up_to=2 * longest)
        lacked = {word for word, has in zip(fresh, least.accepts(fresh), strict=True) if not has}
        if not lacked:
            if approves(tidy := _tidy(least)):
                return tidy
            break
        words[:0] = sorted(lacked, key=shortlex)[:_WORDS]
        least = _least(grammar, has_words, progress)
    return _tidy(_least(grammar, lambda each: has_words(each) and is_certified(each), progress))


def enough_for(grammar: Grammar, wanted: Iterable[Word], progress: Progress = silent) -> Grammar:
    """A tidy grammar for a subset, with the `wanted` words of this one and many others of them."""
    if (grammar := trim(_without_blanks(trim(grammar)))).is_empty():
        return grammar
    words = sorted({*wanted, *_test_words(grammar)[1]}, key=shortlex)
    # The language may shrink here, so every rule is tried, however many there are.
    return _tidy(_least(grammar, partial(_has_all, words), progress, is_thorough=True))


def _test_words(grammar: Grammar) -> tuple[int, list[Word]]:
    """A length, and test words up to that length: one for each rule, and some random ones."""
    witnesses = rule_witnesses(grammar)
    longest = _SPARE_LENGTH + len(witnesses[-1])
    drawn = grammar.random_words(_WORDS, up_to=longest)
    return longest, sorted({*witnesses, *drawn}, key=shortlex)


def _has_all(words: list[Word], grammar: Grammar) -> bool:
    return all(grammar.accepts(words[:10])) and all(grammar.accepts(words))


def _least(
    grammar: Grammar,
    is_enough: Callable[[Grammar], bool],
    progress: Progress,
    *,
    is_thorough: bool = False,
) -> Grammar:
    """Drop nonterminals and then single rules, last first, as long as the rest `is_enough`."""

    def keeping(rules: Iterable[Rule]) -> Grammar:
        smaller = trim(Grammar(grammar.starts, rules))
        return smaller if smaller != grammar and is_enough(smaller) else grammar

    for name in counting(grammar.nonterminals[::-1], "dropping nonterminals", progress, 1):
        grammar = keeping(rule for rule in grammar.rules if rule.head != name)
    if is_thorough or len(grammar.rules) <= _MOST_RULES:
        for dropped in counting(grammar.rules[::-1], "dropping rules", progress, 1):
            grammar = keeping(rule for rule in grammar.rules if rule != dropped)
    return grammar


def _without_blanks(grammar: Grammar) -> Grammar:
    """Leave out of every body the nonterminals that derive only ε, and drop each A → A."""
    numbers, non_empty = grammar.binary_form.numbers, grammar.acyclic_form.symbol_of
    rules = (
        Rule(head, tuple(s for s in body if isinstance(s, str) or numbers[s] in non_empty))
        for head, body in grammar.rules
    )
    return Grammar(grammar.starts, (rule for rule in rules if rule.body != (rule.head,)))


def _tidy(grammar: Grammar) -> Grammar:
    number = {name: index for index, name in enumerate(grammar.nonterminals)}
    bodies: list[list[NumberedBody]] = [[] for _ in number]
    for head, body in grammar.rules:
        bodies[number[head]].append(tuple(s if isinstance(s, str) else number[s] for s in body))
    return tidy_grammar([(number[start],) for start in grammar.starts], bodies)
