"""Learners in conjectures: the hypothesis, the characteristic sample, and convergence."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, cast

from distlearn import (
    Automaton,
    Hypothesis,
    InputError,
    Language,
    Learner,
    Needs,
    Progress,
    Settings,
    Word,
)
from distlearn.automata.conversion import prefix_tree
from distlearn.learners.registry import find_word_learner
from distlearn.progress import silent
from distlearn.settings import TextOptions
from distlearn_proofs.checks.comparison.check import check_equivalent
from distlearn_proofs.conjectures.truth import Finding, Truth, finding_of
from distlearn_proofs.conjectures.windows import Window, is_finite
from distlearn_proofs.convergence.check import check_converges
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.running.deadline import UndecidedError
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.lengths import word_lengths


@dataclass(frozen=True)
class Pupil:
    """A learner from text, with its options."""

    name: str
    options: tuple[tuple[str, object], ...]
    window: int

    @classmethod
    def of(cls, given: Mapping[str, object], window: int) -> Self:
        """Refuse a learner that needs more than words, and an option that it would ignore."""
        options = dict(given)
        pupil = cls(str(options.pop("learner", "substitutable")), (*options.items(),), window)
        if pupil.learner.needs is not Needs.TEXT:
            cause = f"the {pupil.name} learner needs {pupil.learner.needs}"
            raise InputError(f"{cause}; a conjecture gives only positive examples")
        pupil.settings()
        return pupil

    @property
    def learner(self) -> Learner[Hypothesis]:
        """Its entry in the registry."""
        return find_word_learner(self.name)

    def settings(self, progress: Progress = silent) -> Settings:
        """As its entry takes them."""
        return self.learner.settings(self.keywords(progress))

    def keywords(self, progress: Progress) -> TextOptions:
        """As `learn` takes them."""
        return cast(TextOptions, {**dict(self.options), "progress": progress})


def hypothesis(language: Language, pupil: Pupil, progress: Progress) -> Language:
    """Learned from all the words of a finite language, or from the window of any other."""
    if isinstance(language, Window):
        raise UndecidedError("a window does not show whether a learner's sample is finite")
    if isinstance(language, Automaton):
        longest = len(language.moves) if is_finite(language) else math.inf
    else:
        longest = word_lengths(language).most
    sample = language.words(
        pupil.window if longest == math.inf else int(longest), progress=progress
    )
    return _learned(sample, pupil, progress)


def characteristic(language: Language, pupil: Pupil, progress: Progress) -> Automaton:
    """The learner's characteristic sample, as a finite language."""
    return prefix_tree(_sample(language, pupil, progress)).minimal()


def converges(language: Language, pupil: Pupil, progress: Progress) -> Finding:
    """Whether the learner finds the language from its characteristic sample.

    A learner that the convergence check takes must do so from every larger sample in the window.
    """
    sample = _sample(language, pupil, progress)
    window = max([pupil.window, *map(len, sample)])
    same = check_equivalent(_learned(sample, pupil, progress), language, window, progress=progress)
    if same.witness is not None:
        fault = Fault.EXCESS_WORD if same.witness.in_first else Fault.MISSING_WORD
        return Finding(Truth.FALSE, Failure(sample, same.witness.word, fault))
    if not (sample and (pupil.learner.grouping or pupil.name == "strong")):
        return finding_of(same)
    options = pupil.keywords(progress)
    with _refusal_as_doubt():
        return finding_of(check_converges(language, window, pupil.name, sample=sample, **options))


def _learned(sample: Iterable[Word], pupil: Pupil, progress: Progress) -> Language:
    words = set(sample)
    with _refusal_as_doubt():
        learned = pupil.learner.build(words, pupil.settings(progress))
    return learned.minimal() if isinstance(learned, Automaton) else learned


def _sample(language: Language, pupil: Pupil, progress: Progress) -> tuple[Word, ...]:
    if (grammar := grammar_of(language)) is None:
        raise UndecidedError("a characteristic sample needs a grammar or an automaton")
    with _refusal_as_doubt():
        return pupil.learner.sample_for(grammar, pupil.settings(progress))


@contextmanager
def _refusal_as_doubt() -> Iterator[None]:
    """A learner may refuse one case, such as a sample with ε, and take the next."""
    try:
        yield
    except InputError as error:
        raise UndecidedError(str(error)) from None
