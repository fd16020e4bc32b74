"""The finite kernel, finite context and finite distributional learners, on strings."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, compress
from typing import TypeVar

from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.errors import InputError, LimitError
from distlearn.formalisms.string_shapes import StringShapes
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.linear_fallback import linear_grammar, missed_if_dense
from distlearn.learners.loops import from_text_and_queries
from distlearn.learners.size import check_size
from distlearn.progress import silent
from distlearn.settings import QUERY_OPTIONS, Settings
from distlearn.strategies.primal_dual import construction
from distlearn.strategies.primal_dual.material import Generators
from distlearn.strategies.primal_dual.search import search
from distlearn.teachers.consultation import Consultation, consulting
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.report import Tested
from distlearn.teachers.wrappers import Cached, PackedOracle
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word, shortlex, show

Built = TypeVar("Built", Grammar, ConjunctiveGrammar)

PRIMAL, DUAL, MIXED = Generators(1, 0), Generators(0, 1), Generators(1, 1)
"""The generators at k = 1."""

_MARGIN = 4  # tokens beyond the longest word of the sample, to which a literal grammar is tested
_LAST_RESORT = 100_000  # queries for the definition, once the search has given up
_DEARER = 10  # times the search's queries, which may go into bettering a result that it has


def literal_grammar(
    oracle: Oracle[Word],
    most: Generators,
    naming: Collection[Word],
    filtering: Collection[Word],
    settings: Settings,
    *,
    merged: bool = True,
) -> Grammar:
    """build(naming, filtering): every rule that the definition keeps, useless ones too.

    >>> dyck, words = Grammar.from_text("S -> a S b S | ε"), [("a", "b")]
    >>> "aababb" in literal_grammar(dyck, DUAL, words, words, Settings())
    True
    """
    check_size([*naming, *filtering], settings, splits=True)
    alphabet = Alphabet(chain(*naming, *filtering))
    strings, asked = StringShapes(alphabet), PackedOracle(alphabet, oracle)
    named, filters = ([alphabet.pack(word) for word in words] for words in (naming, filtering))
    built = construction.build(strings, asked, most, named, filters, settings, merged=merged)
    return strings.named_grammar(built.starts, built.rules)


def repaired_grammar(
    oracle: Consultation[Word], most: Generators, sample: Collection[Word], settings: Settings
) -> Grammar:
    """The definition's grammar for a whole sample, less the rules that its own words refute."""

    def build(naming: Collection[Word], filtering: Collection[Word]) -> Grammar:
        return trim(literal_grammar(oracle, most, naming, filtering, settings))

    return repaired(build, oracle, sample, settings)


def repaired(
    build: Callable[[Collection[Word], Collection[Word]], Built],
    oracle: Consultation[Word],
    sample: Collection[Word],
    settings: Settings,
) -> Built:
    """build(naming, filtering) for a whole sample.

    The shortest words that give the sample are the naming ones. While the oracle rejects a word of
    the grammar, the shortest of those that it accepts join the filters.
    """
    words = sorted(sample, key=shortlex)
    up_to = settings.up_to
    up_to = max(map(len, words), default=0) + _MARGIN if up_to is None else up_to
    naming: list[Word] = []
    filters = set(words)
    while True:
        grammar = build(naming, filters)
        if not all(had := grammar.accepts(words, max_length=settings.max_length)):
            naming = words[: had.index(False) + 1]
            continue
        own = list(grammar.words(up_to, progress=settings.progress))
        if all(answers := oracle.accepts(own)):
            oracle.tested = Tested(sound_up_to=up_to)
            return grammar
        if not (fresh := [word for word in compress(own, answers) if word not in filters]):
            wrong = show(own[answers.index(False)])
            raise LimitError(f"no word this short rules out the non-word {wrong}", up_to, "up_to")
        filters.update(word for word in fresh if len(word) == len(fresh[0]))


def searched_grammar(
    oracle: Consultation[Word], most: Generators, sample: Collection[Word], settings: Settings
) -> Grammar:
    """A small grammar for the whole sample. The oracle's record gets how far it was tested."""
    alphabet = Alphabet(chain.from_iterable(sample))
    strings, words = StringShapes(alphabet), list(map(alphabet.pack, sample))
    found = search(strings, PackedOracle(alphabet, oracle), most, words, settings)
    missed = None if found.missed is None else show(alphabet.unpack(found.missed))
    oracle.tested = replace(found.tested, missed=missed)
    return strings.named_grammar(found.starts, found.rules)


def small_grammar(
    oracle: Consultation[Word], most: Generators, sample: Collection[Word], settings: Settings
) -> Grammar:
    """The search's grammar or, where the search falls short, a linear one from the definition."""
    heard = Consultation(cache := Cached(oracle), replace(settings, progress=silent))
    # Contexts alone suit a regular language, and give far fewer nonterminals than substrings.
    few = Generators(0, most.contexts) if most.contexts else most

    def define(asked: Consultation[Word], words: Collection[Word], limits: Settings) -> Grammar:
        return repaired_grammar(asked, few, words, limits)

    def fall_back(budget: int) -> tuple[Grammar, Tested] | None:
        return linear_grammar(define, cache, sample, replace(settings, max_queries=budget))

    try:
        grammar = searched_grammar(heard, most, sample, settings)
        found = grammar, heard.tested
        if heard.tested.missed is None and (word := missed_if_dense(grammar, cache)) is not None:
            found = grammar, replace(heard.tested, missed=show(word))
    except LimitError as error:
        if error.parameter != "max_size" or not (other := fall_back(_LAST_RESORT)):
            raise
        found = other
    if found[1].missed is not None:
        found = fall_back(min(_DEARER * len(cache.answers), _LAST_RESORT)) or found
    grammar, oracle.tested = found
    return grammar


def generators(kind: Generators, settings: Settings) -> Generators:
    """How many parts and contexts may name a nonterminal of this kind, at the settings' k."""
    if settings.k < 1:
        raise InputError("k must be 1 or more: a nonterminal needs a generator to name it")
    return Generators(kind.parts * settings.k, kind.contexts * settings.k)


def _build(kind: Generators, sample: Collection[Word], settings: Settings) -> Grammar:
    most = generators(kind, settings)
    with consulting(settings, sample) as oracle:
        find = repaired_grammar if settings.literal else small_grammar
        return find(oracle, most, sample, settings)


def _loop(
    kind: Generators, presentation: Iterable[Word], oracle: Consultation[Word], settings: Settings
) -> Iterator[Grammar]:
    """The search finds its own filters, so it runs again only when the naming words change."""
    most = generators(kind, settings)
    searched = lru_cache(1)(lambda naming: small_grammar(oracle, most, naming, settings))

    def build(naming: Collection[Word], filtering: Collection[Word]) -> Grammar:
        if settings.literal:
            return trim(literal_grammar(oracle, most, naming, filtering, settings))
        return searched(frozenset(naming))

    return from_text_and_queries(
        build,
        presentation,
        lambda grammar, words: all(grammar.accepts(words, max_length=settings.max_length)),
    )


def _learner(
    name: str, kind: Generators, family: Family, summary: str, source: str
) -> Learner[Grammar]:
    return Learner(
        name=name,
        summary=summary,
        source=source,
        language_class=family,
        needs=Needs.MEMBERSHIP,
        parameters=("k", "rank", "literal", *QUERY_OPTIONS),
        build=partial(_build, kind),
        loop=partial(_loop, kind),
        determined=False,
        conservative=False,
    )


FINITE_KERNEL = _learner(
    "finite-kernel",
    PRIMAL,
    Family.FINITE_KERNEL,
    "A nonterminal is up to k substrings, and derives what fits wherever they all do",
    "Yoshinaka 2011",
)
FINITE_CONTEXT = _learner(
    "finite-context",
    DUAL,
    Family.FINITE_CONTEXT,
    "A nonterminal is up to k contexts, and derives what fits them all",
    "Clark 2010; Yoshinaka 2011",
)
FINITE_DISTRIBUTIONAL = _learner(
    "finite-distributional",
    MIXED,
    Family.FINITE_DISTRIBUTIONAL,
    "Each nonterminal is up to k substrings or up to k contexts",
    "Yoshinaka 2012",
)
