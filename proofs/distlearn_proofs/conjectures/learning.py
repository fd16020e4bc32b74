"""Learners in conjectures: the hypothesis, the characteristic sample, and convergence."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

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
from distlearn.learners.plugins import with_whole_path
from distlearn.learners.registry import find_learner, find_word_learner
from distlearn.progress import silent
from distlearn.settings import Options
from distlearn.work import UndecidedError
from distlearn_proofs.checks.comparison.check import check_equivalent
from distlearn_proofs.conjectures.truth import Finding, Truth, finding_of
from distlearn_proofs.conjectures.windows import KnownWords, is_finite
from distlearn_proofs.convergence.check import check_converges
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.setting_up import has_string_task
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.verdict import Verdict


@dataclass(frozen=True)
class ChosenLearner:
    """A learner from text, with the options that a conjecture gives it."""

    name: str
    options: tuple[tuple[str, object], ...]
    window: int

    @classmethod
    def of(cls, given: Mapping[str, object], window: int) -> Self:
        """Refuse a learner that needs more than words, and an option that it would ignore."""
        options = dict(given)
        name = with_whole_path(str(options.pop("learner", "substitutable")))  # for the workers
        chosen = cls(name, (*options.items(),), window)
        if chosen.learner.needs is not Needs.TEXT:
            cause = f"the {chosen.name} learner needs {chosen.learner.needs}"
            raise InputError(f"{cause}; a conjecture gives only positive examples")
        chosen.settings()
        return chosen

    @property
    def learner(self) -> Learner[Hypothesis]:
        """Its entry in the registry."""
        return find_word_learner(self.name)

    def settings(self, progress: Progress = silent) -> Settings:
        """The options, as the learner's `build` takes them."""
        return self.learner.settings(self.keywords(progress))

    def keywords(self, progress: Progress) -> Options:
        """The options, as keyword arguments of `learn`."""
        return {**dict(self.options), "progress": progress}


def hypothesis(language: Language, chosen: ChosenLearner, progress: Progress) -> Language:
    """What the learner makes of all the words of a finite language, or of another's window."""
    if isinstance(language, KnownWords):
        raise UndecidedError("a window does not show whether a learner's sample is finite")
    if isinstance(language, Automaton):
        longest = len(language.moves) if is_finite(language) else math.inf
    else:
        longest = word_lengths(language).most
    sample = language.words(
        chosen.window if longest == math.inf else int(longest), progress=progress
    )
    return _learned(sample, chosen, progress)


def characteristic(language: Language, chosen: ChosenLearner, progress: Progress) -> Automaton:
    """The learner's characteristic sample, as a finite language."""
    return prefix_tree(_sample(language, chosen, progress)).minimal()


def converges(language: Language, chosen: ChosenLearner, progress: Progress) -> Finding:
    """Whether the learner finds the language from its characteristic sample.

    A learner that `check_converges` can encode must do so from every larger sample in the window.
    """
    sample = _sample(language, chosen, progress)
    window = max([chosen.window, *map(len, sample)])
    same = check_equivalent(_learned(sample, chosen, progress), language, window, progress=progress)
    if same.witness is not None:
        fault = Fault.EXCESS_WORD if same.witness.in_first else Fault.MISSING_WORD
        return Finding(Truth.FALSE, Failure(sample, same.witness.word, fault))
    if not (sample and (has_string_task(find_learner(chosen.name)))):
        return finding_of(same)
    options = chosen.keywords(progress)
    check: Callable[..., Verdict[Failure]] = check_converges
    with _refusal_as_doubt():
        return finding_of(check(language, window, chosen.name, sample=sample, **options))


def _learned(sample: Iterable[Word], chosen: ChosenLearner, progress: Progress) -> Language:
    words = set(sample)
    with _refusal_as_doubt():
        learned = chosen.learner.build(words, chosen.settings(progress))
    return learned.minimal() if isinstance(learned, Automaton) else learned


def _sample(language: Language, chosen: ChosenLearner, progress: Progress) -> tuple[Word, ...]:
    if (grammar := grammar_of(language)) is None:
        raise UndecidedError("a characteristic sample needs a grammar or an automaton")
    with _refusal_as_doubt():
        return chosen.learner.sample_for(grammar, chosen.settings(progress))


@contextmanager
def _refusal_as_doubt() -> Iterator[None]:
    """A learner may refuse a sample, such as one with ε. That leaves only this case undecided."""
    try:
        yield
    except InputError as error:
        raise UndecidedError(str(error)) from None
