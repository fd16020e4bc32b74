"""From a learner to the languages of its class, and from a language to the learner's examples."""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import cast

from distlearn import (
    LEARNERS,
    Family,
    Grammar,
    InputError,
    LanguageClass,
    LimitError,
    Needs,
    Settings,
)
from distlearn.catalogue import DISTRIBUTIONS, TARGETS, Distribution
from distlearn.context_free import json_format as grammar_json
from distlearn.files.languages import parse_language
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import Written, any_language
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner
from distlearn.options import class_option
from distlearn.text.json_data import Json

_LARGEST = 40  # a bound on size, since only a context-free grammar knows when it has no more
_FIRST = 20


def class_of(learner: AnyLearner, settings: Settings) -> LanguageClass:
    """The languages that it must identify."""
    family = learner.language_class
    return class_with(family, {name: settings[class_option(name)] for name in family.parameters})


def class_with(family: Family, values: Mapping[str, int]) -> LanguageClass:
    """The family's class for these values of its parameters."""
    make: Callable[..., LanguageClass] = LanguageClass
    return make(family, **values)


def distributions_for(learner: AnyLearner, settings: Settings) -> list[Distribution]:
    """The catalogue's distributions that a learner from draws must approximate."""
    return [d for d in DISTRIBUTIONS.values() if d.inside.is_within(class_of(learner, settings))]


def stays_inside(learner: AnyLearner) -> bool:
    """Whether every hypothesis is inside the target, converged or not."""
    return learner.stays_inside and learner.needs is Needs.TEXT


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


def starting_sample(
    learner: AnyLearner, settings: Settings, target: Written
) -> tuple[Hashable, ...]:
    """Its characteristic sample or, if it has none, an example for each rule of the target."""
    if learner.characteristic_sample is not None:
        return learner.sample_for(target, settings)
    with suppress(InputError):  # a learner of automata needs an example for each arc
        target = cast(Written, learner.described(target))
    return tuple(presented(learner.kind, target, _witnesses(target, settings.max_length)))


def _witnesses(target: Written, max_length: int) -> Sequence[Hashable]:
    """The characteristic sample of the first text learner that takes it, or its least members."""
    for other in LEARNERS.values():
        if other.needs is Needs.TEXT and other.kind == other.kind.language_kind:
            with suppress(InputError):
                return other.sample_for(target, Settings(max_length=max_length))
    return first_members(target, _FIRST)


def has_empty(kind: Kind[Example], target: Written) -> bool:
    """Whether a text of the target has ε, which the papers on learning from text exclude."""
    return kind == WORDS and any_language(target).accepts([()])[0]


def read_language(data: Json) -> Written:
    """What `learn --json` writes. Beside "starts", keys that name no formalism are ignored."""
    if isinstance(data, dict):
        rules = rules if isinstance(rules := data.get("rules"), list) else []
        keys = set(data).union(*(rule for rule in rules if isinstance(rule, dict)))
        if "starts" not in keys or keys & {"axiom", "conjuncts", "formalism"}:
            return parse_language(json.dumps(data))
    return Grammar(*grammar_json.from_data(data))
