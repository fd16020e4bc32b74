"""The finite kernel, finite context and finite distributional learners, on strings."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.errors import InputError
from distlearn.formalisms.string_shapes import StringShapes
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.loops import from_text_and_queries
from distlearn.learners.size import check_size
from distlearn.settings import QUERY_OPTIONS, Settings
from distlearn.strategies.primal_dual import construction
from distlearn.strategies.primal_dual.material import Generators
from distlearn.strategies.primal_dual.search import search
from distlearn.teachers.consultation import Consultation, consulting
from distlearn.teachers.oracle import Oracle
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word, show

PRIMAL, DUAL, MIXED = Generators(1, 0), Generators(0, 1), Generators(1, 1)
"""The generators at k = 1."""


@dataclass(frozen=True)
class PackedOracle:
    """An oracle for words, asked about packed ones."""

    alphabet: Alphabet
    oracle: Oracle[Word]

    def accepts(self, examples: Sequence[Packed], /) -> list[bool]:
        return self.oracle.accepts(list(map(self.alphabet.unpack, examples)))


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


def generators(kind: Generators, settings: Settings) -> Generators:
    """How many parts and contexts may name a nonterminal of this kind, at the settings' k."""
    if settings.k < 1:
        raise InputError("k must be 1 or more: a nonterminal needs a generator to name it")
    return Generators(kind.parts * settings.k, kind.contexts * settings.k)


def _build(kind: Generators, sample: Collection[Word], settings: Settings) -> Grammar:
    most = generators(kind, settings)
    with consulting(settings, sample) as oracle:
        return searched_grammar(oracle, most, sample, settings)


def _loop(
    kind: Generators, presentation: Iterable[Word], oracle: Consultation[Word], settings: Settings
) -> Iterator[Grammar]:
    most = generators(kind, settings)
    return from_text_and_queries(
        lambda naming, filtering: trim(literal_grammar(oracle, most, naming, filtering, settings)),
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
        parameters=("k", "rank", *QUERY_OPTIONS),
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
