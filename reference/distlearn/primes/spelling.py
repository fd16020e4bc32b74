"""How a canonical grammar is written: its names, and the order of its rules."""

from collections.abc import Iterable, Sequence
from itertools import chain

from distlearn.context_free.characteristic import least_yields
from distlearn.context_free.chart import MAX_LENGTH
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.naming import named_after
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Nonterminal, Rule, Symbol
from distlearn.context_free.tidy import NumberedBody
from distlearn.words.word import Word, shortlex

START = Nonterminal("S")


def spell(
    least_words: Sequence[Word],
    start_bodies: Iterable[NumberedBody],
    rules: Iterable[tuple[int, NumberedBody]],
) -> Grammar:
    """The start rules, then each nonterminal in shortlex order, its letters before its branches."""
    order = sorted(range(len(least_words)), key=lambda number: shortlex(least_words[number]))
    names = named_after(least_words[number] for number in order)
    rank = {number: place for place, number in enumerate(order)}

    def ranked(body: NumberedBody) -> tuple[bool, int, NumberedBody]:
        symbols = tuple(each if isinstance(each, str) else rank[each] for each in body)
        return not (body and isinstance(body[0], str)), len(body), symbols

    ordered = sorted(
        [(-1, ranked(body)) for body in start_bodies]
        + [(rank[head], ranked(body)) for head, body in rules]
    )
    return Grammar(
        [START],
        (
            Rule(
                START if head < 0 else names[head],
                tuple(each if isinstance(each, str) else names[each] for each in body),
            )
            for head, (_, _, body) in ordered
        ),
    )


def spelt_canonically(
    grammar: Grammar, *, has_empty_word: bool = False, max_length: int = MAX_LENGTH
) -> Grammar:
    """An ε-free grammar, written as a canonical grammar is. Its language stays the same.

    It is the canonical grammar only if its nonterminals were the primes, less lone letters.

    >>> print(spelt_canonically(Grammar.from_text("S -> a S b | c")))
    S -> N<c>
    N<a> -> 'a'
    N<b> -> 'b'
    N<c> -> 'c' | N<a> N<c> N<b>
    """
    grammar = trim(grammar)
    bodies: dict[Nonterminal, list[tuple[Symbol, ...]]] = {
        each: [] for each in grammar.nonterminals
    }
    for head, body in grammar.rules:
        bodies[head].append(body)
    used = set(chain.from_iterable(body for _, body in grammar.rules))
    start_bodies = [
        bodies.pop(start)[0] if start not in used and len(bodies[start]) == 1 else (start,)
        for start in grammar.starts
    ]
    yields = least_yields(grammar, max_length)
    number: dict[Symbol, int] = {head: place for place, head in enumerate(bodies)}
    least_words = [yields[head] for head in bodies]
    for head, own in bodies.items():
        if len(own) == 1 and len(own[0]) == 1 and isinstance(own[0][0], str):
            number.setdefault(own[0][0], number[head])
    rules: list[tuple[int, NumberedBody]] = []

    def numbered(body: tuple[Symbol, ...]) -> NumberedBody:
        for symbol in body:
            if isinstance(symbol, str) and symbol not in number:
                number[symbol] = len(least_words)
                least_words.append((symbol,))
                rules.append((number[symbol], (symbol,)))
        return tuple(number[symbol] for symbol in body)

    for head, own in bodies.items():
        for body in own:
            match body:
                case (str(letter),):
                    rules.append((number[head], (letter,)))
                case _:
                    rules.append((number[head], numbered(body)))
    return spell(least_words, [*map(numbered, start_bodies), *[()] * has_empty_word], rules)
