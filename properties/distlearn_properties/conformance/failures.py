"""From a failing case to the smallest one that can be found."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, filterfalse
from string import ascii_lowercase

from distlearn import Progress, Word
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import any_language
from distlearn.languages.word_kind import WORDS
from distlearn.text.processes.faults import ProcessError
from distlearn.work import UndecidedError
from distlearn_properties.conformance.cases import size
from distlearn_properties.conformance.judge import DoubtError, Judge
from distlearn_properties.conformance.plan import AnyCase, Plan
from distlearn_properties.conformance.report import AnyFailure, Failure
from distlearn_properties.laws import BrokenLawError

_MOST_HANGS = 3  # while shrinking, since each hang uses up a whole time limit
_REPLAYS, _REPLAYS_IN_A_PROCESS = 12, 3


def attempt(judge: Judge, case: AnyCase) -> AnyFailure | int:
    """How the case fails, or else the length up to which it passes."""
    try:
        return judge.check(case)
    except BrokenLawError as error:
        return Failure(
            kind="law",
            law=error.law,
            case=case,
            sample=case.sample if judge.plan.draws else error.sample,
            word=error.word,
            finding=error.finding,
            standard_error=judge.subject.standard_error,
            sample_kind=judge.plan.kind,
            word_kind=error.word_kind,
        )
    except ProcessError as error:
        return Failure(
            kind=error.kind,
            law=error.kind,
            case=case,
            sample=case.sample,
            word=None,
            finding=error.cause,
            standard_error=error.standard_error,
            sample_kind=judge.plan.kind,
        )


def shrink(
    judge: Judge, failure: AnyFailure, untried: Iterable[AnyCase], progress: Progress
) -> AnyFailure:
    """Simplify step by step, and then look for fewer words among the `untried` cases."""
    plan, hangs = judge.plan, 0

    def first_failure(cases: Iterable[AnyCase]) -> AnyFailure | None:
        nonlocal hangs
        for case in filterfalse(judge.refusal, cases):
            progress("shrinking", 0, None)
            if hangs == _MOST_HANGS:
                raise UndecidedError("too many hangs")
            with suppress(DoubtError):
                if isinstance(result := attempt(judge, case), Failure):
                    hangs += result.kind == "hang"
                    return result
        return None

    with suppress(UndecidedError):  # a failure stands, whether or not there is time to shrink it
        for others in (sorted(untried, key=lambda case: size(plan, case.sample)), []):
            while simpler := first_failure(_simpler_cases(plan, failure.case)):
                failure = simpler
            words, tokens, _ = size(plan, failure.case.sample)
            smaller = [
                c for c in others if len(c.sample) < words and size(plan, c.sample)[1] <= tokens
            ]
            failure = first_failure(smaller) or failure
        return replace(failure, is_shrunk=True)
    return failure


def confirmed(judge: Judge, failure: AnyFailure) -> AnyFailure:
    """Try the case again and again, in several fresh processes if it is a program.

    The first of them fails on that case alone, so its standard error is the one to show.
    """
    is_costly = failure.kind == "hang" or judge.plan.draws
    failures, tries, fails_afresh = [], 0, False
    with suppress(UndecidedError):
        for turn in range(1 if is_costly else _REPLAYS):
            if is_fresh := turn % _REPLAYS_IN_A_PROCESS == 0:
                judge.subject.close()
            with suppress(DoubtError):
                if isinstance(again := attempt(judge, failure.case), Failure):
                    failures.append(again)
                    fails_afresh |= is_fresh
            tries += 1
    if len(failures) == tries:
        return replace(failures[0], is_shrunk=failure.is_shrunk) if failures else failure
    return replace(failure, needs_history=not fails_afresh, replays=(len(failures), tries))


def _simpler_cases(plan: Plan, case: AnyCase) -> Iterator[AnyCase]:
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
