"""One test vector, and what it takes to pass it."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, cast

from distlearn import Grammar, Language, Word, isomorphism
from distlearn.context_free import json_format as grammar_json
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import AnyLanguage, LanguageOf
from distlearn.languages.word_kind import WORDS
from distlearn.text.json_data import Json
from distlearn_properties.laws.comparison import ANY_WORDS

FORMAT = "distlearn-vectors"
VERSION = 1
CONTEXT_FREE = "context-free"
REWRITING = "rewriting"


class Binding(StrEnum):
    """A field that every correct implementation agrees with."""

    ACCEPTED = "accepted"
    REJECTED = "rejected"
    GRAMMAR = "grammar"
    """Up to the names of nonterminals and the order of rules."""


@dataclass(frozen=True, kw_only=True)
class Vector(Generic[Example]):
    """A learner's input and its answer. A field outside `binding` is only the reference's own."""

    name: str
    source: str
    learner: str
    parameters: Mapping[str, int]
    sample: tuple[Example, ...]
    oracle: Json
    """The grammar that answers queries, if any. The listed words are then its own, and a learner
    must agree with them once it has converged."""
    binding: tuple[Binding, ...]
    classes: tuple[tuple[Word, ...], ...] | None
    """The components of the learner's substitution graph, without the singletons."""
    formalism: str
    grammar: Json
    complete_up_to: int
    """`accepted` has every member of the hypothesis that is no larger than this."""
    accepted: tuple[Example, ...]
    rejected: tuple[Example, ...]
    examples: Kind[Hashable] = ANY_WORDS
    """The kind of the sample. `accepted` and `rejected` hold its `language_kind`."""


def failures(vector: Vector[Example], hypothesis: Language | LanguageOf[Example]) -> Iterator[str]:
    """Each way in which a hypothesis for the vector's sample departs from what is binding."""
    kind = vector.examples.language_kind
    language = cast(AnyLanguage, hypothesis)  # a language of words has the same `accepts`
    if (own := hypothesis.kind if isinstance(hypothesis, LanguageOf) else WORDS) != kind:
        yield f"{vector.name}: the hypothesis has {own.noun}s, not {kind.noun}s"
        return
    for field, words, wanted, fault in (
        (Binding.ACCEPTED, vector.accepted, True, "is missing"),
        (Binding.REJECTED, vector.rejected, False, "is generated, and should not be"),
    ):
        if field in vector.binding:
            for word, answer in zip(words, language.accepts(words), strict=True):
                if answer != wanted:
                    yield f"{vector.name}: the {kind.noun} {kind.show(word)} {fault}"
    if Binding.GRAMMAR in vector.binding:
        canonical = Grammar(*grammar_json.from_data(vector.grammar))
        if not isinstance(hypothesis, Grammar) or isomorphism(hypothesis, canonical) is None:
            yield f"{vector.name}: the grammar is not the canonical one"
