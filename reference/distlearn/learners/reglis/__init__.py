"""ReGLiS (Coste, Garet and Nicolas 2014), and ReGLiScore (Coste and Nicolas 2019)."""

from collections.abc import Collection

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.word_list import WordList
from distlearn.errors import InputError
from distlearn.formalisms.string_keys import StringGrouping
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import Strings
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.reglis.bottom import bottom_grammar, is_composite, is_factorable
from distlearn.learners.reglis.exhaustive import MAX_PATHS, reduce_fully
from distlearn.learners.reglis.local_contexts import local_context_witnesses
from distlearn.learners.reglis.polynomial import reduce_once
from distlearn.learners.substitutable.local import LEFT, PADDED, RIGHT, local_grouping, local_sample
from distlearn.options import Option
from distlearn.primes.samples import repaired_sample
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size
from distlearn.words.word import Word, shortlex

POLYNOMIAL = Option(
    "polynomial", False, "Give up where a reduction is not unique, as ReGLiScore does."
)


def reduced_grammar(
    sample: Collection[Word], grouping: StringGrouping, settings: Settings
) -> Grammar:
    """Reduce the sample by the classes of any key.

    If the polynomial variant gives up, the grammar only lists the sample.
    """
    check_size(sample, settings, splits=settings.literal or not grouping.includes_context)
    strings, words = Strings.of(sample)
    of_first = classes_by_size(strings, words, grouping, settings.progress, settings.max_size)
    classes = of_first(len(words))
    if not settings[POLYNOMIAL]:
        bottom = bottom_grammar(words, classes, is_factorable)
        return reduce_fully(bottom, settings).to_grammar(strings, literal=settings.literal)
    bottom = bottom_grammar(words, classes, is_composite)
    composite = {
        bottom.head_of[name]
        for name in {classes.name_of.get(word, word) for word in words}
        if is_composite(classes.members.get(name, [name]), classes.name_of)
    }
    reduced = reduce_once(bottom, composite, settings)
    if reduced is None:
        return WordList(sample).to_grammar()
    return reduced.to_grammar(strings, literal=settings.literal)


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """The reduced grammar for the local key.

    >>> print(build([tuple("ab"), tuple("acb"), tuple("accb")], Settings()))
    S -> A B
    A -> A C | 'a'
    B -> C B | 'b'
    C -> C C | 'c'
    """
    _check_variant(settings)
    return reduced_grammar(sample, local_grouping(settings), settings)


def characteristic_sample(grammar: Grammar, settings: Settings) -> tuple[Word, ...]:
    """The strong learner's sample, since a class is kept only if it is seen to be prime.

    The polynomial variant also gives up if a composite class looks prime. Its sample therefore
    shows every local context, so that no further word can cause that.
    """
    _check_variant(settings)
    words = set(local_sample(grammar, settings, lambda each: repaired_sample(each, settings)))
    if settings[POLYNOMIAL]:
        words.update(local_context_witnesses(grammar, settings))
    return tuple(sorted(words, key=shortlex))


def _check_variant(settings: Settings) -> None:
    if settings[POLYNOMIAL] and not settings[PADDED]:
        raise InputError("the polynomial variant of reglis is defined for padded words only")


REGLIS = Learner(
    name="reglis",
    summary="The local learner's prime classes reduce the sample to a short grammar",
    source="Coste, Garet and Nicolas 2014",
    spec="distlearn.spec.reglis",
    language_class=Family.LOCAL,
    parameters=(LEFT, RIGHT, PADDED, POLYNOMIAL, MAX_PATHS),
    build=build,
    characteristic_sample=characteristic_sample,
    determined=False,
    page="variants",
    cost="Can be exponential, unless `--polynomial`",
    checks=("substitutable",),
)
