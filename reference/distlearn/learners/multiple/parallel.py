"""The dual learner with contexts and rules that copy (Clark and Yoshinaka 2012, 2014)."""

from collections.abc import Collection
from functools import partial
from itertools import chain

from distlearn.formalisms.parallel import ParallelShapes
from distlearn.languages.classes import Family
from distlearn.languages.word_kind import WORDS
from distlearn.learners.multiple.deepening import COPIES, DIMENSION, TUPLE_OPTIONS, deepened_grammar
from distlearn.learners.over_shapes import DUAL, OverShapes, generators_option
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word


def _patterns(sample: Collection[Word], settings: Settings) -> ParallelShapes:
    alphabet = Alphabet(chain.from_iterable(sample))
    return ParallelShapes(alphabet, settings[DIMENSION], copies=settings[COPIES], complete=True)


_PATTERNS = OverShapes(WORDS, _patterns, has_one_start=True)
literal_grammar = _PATTERNS.literal_grammar

# There is no primal learner with copying. A derivation can copy a string more often than any
# filtering word does, so the filters could not test its rules.
PMCFG = _PATTERNS.learner(
    "pmcfg",
    DUAL,
    Family.PMCFG,
    "A nonterminal is up to k contexts, and both contexts and rules may copy a string",
    "Clark and Yoshinaka 2014",
    spec="distlearn.spec.pmcfg",
    parameters=(generators_option("contexts"), *TUPLE_OPTIONS, COPIES),
    find=partial(deepened_grammar, definition=_PATTERNS, may_copy=True),
    page="multiple-grammars",
    checks=("equivalent",),
)
