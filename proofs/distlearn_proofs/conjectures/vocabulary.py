"""Every function that a conjecture can name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

import distlearn_proofs as proofs
from distlearn import InputError, Language, Progress, Settings, Token, Word
from distlearn.automata import operations
from distlearn_proofs.certificates.variant import Scope, Variant
from distlearn_proofs.conjectures import learning, predicates, windows
from distlearn_proofs.conjectures.truth import Finding, finding_of

Value: TypeAlias = Language | Finding
Given: TypeAlias = Mapping[str, int | bool | str]
"""The options of one call."""


class Sort(StrEnum):
    """A word also stands for the language that holds it alone."""

    STATEMENT = "a statement"
    LANGUAGE = "a language"
    WORD = "a word"


@dataclass(frozen=True)
class Setting:
    """What a conjecture is read against."""

    window: int
    split: Callable[[str], Word]


@dataclass(frozen=True)
class Function:
    """Each way to compute it takes the languages, then what `prepare` gave, then the progress."""

    gives: Sort
    """A function that gives a word does so only if all its arguments are words."""
    arity: int
    exactly: Callable[..., Value]
    """On minimal automata."""
    in_window: Callable[..., Value] | None = None
    """On windows. Without it, `exactly` takes each language in whatever form it has."""
    options: Mapping[str, type] | None = field(default_factory=dict)
    """In the order in which they may be given without their names. None allows any."""
    prepare: Callable[[Given, Setting], tuple[object, ...]] = lambda *_: ()
    chains: bool = False
    """Whether it takes more languages, two at a time."""


def _operation(name: str, gives: Sort, arity: int, *, chains: bool = False) -> Function:
    in_window = getattr(windows, name)
    exactly = getattr(operations, name)
    return Function(gives, arity, exactly, lambda *given: in_window(*given[:-1]), chains=chains)


def _comparison(*, both_ways: bool) -> Function:
    return Function(
        Sort.STATEMENT,
        2,
        lambda first, second, progress: predicates.compared(first, second, progress, both_ways),
        lambda first, second, _: predicates.compared_in_window(first, second, both_ways),
    )


def _check(name: str, options: Mapping[str, type]) -> Function:
    """A check that decides automata exactly, and looks at a window up to its bound."""

    def check(language: Language, given: Given, progress: Progress) -> Finding:
        bound = int(language.bound) if isinstance(language, windows.KnownWords) else 0
        return finding_of(getattr(proofs, name)(language, bound, **given, progress=progress))

    def prepare(given: Given, _: Setting) -> tuple[Given]:
        # The check itself refuses a bad option.
        getattr(proofs, name)(windows.KnownWords(frozenset(), 0, ()), 0, **given)
        return ({"k": Settings.k, **given} if "k" in options else given,)

    return Function(Sort.STATEMENT, 1, check, check, options, prepare)


def _images(given: Given, setting: Setting) -> tuple[dict[Token, Word]]:
    if not given or not all(isinstance(image, str) for image in given.values()):
        raise InputError('a morphism gives words for tokens, as in morphism(L, a="b", b="")')
    if wrong := [token for token in given if setting.split(token) != (token,)]:
        raise InputError(f"a morphism replaces single tokens, and {wrong[0]!r:.40} is not one")
    return ({token: setting.split(str(image)) for token, image in given.items()},)


def _with_learner(gives: Sort, compute: Callable[..., Value]) -> Function:
    options = {"learner": str, "k": int, "l": int, "padded": bool, "full": bool}
    return Function(
        gives,
        1,
        compute,
        None,
        options,
        lambda given, at: (learning.ChosenLearner.of(given, at.window),),
    )


def _variant(given: Given, _: Setting) -> tuple[Variant]:
    """The local scopes have the defaults of their learners, as on the command line."""
    scope = Scope(str(given.get("scope", Scope.GLOBAL)))
    usual = (0, 0) if scope is Scope.GLOBAL else (Settings.k, Settings.l)
    k, l = given.get("k", usual[0]), given.get("l", usual[1])
    padded, empty = bool(given.get("padded", True)), bool(given.get("empty"))
    return (Variant(scope, int(k), int(l), padded, empty),)


FUNCTIONS: Mapping[str, Function] = {
    "substitutable": Function(
        Sort.STATEMENT,
        1,
        predicates.substitutable,
        predicates.seems_substitutable,
        {"k": int, "l": int, "scope": str, "padded": bool, "empty": bool},
        _variant,
    ),
    "reversible": _check("check_reversible", {"k": int}),
    "locally_testable": _check("check_locally_testable", {"k": int, "full": bool}),
    "unique_primes": _check("check_unique_primes", {}),
    "converges": _with_learner(Sort.STATEMENT, learning.converges),
    "included": _comparison(both_ways=False),
    "equal": _comparison(both_ways=True),
    "union": _operation("union", Sort.LANGUAGE, 2, chains=True),
    "intersection": _operation("intersection", Sort.LANGUAGE, 2, chains=True),
    "difference": _operation("difference", Sort.LANGUAGE, 2),
    "concatenation": _operation("concatenation", Sort.WORD, 2, chains=True),
    "reversal": _operation("reversal", Sort.WORD, 1),
    "quotient": _operation("quotient", Sort.LANGUAGE, 2),
    "left_quotient": _operation("left_quotient", Sort.LANGUAGE, 2),
    "morphism": replace(_operation("morphism", Sort.WORD, 1), options=None, prepare=_images),
    "hypothesis": _with_learner(Sort.LANGUAGE, learning.hypothesis),
    "characteristic": _with_learner(Sort.LANGUAGE, learning.characteristic),
}
SHORT_NAMES = {"concat": "concatenation", "reverse": "reversal"}
