"""Tuples of strings, with contexts and rules that may copy (Clark and Yoshinaka 2014)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, permutations, product
from math import comb, factorial

from distlearn.errors import InputError
from distlearn.formalisms.tuple_functions import Function, PackedTuple, TupleSplit
from distlearn.formalisms.tuple_patterns import Template, joined
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.multiple.rules import Variable

# Ε is copied only in parts of at most this many tokens, or there would be too many shapes.
_SHORT = 4
_HUGE = 20  # counting stops at this dimension or number of copies, which is past every limit


@dataclass(frozen=True)
class ParallelShapes(TupleShapes):
    """An r-copying pattern has each variable 1 to r times.

    >>> from distlearn.words.alphabet import Alphabet
    >>> shapes = ParallelShapes(Alphabet("a"), dimension=1, copies=2)
    >>> [shapes.show_context(context) for context, part in shapes.cuts(("aa",)) if part == ("a",)]
    ['□1 a', '□1 □1', 'a □1']
    """

    copies: int = 2
    complete: bool = False
    """Whether a pattern may copy ε in any part, and have a child's strings out of order."""

    def __post_init__(self) -> None:
        if self.copies < 1:
            raise InputError(f"copies must be 1 or more, not {self.copies}")

    def shapes(self, part: PackedTuple, rank: int) -> Iterator[TupleSplit]:
        """Each shape is a linear function, with later terminals turned into copies."""
        linear = super().shapes(part, rank)
        is_short = rank == 1 and self.dimension > 1 and sum(map(len, part)) <= _SHORT
        of_empty = min(self.copies, 2) if is_short else 1
        if self.complete:
            linear, of_empty = (each for split in linear for each in _permuted(*split)), self.copies
        for function, children in linear:
            for copying in _with_copies(function, children, self.copies, of_empty):
                yield copying, children

    def shapes_over(
        self, part: PackedTuple, children: tuple[PackedTuple, ...]
    ) -> Iterator[tuple[int, Function]]:
        """An only child may also be copied, and have its strings in any order."""
        if len(children) != 1:
            yield from super().shapes_over(part, children)
            return
        [child] = children
        for order in permutations(range(len(child))):
            for _, linear in super().shapes_over(part, (tuple([child[at] for at in order]),)):
                renamed = tuple(
                    tuple([x if isinstance(x, str) else Variable(0, order[x[1]]) for x in template])
                    for template in linear
                )
                for function in _with_copies(renamed, children, self.copies, of_empty=1):
                    yield sum(len(x) for x in chain(*function) if isinstance(x, str)), function

    def fewest_cuts(self, size: int) -> int:
        """A lower bound: the linear cuts, or the ways to place all copies of ε if more."""
        dimension, copies = min(self.dimension, _HUGE), min(self.copies, _HUGE)
        orders = factorial(dimension * copies) // factorial(copies) ** dimension
        return max(super().fewest_cuts(size), orders * comb(size + dimension * copies, size))


def _with_copies(
    function: Function, children: Sequence[PackedTuple], most: int, of_empty: int
) -> Iterator[Function]:
    """The function, and each variant in which terminals become copies of earlier variables."""
    texts = [item for template in function for item in template if isinstance(item, str)]
    if not any(
        any(value in text for text in texts) if value else of_empty > 1
        for value in chain(*children)
    ):
        yield function
        return
    # Each state has the finished templates, the items of the current one, the items still to be
    # read, and the variables used so far.
    waiting: list[tuple[Function, Template, Template, tuple[Variable, ...]]]
    waiting = [((), (), function[0], ())]
    while waiting:
        done, items, left, used = waiting.pop()
        values = {each: children[each.child][each.component] for each in used}
        spare = [(x, v) for x, v in values.items() if used.count(x) < (most if v else of_empty)]
        text, rest = (left[0], left[1:]) if left and isinstance(left[0], str) else ("", left)
        for at, (variable, value) in product(range(len(text) or 1), spare) if spare else ():
            if text.startswith(value, at):
                after = joined((text[at + len(value) :], *rest))
                waiting.append((done, (*items, text[:at], variable), after, (*used, variable)))
        if left:
            own = () if isinstance(left[0], str) else (left[0],)
            waiting.append((done, (*items, left[0]), left[1:], (*used, *own)))
        elif len(done) + 1 < len(function):
            waiting.append(((*done, joined(items)), (), function[len(done) + 1], used))
        else:
            yield (*done, joined(items))


def _permuted(function: Function, children: Sequence[PackedTuple]) -> Iterator[TupleSplit]:
    """The same decomposition, for each order of each child's strings."""
    for orders in product(*(permutations(range(len(child))) for child in children)):
        renamed = tuple(
            tuple(
                item if isinstance(item, str) else Variable(item[0], orders[item[0]].index(item[1]))
                for item in template
            )
            for template in function
        )
        pairs = zip(children, orders, strict=True)
        yield renamed, tuple(tuple(child[at] for at in order) for child, order in pairs)
