"""How a canonical grammar is written: its names, and the order of its rules."""

from collections.abc import Iterable, Sequence

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.naming import named_after
from distlearn.context_free.rules import Rule
from distlearn.context_free.tidy import NumberedBody
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Word, shortlex

START = Nonterminal("S")


def spell(
    least_words: Sequence[Word],
    start_bodies: Iterable[NumberedBody],
    rules: Iterable[tuple[int, NumberedBody]],
) -> Grammar:
    """The start rules, then those of each nonterminal in shortlex order, lexical rules first."""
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
