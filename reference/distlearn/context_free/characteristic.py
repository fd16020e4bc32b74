"""The characteristic sample of a grammar (Clark and Eyraud 2007, section 4.2.1)."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from operator import itemgetter
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, without_empty_rules
from distlearn.context_free.rules import Symbol
from distlearn.errors import LimitError
from distlearn.languages.least import least_below
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Context, Token, Word, context_order, shortlex

_Yield: TypeAlias = tuple[int, Word, Nonterminal]


def check_witness_length(length: int, max_length: int) -> None:
    """Refuse a characteristic sample that needs so long a word."""
    if length > max_length:
        cause = f"the grammar needs a word of at least {length:,} tokens to show one of its rules"
        raise LimitError(cause, max_length, "max_length")


def least_yield(symbols: Iterable[Symbol], yields: Mapping[Nonterminal, Word]) -> Word:
    """w(α): the least word that a string of symbols derives."""
    return tuple(chain.from_iterable((s,) if isinstance(s, str) else yields[s] for s in symbols))


def _least_length(symbols: Iterable[Symbol], yields: Mapping[Nonterminal, Word]) -> int:
    """|w(α)|, without spelling out a word that may be far too long."""
    return sum(1 if isinstance(s, str) else len(yields[s]) for s in symbols)


def least_yields(grammar: Grammar, max_length: int = MAX_LENGTH) -> dict[Nonterminal, Word]:
    """w(A) for each nonterminal that derives a word. It can be exponentially long."""
    rules = grammar.rules

    def derived(index: int, below: list[_Yield]) -> _Yield:
        head, body = rules[index]
        length = len(body) - len(below) + sum(map(itemgetter(0), below))
        tokens: list[Token] = []
        children = iter(below)
        for symbol in body if length <= max_length else ():
            tokens += (symbol,) if isinstance(symbol, str) else next(children)[1]
        return length, tuple(tokens), head

    outlines = [(head, [s for s in body if not isinstance(s, str)]) for head, body in rules]
    least = least_below(outlines, derived)
    for length, _, _ in least.values():
        check_witness_length(length, max_length)
    return {head: word for _, word, head in least.values()}


def least_contexts(
    grammar: Grammar, yields: Mapping[Nonterminal, Word], max_length: int = MAX_LENGTH
) -> dict[Nonterminal, Context]:
    """c(A): the least (l, r) such that a start symbol derives lAr. The grammar must be trim."""
    bodies = defaultdict(list)
    for head, body in grammar.rules:
        bodies[head].append(body)
    contexts: dict[Nonterminal, Context] = {}
    queue = sorted((context_order(Context((), ())), start) for start in grammar.starts)
    while queue:
        (length, _, left, right), head = heapq.heappop(queue)
        if head in contexts:
            continue
        check_witness_length(length, max_length)
        contexts[head] = Context(left, right)
        for body in bodies[head]:
            # Of a child's places in one body, the leftmost gives the least context.
            leftmost = {child: index for index, child in reversed(list(enumerate(body)))}
            for child, index in leftmost.items():
                if isinstance(child, Nonterminal) and child not in contexts:
                    context = Context(
                        left + least_yield(body[:index], yields),
                        least_yield(body[index + 1 :], yields) + right,
                    )
                    heapq.heappush(queue, (context_order(context), child))
    return contexts


def rule_witnesses(grammar: Grammar, max_length: int = MAX_LENGTH) -> tuple[Word, ...]:
    """χ(G) = {c(A) ⊙ w(α) : A → α}, in shortlex order.

    No learner over non-empty substrings can observe an ε-rule, so those are removed first, and ε
    is added if it is a word.

    >>> rule_witnesses(Grammar.from_text("S -> 'a' S | "))
    ((), ('a',), ('a', 'a'))
    """
    proper = trim(without_empty_rules(grammar))
    yields = least_yields(proper, max_length)
    check_witness_length(
        max((_least_length(r.body, yields) for r in proper.rules), default=0), max_length
    )
    contexts = least_contexts(proper, yields, max_length)
    words = {contexts[head].wrap(least_yield(body, yields)) for head, body in proper.rules}
    check_witness_length(max(map(len, words), default=0), max_length)
    return tuple(sorted(words | ({()} if () in grammar else set()), key=shortlex))
