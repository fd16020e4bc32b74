"""The finite kernel and finite context learners, on tuples of strings."""

from collections.abc import Collection
from functools import partial
from itertools import chain

from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.languages.classes import Family
from distlearn.languages.word_kind import WORDS
from distlearn.learners.multiple.deepening import DIMENSION, TUPLE_OPTIONS, deepened_grammar
from distlearn.learners.over_shapes import DUAL, PRIMAL, OverShapes, generators_option
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word


def _tuples(sample: Collection[Word], settings: Settings) -> TupleShapes:
    return TupleShapes(Alphabet(chain.from_iterable(sample)), settings[DIMENSION])


_TUPLES = OverShapes(WORDS, _tuples)
literal_grammar = _TUPLES.literal_grammar
_find = partial(deepened_grammar, definition=_TUPLES, may_copy=False)

MCFG_FINITE_KERNEL = _TUPLES.learner(
    "mcfg-finite-kernel",
    PRIMAL,
    Family.MCFG_FINITE_KERNEL,
    "A nonterminal is up to k tuples of substrings, and derives what fits wherever they all do",
    "Yoshinaka 2010",
    spec="distlearn.spec.mcfg_primal_dual",
    parameters=(generators_option("tuples of substrings"), *TUPLE_OPTIONS),
    find=_find,
    page="multiple-grammars",
    checks=("equivalent",),
)
MCFG_FINITE_CONTEXT = _TUPLES.learner(
    "mcfg-finite-context",
    DUAL,
    Family.MCFG_FINITE_CONTEXT,
    "A nonterminal is up to k contexts with several holes, and derives what fits them all",
    "Clark and Yoshinaka 2014",
    spec="distlearn.spec.mcfg_primal_dual",
    parameters=(generators_option("contexts"), *TUPLE_OPTIONS),
    find=_find,
    page="multiple-grammars",
    checks=("equivalent",),
)
