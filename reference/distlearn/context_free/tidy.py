"""From numbered rules to a grammar as a person would write it, with the same language."""

from collections import Counter
from itertools import chain
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.tidying import nth_name
from distlearn.words.word import Token

NumberedBody: TypeAlias = tuple[int | Token, ...]
"""A number n in it is the nonterminal whose bodies are `bodies[n]`."""


def tidy_grammar(start_bodies: list[NumberedBody], bodies: list[list[NumberedBody]]) -> Grammar:
    """Write out each nonterminal that has one body and is short or used once; rename the rest.

    Every nonterminal must derive a word. Longer bodies come first, and names go S, A, B, ….

    >>> print(tidy_grammar([(0,)], [[("c",), (1, "b")], [("a", 0)]]))
    S -> 'a' S 'b' | 'c'
    """
    # Bodies are written out from the top down. The bottom-up `inlining` of other formalisms would
    # take quadratic time on the long chains that a large sample gives.
    uses = Counter(chain(*start_bodies, chain.from_iterable(chain.from_iterable(bodies))))
    bodies, start = _with_start(start_bodies, bodies, uses)
    written_out = {
        number: own[0][::-1]
        for number, own in enumerate(bodies)
        if len(own) == 1 and number != start and (uses[number] == 1 or len(own[0]) == 1)
    }
    names = {start: nth_name(0)}
    heads = [start]
    rules: list[Rule] = []
    for head in heads:
        expanded = []
        for body in bodies[head]:
            symbols: list[Symbol] = []
            waiting = list(reversed(body))
            while waiting:
                symbol = waiting.pop()
                if isinstance(symbol, str):
                    symbols.append(symbol)
                elif symbol in written_out:
                    waiting += written_out[symbol]
                else:
                    if symbol not in names:
                        names[symbol] = nth_name(len(heads))
                        heads.append(symbol)
                    symbols.append(names[symbol])
            expanded.append(tuple(symbols))
        expanded.sort(key=len, reverse=True)
        rules += [Rule(names[head], body) for body in expanded]
    return Grammar([names[start]], rules)


def _with_start(
    start_bodies: list[NumberedBody], bodies: list[list[NumberedBody]], uses: Counter[int | Token]
) -> tuple[list[list[NumberedBody]], int]:
    """The bodies with one start symbol, and its number.

    A sole start is that symbol. Otherwise a new one takes the rules of each start that is used
    nowhere else, and has a unit rule to each other start.
    """
    own: list[NumberedBody] = []
    for body in start_bodies:
        match body:
            case (int(child),) if len(start_bodies) == 1:
                return bodies, child
            case (int(child),) if uses[child] == 1:
                own += bodies[child]
            case _:
                own.append(body)
    return [*bodies, own], len(bodies)
