"""Good grammars, and the characteristic sample of one (after Yoshinaka 2011)."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias, cast

from distlearn.context_free.characteristic import check_witness_length
from distlearn.languages.limits import MAX_LENGTH
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.numbered import (
    Numbered,
    NumberedRule,
    first_unused,
    numbered,
    renamed,
    rules_by_child,
    rules_by_head,
    trim,
)
from distlearn.multiple.proper import Proper, proper_form
from distlearn.multiple.rules import Pattern, Patterns, Variable, identity, variables
from distlearn.multiple.tidy import with_short_names
from distlearn.words.word import Word, shortlex

_Tuples: TypeAlias = Mapping[int, Patterns]


def good_form(grammar: MultipleGrammar) -> MultipleGrammar:
    """The same language, with no greater dimension or rank, by *good* rules.

    Those neither delete nor permute, make no empty component, and never put two components of one
    child side by side, unless they copy one. If ε is a word, it has a start symbol of its own.

    >>> grammar = MultipleGrammar.from_text("S(y x) :- A(x, y). A(a, b).")
    >>> grammar.dimension, good_form(grammar).dimension, list(good_form(grammar).words())
    (2, 1, [('b', 'a')])
    """
    good, has_empty_word = _good(grammar)
    if has_empty_word:
        extra = first_unused(good)
        good = Numbered([*good.starts, extra], [*good.rules, (extra, ((),), ())])
    return with_short_names(good)


def _good(grammar: MultipleGrammar) -> Proper:
    return proper_form(trim(numbered(grammar.starts, grammar.rules)), merging=False)


def rule_witnesses(grammar: MultipleGrammar, max_length: int = MAX_LENGTH) -> tuple[Word, ...]:
    """χ of the good form, in shortlex order, with ε if it is a word.

    For each rule, a least context of its head is put around what it makes of least tuples.

    >>> grammar = MultipleGrammar.from_text('''
    ...     S(a x c y e) :- A(x, y)
    ...     A(a x c, y e) :- A(x, y)
    ...     A(b, d)''')
    >>> ["".join(word) for word in rule_witnesses(grammar)]
    ['abcde', 'aabccdee']
    """
    good, has_empty_word = _good(grammar)
    tuples = _least_tuples(good.rules, max_length)
    contexts = _least_contexts(good, tuples, max_length)
    words: set[Word] = {()} if has_empty_word else set()
    for head, patterns, children in good.rules:
        made = _filled(patterns, [tuples[child] for child in children], max_length)
        words.add(cast(Word, _filled((contexts[head],), [made], max_length)[0]))
    return tuple(sorted(words, key=shortlex))


def _length(patterns: Patterns, children: Sequence[Patterns]) -> int:
    """The length of `_filled`, without spelling out what may be far too long."""
    added = sum(len(children[child][component]) - 1 for child, component in variables(patterns))
    return sum(map(len, patterns)) + added


def _filled(patterns: Patterns, children: Sequence[Patterns], max_length: int) -> Patterns:
    check_witness_length(_length(patterns, children), max_length)
    return renamed(patterns, {v: children[v.child][v.component] for v in variables(patterns)})


def _least_tuples(rules: Sequence[NumberedRule], max_length: int) -> _Tuples:
    users, tuples = rules_by_child(rules), dict[int, Patterns]()
    queue: list[tuple[int, list[tuple[int, Pattern]], int]] = []

    def offer(head: int, patterns: Patterns, children: tuple[int, ...]) -> None:
        if head not in tuples and all(child in tuples for child in children):
            parts = [tuples[child] for child in children]
            length = _length(patterns, parts)
            made = _filled(patterns, parts, max_length) if length <= max_length else ()
            heappush(queue, (length, [(len(each), each) for each in made], head))

    for rule in rules:
        offer(*rule)
    while queue:
        length, made, head = heappop(queue)
        if head not in tuples:
            check_witness_length(length, max_length)
            tuples[head] = tuple(each for _, each in made)
            for rule in users[head]:
                offer(*rule)
    return tuples


def _least_contexts(grammar: Numbered, tuples: _Tuples, max_length: int) -> dict[int, Pattern]:
    """A context is a pattern in the nonterminal's components. A hole sorts before a token."""
    own, contexts, tick = rules_by_head(grammar.rules), dict[int, Pattern](), count()
    queue: list[tuple[int, list[tuple[str, int]], int, int, Pattern]]
    queue = [(1, [], 0, start, (Variable(0, 0),)) for start in grammar.starts]
    while queue:
        length, _, _, head, context = heappop(queue)
        if head in contexts:
            continue
        check_witness_length(length, max_length)
        contexts[head] = context
        for _, patterns, children in own[head]:
            for place, child in enumerate(children):
                if child not in contexts:
                    parts = [tuples[each] for each in children]
                    parts[place] = identity(len(parts[place]))
                    (made,) = _filled(
                        (context,), [_filled(patterns, parts, max_length)], max_length
                    )
                    key = [(s, 0) if isinstance(s, str) else ("", s.component) for s in made]
                    heappush(queue, (len(made), key, next(tick), child, made))
    return contexts
