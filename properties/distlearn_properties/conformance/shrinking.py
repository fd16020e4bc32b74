"""The samples that are one step simpler than a given one."""

from collections.abc import Iterable, Iterator
from itertools import chain
from string import ascii_lowercase

from distlearn import Word
from distlearn_properties.conformance.cases import size
from distlearn_properties.conformance.plan import Case


def simpler_cases(case: Case) -> Iterator[Case]:
    """Each is smaller by `size`, so shrinking ends, and each stays inside the target."""
    for words in _simpler_samples(case.sample):
        sample = tuple(filter(None, words))
        candidate = case._replace(sample=sample)
        is_smaller = sample and size(candidate) < size(case)
        if is_smaller and (case.target is None or all(case.target.accepts(sample))):
            yield candidate


def _simpler_samples(sample: tuple[Word, ...]) -> Iterator[Iterable[Word]]:
    yield from (sample[: len(sample) // 2], sample[len(sample) // 2 :])
    yield from (sample[:index] + sample[index + 1 :] for index in range(len(sample)))
    # A shared context survives only an edit that is made in all its words at once.
    tokens = sorted(set(chain(*sample)))
    for token in tokens:
        yield [tuple(each for each in word if each != token) for word in sample]
    yield from ([word[1:] for word in sample], [word[:-1] for word in sample])
    for index, word in enumerate(sample):
        for place in range(len(word)):
            yield (*sample[:index], word[:place] + word[place + 1 :], *sample[index + 1 :])
    for token in tokens:
        for letter in ascii_lowercase[: len(tokens)]:
            yield [tuple(letter if each == token else each for each in word) for word in sample]
    yield sorted(sample)
