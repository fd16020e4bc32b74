"""Queries that show whether a language needs tuples or copying, whatever the hypothesis is."""

from collections.abc import Iterator, Sequence
from itertools import chain, compress, islice
from typing import TypeAlias

from distlearn.formalisms.parallel import ParallelShapes
from distlearn.formalisms.tuple_functions import Function, PackedTuple
from distlearn.formalisms.tuple_patterns import Template
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.multiple.rules import Variable
from distlearn.strategies.primal_dual.pumps import Pump, pumped, pumps_of, repeated
from distlearn.teachers.oracle import Oracle
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word

_TuplePump: TypeAlias = Pump[PackedTuple, Template, Function]

_MOST_PUMPS = 20_000  # the most pumps that double, and the most that copy
_MOST_RESPELT = 2000
_LONGEST_DOUBLED, _LONGEST_COPIED = 12, 8


def ask_about_pumps(
    oracle: Oracle[Word], words: Sequence[Word], dimension: int, copies: int
) -> None:
    """Ask about the words with substrings doubled or copied. The oracle caches the answers.

    Where the oracle accepts, pump once more, and also try the pump with other terminals.
    """
    alphabet = Alphabet(chain.from_iterable(words))
    # A loop can add to both ends of each string.
    shapes = TupleShapes(alphabet, min(2 * dimension, _LONGEST_DOUBLED), empty_to_rank=0)
    parts = [shapes.part_of(word) for word in words if len(word) <= _LONGEST_DOUBLED]
    doubling = (pump for part in parts for pump in _doublings(shapes, part))
    pumps = list(islice(doubling, _MOST_PUMPS))
    if copies > 1:
        parallel = ParallelShapes(alphabet, min(dimension, 2), empty_to_rank=0, copies=2)
        short = (part for part in parts if len(part[0]) <= _LONGEST_COPIED)
        pumps += islice((pump for part in short for pump in pumps_of(parallel, part)), _MOST_PUMPS)
    twice = [shapes.glue(pump.context, repeated(shapes, pump, 2)) for pump in pumps]
    accepted = list(compress(pumps, oracle.accepts(list(map(shapes.example_of, twice)))))
    respelt = (
        shapes.glue(pump.context, shapes.compose(other, [repeated(shapes, pump, 1)]))
        for pump in accepted
        for other in shapes.respellings(pump.shape)
    )
    further = {*islice(respelt, _MOST_RESPELT), *(pumped(shapes, pump)[1] for pump in accepted)}
    oracle.accepts([shapes.example_of(part) for part in sorted(further)])


def _doublings(shapes: TupleShapes, word: PackedTuple) -> Iterator[_TuplePump]:
    """The pumps that repeat some substrings of the word, each in its own place."""
    for context, part in shapes.cuts(word):
        shape = tuple((text, Variable(0, index)) for index, text in enumerate(part))
        yield Pump(context, shape, ("",) * len(part))
