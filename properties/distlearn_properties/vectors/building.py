"""From a registered learner to its vectors. Nothing is random, and shortlex breaks every tie."""

import json
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import cast

from distlearn import LEARNERS, Family, Grammar, Learner, RewritingSystem, Settings, Word, shortlex
from distlearn.formalisms.string_keys import StringGrouping, plain_key
from distlearn.formalisms.strings import Strings
from distlearn.languages.kind import Example
from distlearn.languages.of_examples import AnyLanguage, any_language
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner, Described, Learned, Needs
from distlearn.learners.registry import find_learner
from distlearn.progress import silent
from distlearn.strategies.substitutable import connected_classes, groups
from distlearn.teachers.options import ORACLE
from distlearn_properties.laws.comparison import lacking
from distlearn_properties.presentations import Setup
from distlearn_properties.vectors.cases import Case, cases, parameter_settings
from distlearn_properties.vectors.near_misses import edits, neighbours, pumpings, substitutions
from distlearn_properties.vectors.vector import CONTEXT_FREE, REWRITING, Binding, Vector

_FORMALISMS: Mapping[type, str] = {Grammar: CONTEXT_FREE, RewritingSystem: REWRITING}
_MOST_LISTED = 30
_BEYOND_THE_SAMPLE = 4  # tokens
_TRIED, _KEPT = 25, 3  # words of each family of near misses


def vectors_of(learner: str | Learner[Learned, Example, Described]) -> Iterator[Vector[Example]]:
    """The learner's vectors. A case on which correct implementations may differ is left out.

    >>> next(vectors_of("substitutable")).name
    'substitutable/published/marked-palindromes'
    """
    entry = find_learner(learner)
    for parameters in parameter_settings(entry):
        setup = Setup(entry, options=parameters)
        for case in cases(setup):
            if binding := _binding(setup, case):
                own = {} if case.least_class is None else case.least_class.arguments
                yield cast(Vector[Example], _vector(entry, parameters | own, case, binding))


def _binding(setup: Setup, case: Case) -> tuple[Binding, ...]:
    """Where the construction leaves a choice, only convergence and soundness are promised."""
    if case.is_characteristic and setup.entry.language_class is Family.FINITELY_MANY_PRIMES:
        return Binding.ACCEPTED, Binding.REJECTED, Binding.GRAMMAR
    if case.is_characteristic or case.oracle is not None or setup.entry.determined:
        return Binding.ACCEPTED, Binding.REJECTED
    return (Binding.REJECTED,) if case.target is not None and setup.stays_inside else ()


def _vector(
    learner: AnyLearner, parameters: Mapping[str, int], case: Case, binding: tuple[Binding, ...]
) -> Vector[Hashable]:
    settings = learner.settings(parameters)
    kind, order = learner.kind, learner.kind.language_kind.order
    sample = tuple(sorted(case.sample, key=kind.order))
    is_drawn = learner.needs is Needs.DISTRIBUTION
    hypothesis = learner.build(
        sample if is_drawn else set(sample), settings.with_option(ORACLE, case.oracle)
    )
    language = any_language(hypothesis if case.oracle is None else case.oracle)
    bound, listed = _window(language, kind.size(sample[-1]) + _BEYOND_THE_SAMPLE)
    classes = None
    seeds = sample if kind == language.kind and not is_drawn else listed[:_KEPT]
    families: list[Sequence[Hashable]] = []
    if kind != WORDS:
        families += neighbours(language.kind, seeds, listed)
    elif not is_drawn and (grouping := _grouping(learner, settings)) is not None:
        classes = _classes(WORDS.all_of(sample), grouping)
    if language.kind == WORDS:
        words = WORDS.all_of(seeds)
        families += _families(words, pumpings(words, classes or ())[-_KEPT:])
    # Before convergence, another correct learner may have any word of the target.
    is_exact = Binding.ACCEPTED in binding or case.target is None
    widest = language if is_exact else any_language(case.target)
    accepted = {*listed, *(sample if is_drawn else ()), *_least(families, language, True)}
    label = ",".join(f"{name}={json.dumps(value)}" for name, value in parameters.items())
    return Vector(
        name="/".join(filter(None, (learner.name, label, case.name))),
        source=case.source,
        learner=learner.name,
        parameters=parameters,
        sample=sample,
        oracle=None if case.oracle is None else json.loads(case.oracle.to_json()),
        binding=binding,
        classes=classes,
        formalism=_FORMALISMS.get(type(hypothesis), "other"),
        grammar=json.loads(hypothesis.to_json()),
        complete_up_to=bound,
        accepted=tuple(sorted(accepted, key=order)),
        rejected=tuple(sorted(_least(families, widest, False), key=order)),
        examples=kind,
    )


def _grouping(learner: AnyLearner, settings: Settings) -> StringGrouping | None:
    """Every learner of a class starts from the graph with that class's key."""
    family = learner.language_class
    if family is Family.FINITELY_MANY_PRIMES:
        return plain_key()
    keys = (each.grouping for each in LEARNERS.values() if each.language_class is family)
    return next((key(settings) for key in (learner.grouping, *keys) if key is not None), None)


def _classes(sample: Sequence[Word], grouping: StringGrouping) -> tuple[tuple[Word, ...], ...]:
    strings, words = Strings.of(sample)
    found = connected_classes(strings, groups(strings, words, grouping, silent)).members.values()
    unpacked = (tuple(map(strings.alphabet.unpack, members)) for members in found)
    return tuple(sorted(unpacked, key=lambda members: shortlex(members[0])))


def _window(language: AnyLanguage, longest: int) -> tuple[int, list[Hashable]]:
    """The first members, and the size up to which they are all that there are."""
    first = list(islice(language.examples(longest), _MOST_LISTED + 1))
    bound = language.kind.size(first[-1]) - 1 if len(first) > _MOST_LISTED else longest
    return bound, first[:_MOST_LISTED]


def _families(sample: Sequence[Word], long_words: Sequence[Word]) -> list[Sequence[Word]]:
    alphabet = sorted(set(chain.from_iterable(sample)))
    edited = (edits(word, alphabet) for word in {*sample[:1], *sample[-1:], *long_words[-1:]})
    singles = ([word] for word in ((), *sample, *long_words))
    return [each[:_TRIED] for each in chain(singles, substitutions(sample), *edited)]


def _least(
    families: Sequence[Sequence[Hashable]], language: AnyLanguage, wanted: bool
) -> set[Hashable]:
    """The first few words of each family that are in the language, or that are not."""
    words = set(chain.from_iterable(families))
    rejected = lacking(language, words)
    fitting = words - rejected if wanted else rejected
    return {word for each in families for word in islice(filter(fitting.__contains__, each), _KEPT)}
