"""The samples that are one step simpler than a given one."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from string import ascii_lowercase

from distlearn import Word
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import any_language
from distlearn.languages.word_kind import WORDS
from distlearn_properties.conformance.cases import size
from distlearn_properties.conformance.plan import AnyCase, Plan


def simpler_cases(plan: Plan, case: AnyCase) -> Iterator[AnyCase]:
    """Each is smaller by `size`, so shrinking ends, and each stays inside the target."""
    kind, before = plan.kind, size(plan, case.sample)
    for examples in _simpler_samples(kind, case.sample):
        sample = tuple(each for each in examples if each != ())
        if not (sample and size(plan, sample) < before):
            continue
        if case.target is None or all(kind.fit(any_language(case.target), sample)):
            yield case._replace(sample=sample)


def _simpler_samples(
    kind: Kind[Hashable], sample: tuple[Hashable, ...]
) -> Iterator[Iterable[Hashable]]:
    words = WORDS.all_of(sample) if kind == WORDS else []
    yield from (sample[: len(sample) // 2], sample[len(sample) // 2 :])
    yield from (sample[:index] + sample[index + 1 :] for index in range(len(sample)))
    yield from _with_tokens_dropped(words)
    for index, example in enumerate(sample):
        yield from ((*sample[:index], each, *sample[index + 1 :]) for each in kind.smaller(example))
    yield from _with_a_token_renamed(words)
    yield sorted(sample, key=lambda each: kind.order(each)[1])


def _with_tokens_dropped(sample: Sequence[Word]) -> Iterator[list[Word]]:
    """A shared context survives only an edit that is made in all its words at once."""
    for token in sorted(set(chain(*sample))):
        yield [tuple(each for each in word if each != token) for word in sample]
    yield from ([word[1:] for word in sample], [word[:-1] for word in sample])


def _with_a_token_renamed(sample: Sequence[Word]) -> Iterator[list[Word]]:
    tokens = sorted(set(chain(*sample)))
    for token in tokens:
        for letter in ascii_lowercase[: len(tokens)]:
            yield [tuple(letter if each == token else each for each in word) for word in sample]
