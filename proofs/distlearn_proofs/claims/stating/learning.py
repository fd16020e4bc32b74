"""What learners give, as the subject of a claim, and the usual claims about that."""

from collections.abc import Callable, Iterable
from typing import cast

from distlearn import Grammar, Language, Options, Progress, characteristic_sample, hypotheses, learn
from distlearn.catalogue import find_target
from distlearn_proofs.claims.stating.checks import checked, same
from distlearn_proofs.claims.stating.claim import Check
from distlearn_proofs.claims.stating.given import Checkable, Given, call, named, sample
from distlearn_proofs.convergence.check import check_converges
from distlearn_proofs.verdicts.verdict import Evidence, Verdict


def _by_learner(
    how: Callable[..., object],
    function: str,
    examples: Given[Iterable[object]],
    learner: str,
    teacher: str | None,
    options: Options,
) -> Given[Checkable]:
    def make(progress: Progress) -> Checkable:
        oracle = {"oracle": find_target(teacher).language} if teacher else {}
        result = how(examples.make(progress), learner, **options, **oracle, progress=progress)
        return cast(Checkable, result)

    shown = {**options, "oracle": teacher} if teacher else options
    languages = examples.languages.union([teacher] if teacher else [])
    return Given(call(function, (examples.text, learner), shown), make, languages)


def learned(
    examples: str | Given[Iterable[object]],
    learner: str = "substitutable",
    *,
    teacher: str | None = None,
    **options: object,
) -> Given[Checkable]:
    """What `learn` gives. The `teacher` is a language of the catalogue, which answers queries."""
    given = sample(examples) if isinstance(examples, str) else examples
    return _by_learner(learn, "learn", given, learner, teacher, options)


def learned_grammar(given: Given[Checkable]) -> Given[Grammar]:
    """The result of a learner of context-free grammars."""
    return given.of_type(Grammar)


def last_hypothesis(
    examples: Given[Iterable[object]],
    learner: str = "substitutable",
    *,
    teacher: str | None = None,
    **options: object,
) -> Given[Checkable]:
    """Where the learner's loop stands after these examples, taken in their order."""
    steps = _by_learner(hypotheses, "hypotheses", examples, learner, teacher, options)
    return steps.then("the last", lambda each: list(cast(Iterable[Checkable], each))[-1])


def relearned(
    target: Given[Checkable], learner: str = "substitutable", **options: object
) -> Given[Checkable]:
    """What `learn` gives from the learner's own characteristic sample."""

    def examples(progress: Progress) -> Iterable[object]:
        settings: Options = {**options, "progress": progress}
        return characteristic_sample(cast(Language, target.make(progress)), learner, **settings)

    given = Given(f"the characteristic sample of {target.text}", examples, target.languages)
    return learned(given, learner, teacher=None, **options)


def converges(language: Given[Checkable], up_to: int, *learner: str, **options: object) -> Check:
    """`check_converges`, for any kind of example."""
    check: Callable[..., Verdict[Evidence]] = check_converges
    return checked(check, language, up_to, *learner, **options)


def identified(name: str, learner: str, bound: int, /, **options: object) -> Check:
    """From its characteristic sample, the learner finds a language of the catalogue."""
    return same(relearned(named(name), learner, **options), named(name), bound)


def taught(
    name: str,
    examples: str | Given[Iterable[object]],
    learner: str,
    bound: int,
    /,
    **options: object,
) -> Check:
    """From these examples, and queries to a language of the catalogue, the learner finds it.

    The two are compared up to `bound`. The `options` are the learner's.
    """
    return same(learned(examples, learner, teacher=name, **options), named(name), bound)
