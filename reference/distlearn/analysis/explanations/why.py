"""The chain of substitutions that makes a learner accept a word."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import chain

from distlearn.analysis.explanations.chain import SubstitutionChain
from distlearn.analysis.explanations.classes import ByClasses
from distlearn.analysis.explanations.endings import ByEndings
from distlearn.automata.automaton import Automaton
from distlearn.errors import InputError
from distlearn.languages.classes import Family
from distlearn.languages.kind import Example
from distlearn.languages.of_words import check_length
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner, Described, Learned, Learner
from distlearn.learners.registry import find_learner
from distlearn.options import class_option
from distlearn.settings import Settings
from distlearn.words.tokens import check_batch, splitter
from distlearn.words.word import Word, WordLike


def substitution_chain(
    sample: Iterable[WordLike],
    word: WordLike,
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    **options: object,
) -> SubstitutionChain | None:
    """From a word of the sample to this one, or None if `learn` gives a language without it.

    The chain is short, but need not be the shortest.

    >>> print(substitution_chain(["a", "aa"], "aaa"))
    a [a] ⇒ a [a a], as the sample has [a] and [a a] (shared context: □)
    """
    return substitution_chains(sample, [word], learner, **options)[0]


def substitution_chains(
    sample: Iterable[WordLike],
    words: Iterable[WordLike],
    learner: str | Learner[Learned, Example, Described] = "substitutable",
    **options: object,
) -> list[SubstitutionChain | None]:
    """The same for a batch of words: much faster than asking for one at a time."""
    check_batch(words)
    entry = find_learner(learner)
    settings = replace(entry.settings(options), literal=False)
    if not has_chains(entry, settings):
        what = "full test" if _is_full(entry, settings) else f"{entry.name} learner"
        cause = f"the {what} gives no chain of substitutions"
        raise InputError(f"{cause}; that takes a learner whose entry has a grouping")
    known = set(WORDS.all_of(sample))
    chain_to, chains = _explainer(known, entry, settings), []
    for word in map(splitter(set(chain.from_iterable(known))), words):
        check_length(word, settings.max_length)
        chains.append(
            SubstitutionChain(word, ()) if word in known else _direct(chain_to(word), known)
        )
    return chains


def has_chains(learner: AnyLearner, settings: Settings) -> bool:
    """Whether it has a grouping key, or merges prefixes that end alike."""
    by_endings = learner.language_class in (Family.REVERSIBLE, Family.LOCALLY_TESTABLE)
    return learner.grouping is not None or (by_endings and not _is_full(learner, settings))


def _is_full(learner: AnyLearner, settings: Settings) -> bool:
    return "full" in learner.language_class.parameters and bool(settings[class_option("full")])


def _explainer(
    sample: Collection[Word], learner: AnyLearner, settings: Settings
) -> Callable[[Word], SubstitutionChain | None]:
    if learner.grouping is not None:
        return ByClasses(sample, learner.grouping(settings), settings).chain
    if not isinstance(result := learner.build(sample, settings), Automaton):
        raise InputError(f"the {learner.name} learner has no grouping, and gives no automaton")
    width = settings[class_option("k")] - (learner.language_class is Family.LOCALLY_TESTABLE)
    return ByEndings(sample, result, width).chain


def _direct(found: SubstitutionChain | None, sample: Collection[Word]) -> SubstitutionChain | None:
    """The chain without detours. It starts at its last word of the sample, and repeats no word."""
    if found is None:
        return None
    words, steps = found.words, []
    last = {word: place for place, word in enumerate(words)}
    place = first = max(place for word, place in last.items() if word in sample)
    while place < len(found.steps):
        steps.append(found.steps[place])
        place = last[words[place + 1]]
    return SubstitutionChain(words[first], tuple(steps))
