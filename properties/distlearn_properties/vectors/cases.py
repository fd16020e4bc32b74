"""The inputs that a learner is given, and what theory says about each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

from distlearn import (
    Grammar,
    Hypothesis,
    LanguageClass,
    Learner,
    Options,
    Rule,
    Settings,
    Token,
    Word,
)
from distlearn.catalogue import TARGETS, Target
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.learners.learner import Needs
from distlearn.settings import QUERY_OPTIONS
from distlearn_properties.vectors.samples import PUBLISHED, RENAMINGS, TRAPS

_CHANGES: tuple[Mapping[str, int], ...] = (
    {},
    {"k": 2},
    {"k": 0, "l": 1},
    {"padded": False},
    {"polynomial": True},
)
_MOST_TOKENS = 80  # in a sample, so that a person can follow a failure and a naive learner keeps up
_FEW_RULES = 3
_MOST_TAUGHT, _FIRST_WORDS = 4, 6


@dataclass(frozen=True)
class Case:
    """A sample. If it has a target, that is in the learner's class and holds the sample."""

    name: str
    source: str
    sample: tuple[Word, ...]
    target: Grammar | None = None
    is_characteristic: bool = False
    oracle: Grammar | None = None


def parameter_settings(learner: Learner[Hypothesis]) -> Iterator[dict[str, int]]:
    """The defaults, then one change at a time. `literal` is left out, as it only respells."""
    names = (name for name in learner.parameters if name not in ("literal", *QUERY_OPTIONS))
    defaults = {name: getattr(Settings, name) for name in names}
    return (defaults | dict(each) for each in _CHANGES if each.keys() <= defaults.keys())


def settings_of(learner: Learner[Hypothesis], parameters: Mapping[str, int]) -> Settings:
    """The parameters, as the learner takes them."""
    return learner.settings(cast(Options, parameters))


def cases(learner: Learner[Hypothesis], settings: Settings) -> Iterator[Case]:
    """The fixed samples, and samples of the catalogue's languages in the learner's class."""
    family = learner.language_class
    language_class = LanguageClass(family, **{n: getattr(settings, n) for n in family.parameters})
    targets = {n: t for n, t in TARGETS.items() if t.is_context_free and t.is_in(language_class)}
    if learner.needs is Needs.TEXT:
        # The papers exclude ε, and a faithful copy of one must pass.
        without_empty = {name: each for name, each in targets.items() if () not in each.grammar}
        return _from_text(learner, settings, without_empty, language_class)
    return _with_queries(targets, settings)


def _with_queries(targets: Mapping[str, Target], settings: Settings) -> Iterator[Case]:
    """The catalogue ends with its hardest languages."""
    small = [each for each in targets.values() if len(each.grammar.rules) <= _FEW_RULES]
    for target in small[-_MOST_TAUGHT:]:
        grammar = target.grammar
        words = {
            *rule_witnesses(grammar, settings.max_length),
            *islice(grammar.words(), _FIRST_WORDS),
        }
        yield Case(f"taught/{target.name}", target.description, tuple(words), oracle=grammar)


def _from_text(
    learner: Learner[Hypothesis],
    settings: Settings,
    targets: Mapping[str, Target],
    language_class: LanguageClass,
) -> Iterator[Case]:
    is_default = settings == Settings()

    def characteristic(name: str, source: str, target: Grammar) -> Case:
        return Case(name, source, learner.sample_for(target, settings), target, True)

    for kind, samples in (("published", PUBLISHED), ("trap", TRAPS)):
        for name, source, words, language, enough_for in samples:
            case = Case(f"{kind}/{name}", source, words)
            if language is not None and language in targets:
                target = targets[language].grammar
                is_enough = learner.name in enough_for or set(words).issuperset(
                    learner.sample_for(target, settings)
                )
                case = replace(case, target=target, is_characteristic=is_enough)
            yield case

    chosen = (
        characteristic(name, each.description, each.grammar)
        for name, each in targets.items()
        if is_default or language_class in each.inside or len(each.grammar.rules) <= _FEW_RULES
    )
    small = [case for case in chosen if sum(map(len, case.sample)) <= _MOST_TOKENS]
    yield from (replace(case, name=f"characteristic/{case.name}") for case in small)
    if not is_default:
        return
    for case in small:
        if len(case.sample) > 2:
            yield Case(f"partial/{case.name}", case.source, case.sample[1:], case.target)
    widths = {case: len(targets[case.name].grammar.alphabet) for case in small}
    for kind, tokens in RENAMINGS.items():
        fitting = [case for case in small if widths[case] <= len(tokens)]
        for case in sorted(fitting, key=lambda each: (widths[each], len(each.sample)))[-1:]:
            source = f"{case.source}, with other tokens"
            renamed = _renamed(targets[case.name].grammar, tokens)
            yield characteristic(f"{kind}-tokens/{case.name}", source, renamed)


def _renamed(grammar: Grammar, tokens: tuple[Token, ...]) -> Grammar:
    new = dict(zip(grammar.alphabet, tokens, strict=False))
    rules = (
        Rule(head, tuple(new[each] if isinstance(each, str) else each for each in body))
        for head, body in grammar.rules
    )
    return Grammar(grammar.starts, rules)
