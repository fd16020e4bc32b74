"""Which letters can stand side by side in a grammar's words, up to three at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.graphs import strong_components
from distlearn.words.word import Token, Word

EDGE: Word = ("",)
"""Stands before and after every word. No token is empty."""

_Pair: TypeAlias = tuple[int, int, int]
"""A, B, C for A → B C. Sets of these rules are bit sets."""


def neighbours(form: AcyclicForm) -> Callable[[Word, Word], bool]:
    """A test that is true whenever a word has `left` directly before `right`.

    It looks at each two or three letters in a row that span the join. They occur if some rule's
    left child can end with their first part, and its right child begin with the rest.
    """
    edge, closed, whole = range(form.size, form.size + 3)
    pairs = [(head, *pair) for head in form.shortest_context for pair in form.pairs[head]]
    if form.root is not None:
        pairs += [(closed, form.root, edge), (whole, edge, closed)]
    terminals = {**form.terminals, EDGE[0]: edge}
    unit_heads = [*form.unit_heads, [], [], []]
    beginning = _beginning_with(pairs, unit_heads, terminals)
    ending = _beginning_with([(a, c, b) for a, b, c in pairs], unit_heads, terminals)

    @cache
    def occurs(letters: Word) -> bool:
        cuts = range(1, len(letters))
        return any(ending(letters[:cut][::-1]) & beginning(letters[cut:]) for cut in cuts)

    return lambda left, right: (
        occurs((left[-1], right[0]))
        and occurs((*left[-2:], right[0]))
        and occurs((left[-1], *right[:2]))
    )


def _beginning_with(
    pairs: Sequence[_Pair], unit_heads: Sequence[list[int]], terminals: Mapping[Token, int]
) -> Callable[[Word], int]:
    """From one or two letters to the rules whose right child can begin with them."""
    as_left, as_right = [0] * len(unit_heads), [0] * len(unit_heads)
    begun = [list(heads) for heads in unit_heads]
    for number, (head, left, right) in enumerate(pairs):
        as_left[left] |= 1 << number
        as_right[right] |= 1 << number
        begun[left].append(head)
    left_is, right_begins_with = unions(as_left, unit_heads), unions(as_right, begun)

    @cache
    def rules(letters: Word) -> int:
        found = right_begins_with[terminals[letters[-1]]]
        if len(letters) == 1:
            return found
        heads = (pairs[number][0] for number in bits(found & left_is[terminals[letters[0]]]))
        return reduce(or_, map(right_begins_with.__getitem__, heads), 0)

    return rules


def unions(own: Sequence[int], successors: Sequence[list[int]]) -> list[int]:
    """For each node, the union of the bit sets of all that it leads to."""
    unions = list(own)
    for component in strong_components(range(len(own)), successors.__getitem__):
        union = reduce(or_, (unions[each] for n in component for each in (n, *successors[n])))
        for node in component:
            unions[node] = union
    return unions


def bits(bit_set: int) -> Iterator[int]:
    """The members of a bit set."""
    while bit_set:
        yield (highest := bit_set.bit_length() - 1)
        bit_set ^= 1 << highest
