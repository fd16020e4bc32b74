"""Whether an automaton accepts every word of a context-free grammar, which is decidable."""

from collections import defaultdict
from heapq import heappop, heappush
from typing import TypeAlias

from distlearn.automata.automaton import Automaton
from distlearn.automata.table import START
from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.progress import Progress
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word

MAX_JOINS = 300_000
_DEAD = -1

_Pair: TypeAlias = tuple[int, int]


def least_outside(grammar: Grammar, automaton: Automaton, progress: Progress) -> Word | None:
    """The grammar's least word that the automaton rejects.

    It is the product of Bar-Hillel, Perles and Shamir (1961), whose triples of a state, a symbol
    and a state are settled in shortlex order of their least words.
    """
    form, alphabet = grammar.acyclic_form, Alphabet(grammar.alphabet)
    if form.has_empty_word and START not in automaton.accepting:
        return ()
    queue: list[tuple[int, Packed, int, int, int]] = []
    leaving: defaultdict[_Pair, dict[int, Packed]] = defaultdict(dict)
    entering: defaultdict[_Pair, dict[int, Packed]] = defaultdict(dict)
    joins = 0

    def offer(word: Packed, source: int, heads: list[int], target: int) -> None:
        nonlocal joins
        joins += len(heads)
        if joins > MAX_JOINS or len(word) > MAX_LENGTH:
            raise LimitError("the product with the automaton is too large", MAX_JOINS, "max_joins")
        for head in heads:
            if target not in leaving[head, source]:
                heappush(queue, (len(word), word, source, head, target))

    for state, row in [*enumerate(automaton.moves), (_DEAD, {})]:
        for token, symbol in form.terminals.items():
            offer(alphabet.letter_of[token], state, [symbol], row.get(token, _DEAD))
    while queue:
        _, word, source, symbol, target = heappop(queue)
        if target in leaving[symbol, source]:
            continue
        if symbol == form.root and source == START and target not in automaton.accepting:
            return alphabet.unpack(word)
        progress("intersecting", joins, None)
        leaving[symbol, source][target] = entering[symbol, target][source] = word
        offer(word, source, form.unit_heads[symbol], target)
        for right, heads in form.heads_by_left[symbol].items():
            for end, suffix in leaving.get((right, target), {}).items():
                offer(word + suffix, source, heads, end)
        for left, heads in form.heads_by_right[symbol].items():
            for start, prefix in entering.get((left, source), {}).items():
                offer(prefix + word, start, heads, target)
    return None
