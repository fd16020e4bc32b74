"""From a learner to the languages of its class, and from a language to the learner's examples."""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import Any, TypeAlias

from distlearn import (
    LEARNERS,
    Grammar,
    InputError,
    LanguageClass,
    Learner,
    LimitError,
    Needs,
    Settings,
)
from distlearn.catalogue import DISTRIBUTIONS, TARGETS, Distribution
from distlearn.catalogue.target import AnyTarget
from distlearn.context_free import json_format as grammar_json
from distlearn.files.languages import parse_language
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import Written, any_language
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner
from distlearn.learners.registry import find_learner
from distlearn.options import class_option
from distlearn.text.json_data import Json

_LARGEST = 40  # a bound on size, since only a context-free grammar knows when it has no more
_FIRST = 20

Entry: TypeAlias = Learner[Written, Any, Any]
"""A learner of any kind. `Learner` is invariant in its examples, so nothing narrower will do."""


@dataclass(frozen=True)
class Setup:
    """A learner with its options. The conformance kit and the vectors choose their cases for it."""

    learner: str | Entry = "substitutable"
    _: KW_ONLY
    options: Mapping[str, object] = field(default_factory=dict)
    """The learner's parameters, such as k and l."""

    @cached_property
    def entry(self) -> AnyLearner:
        """The registry's entry."""
        if not (entry := find_learner(self.learner)).has_class:
            cause = f"the {entry.name} learner is a heuristic, so no result is the right one"
            raise InputError(f"{cause}; measure its grammar with distlearn evaluate")
        return entry

    @property
    def kind(self) -> Kind[Hashable]:
        """What a sample holds."""
        return self.entry.kind

    @cached_property
    def settings(self) -> Settings:
        """The options, with the defaults filled in."""
        return self.entry.settings(self.options)

    @property
    def asks_queries(self) -> bool:
        """Whether every case needs a target to answer from."""
        return self.entry.needs.asks_queries

    @property
    def draws(self) -> bool:
        """Whether every case is a large random sample, which says nothing once it is shrunk."""
        return self.entry.needs is Needs.DISTRIBUTION

    @property
    def stays_inside(self) -> bool:
        """Whether every hypothesis is inside the target, converged or not."""
        return self.entry.stays_inside and self.entry.needs is Needs.TEXT

    @cached_property
    def language_class(self) -> LanguageClass:
        """The languages that it must identify."""
        family = self.entry.language_class
        values: dict[str, Any] = {n: self.settings[class_option(n)] for n in family.parameters}
        return LanguageClass(family, **values)

    @property
    def targets(self) -> list[AnyTarget]:
        """The catalogue's languages of that class."""
        return [each for each in TARGETS.values() if each.is_in(self.language_class)]

    @property
    def distributions(self) -> list[Distribution]:
        """The catalogue's distributions that a learner from draws must approximate."""
        return [
            each for each in DISTRIBUTIONS.values() if each.inside.is_within(self.language_class)
        ]

    def has_empty(self, target: Written) -> bool:
        """Whether a text of the target has ε, which the papers on learning from text exclude."""
        return self.kind == WORDS and any_language(target).accepts([()])[0]

    def first_examples(self, target: Written, count: int) -> list[Hashable]:
        """The examples that present the target's first so many members."""
        return presented(self.kind, target, first_members(target, count))

    def starting_sample(self, target: Written) -> tuple[Hashable, ...]:
        """Its characteristic sample or, if it has none, an example for each rule of the target."""
        if target not in self._samples:
            self._samples[target] = self._new_sample(target)
        return self._samples[target]

    @cached_property
    def _samples(self) -> dict[Written, tuple[Hashable, ...]]:
        return {}

    def _new_sample(self, target: Written) -> tuple[Hashable, ...]:
        if self.entry.characteristic_sample is not None:
            return self.entry.sample_for(target, self.settings)
        with suppress(InputError):  # a learner of automata needs an example for each arc
            if isinstance(described := self.entry.described(target), Written):
                target = described
        return tuple(presented(self.kind, target, _witnesses(target, self.settings.max_length)))


def kind_name(kind: Kind[Example]) -> str:
    """What requests and vectors call a kind of example."""
    return "strings" if kind == WORDS else f"{kind.noun}s"


def languages_of(kind: Kind[Example]) -> list[Written]:
    """The catalogue's languages that hold this kind of example, in any class."""
    languages = (each.language for each in TARGETS.values())
    return [each for each in languages if any_language(each).kind == kind]


def first_members(target: Written, count: int) -> list[Hashable]:
    """The least words, trees or graphs of a language."""
    if isinstance(target, Grammar):
        return list(islice(target.words(), count))
    members: list[Hashable] = []
    with suppress(LimitError):
        members.extend(islice(any_language(target).examples(_LARGEST), count))
    return members


def presented(kind: Kind[Example], target: Written, members: Iterable[Hashable]) -> list[Example]:
    """The members as examples of that kind. A kind with labels also gets nearby non-members."""
    language, members = any_language(target), list(members)
    if kind != language.kind:
        near = chain.from_iterable(map(language.kind.smaller, members))
        members = sorted({*members, *near}, key=language.kind.order)
    return kind.presenting(language, members)


def _witnesses(target: Written, max_length: int) -> Sequence[Hashable]:
    """The characteristic sample of the first text learner that takes it, or its least members."""
    for other in LEARNERS.values():
        if other.needs is Needs.TEXT and other.kind == other.kind.language_kind:
            with suppress(InputError):
                return other.sample_for(target, Settings(max_length=max_length))
    return first_members(target, _FIRST)


def read_language(data: Json) -> Written:
    """What `learn --json` writes. Beside "starts", keys that name no formalism are ignored."""
    if isinstance(data, dict):
        rules = rules if isinstance(rules := data.get("rules"), list) else []
        keys = set(data).union(*(rule for rule in rules if isinstance(rule, dict)))
        if "starts" not in keys or keys & {"axiom", "conjuncts", "formalism"}:
            return parse_language(json.dumps(data))
    return Grammar(*grammar_json.from_data(data))
