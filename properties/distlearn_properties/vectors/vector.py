"""One test vector, and what it takes to pass it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from distlearn import Grammar, Language, Word, isomorphism, show
from distlearn.files import grammar_json
from distlearn.files.json_data import Json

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
class Vector:
    """A learner's input and its answer. A field outside `binding` is only the reference's own."""

    name: str
    source: str
    learner: str
    parameters: Mapping[str, int]
    sample: tuple[Word, ...]
    oracle: Json
    """The grammar that answers queries, if any. The words are its own, and bind in the limit."""
    binding: tuple[Binding, ...]
    classes: tuple[tuple[Word, ...], ...] | None
    """The components of the learner's substitution graph, without the singletons."""
    formalism: str
    grammar: Json
    complete_up_to: int
    """`accepted` has every word of the hypothesis that is no longer than this."""
    accepted: tuple[Word, ...]
    rejected: tuple[Word, ...]


def failures(vector: Vector, hypothesis: Language) -> Iterator[str]:
    """Each way in which a hypothesis for the vector's sample departs from what is binding."""
    for field, words, wanted, fault in (
        (Binding.ACCEPTED, vector.accepted, True, "is missing"),
        (Binding.REJECTED, vector.rejected, False, "is generated, and should not be"),
    ):
        if field in vector.binding:
            for word, answer in zip(words, hypothesis.accepts(words), strict=True):
                if answer != wanted:
                    yield f"{vector.name}: the word {show(word)} {fault}"
    if Binding.GRAMMAR in vector.binding:
        canonical = Grammar(*grammar_json.from_data(vector.grammar))
        if not isinstance(hypothesis, Grammar) or isomorphism(hypothesis, canonical) is None:
            yield f"{vector.name}: the grammar is not the canonical one"
