"""Laws of a batch learner. Languages are compared up to the size `up_to`, no further.

A `kind` is that of the sample, where it is not what the learned language holds.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, cast

from distlearn import Language, Token, Word
from distlearn.languages.kind import Example, Kind
from distlearn.languages.of_examples import AnyLanguage, LanguageOf, any_language
from distlearn_properties.laws.comparison import AnyKind, require_all, require_fit, require_same

Learn: TypeAlias = Callable[[Sequence[Word]], Language]
LanguageFrom: TypeAlias = Language | LanguageOf[Example]
LearnFrom: TypeAlias = Callable[[Sequence[Example]], LanguageFrom[Example]]


def _learned(
    learn: LearnFrom[Example], sample: Sequence[Example], kind: Kind[Example] | None
) -> tuple[AnyLanguage, AnyKind]:
    found = any_language(learn(sample))
    return found, cast(AnyKind, kind or found.kind)


def generates_its_sample(
    learn: LearnFrom[Example], sample: Sequence[Example], *, kind: Kind[Example] | None = None
) -> None:
    """D ⊆ L(learn(D)), and no example that is labelled negative is in it."""
    found, given = _learned(learn, sample, kind)
    require_fit("generates its sample", sample, given.fit(found, sample), given)


def grows_with_the_sample(
    learn: LearnFrom[Example],
    sample: Sequence[Example],
    more: Sequence[Example],
    up_to: int,
    *,
    kind: Kind[Example] | None = None,
) -> None:
    """L(learn(D)) ⊆ L(learn(D ∪ E))."""
    larger, (found, given) = [*sample, *more], _learned(learn, sample, kind)
    fault = f"is missing, though the first {len(sample)} {given.noun}s alone give it"
    require_all("grows with the sample", larger, found.examples(up_to), learn(larger), fault, given)


def ignores_order_and_duplicates(
    learn: LearnFrom[Example],
    sample: Sequence[Example],
    up_to: int,
    order: Sequence[Example] | None = None,
    *,
    kind: Kind[Example] | None = None,
) -> None:
    """The sample in another `order` gives the same language: by default, reversed and twice."""
    other = [*reversed(sample), *sample] if order is None else order
    expected = any_language(learn(sample)).examples(up_to)
    found, given = _learned(learn, other, kind)
    require_same("ignores order and duplicates", other, found.examples(up_to), expected, given)


def _commutes(
    law: str, learn: Learn, sample: Sequence[Word], change: Callable[[Word], Word], up_to: int
) -> None:
    changed = list(map(change, sample))
    require_same(law, changed, learn(changed).words(up_to), map(change, learn(sample).words(up_to)))


def commutes_with_renaming(
    learn: Learn, sample: Sequence[Word], renaming: Mapping[Token, Token], up_to: int
) -> None:
    """L(learn(h(D))) = h(L(learn(D))), for a one-to-one renaming h of the letters."""

    def rename(word: Word) -> Word:
        return tuple(renaming.get(token, token) for token in word)

    _commutes("commutes with renaming", learn, sample, rename, up_to)


def commutes_with_reversal(learn: Learn, sample: Sequence[Word], up_to: int) -> None:
    """L(learn(Dᴿ)) = L(learn(D))ᴿ."""
    _commutes("commutes with reversal", learn, sample, lambda word: word[::-1], up_to)


def stays_inside_target(
    learn: LearnFrom[Example],
    target: LanguageFrom[Example],
    sample: Sequence[Example],
    up_to: int,
    *,
    kind: Kind[Example] | None = None,
) -> None:
    """L(learn(D)) ⊆ L, for D ⊆ L and L in the learner's class."""
    found, given = _learned(learn, sample, kind)
    fault = "is generated, and is not in the target"
    require_all("stays inside the target", sample, found.examples(up_to), target, fault, given)


def converges_to_target(
    learn: LearnFrom[Example],
    target: LanguageFrom[Example],
    sample: Sequence[Example],
    up_to: int,
    *,
    kind: Kind[Example] | None = None,
) -> None:
    """L(learn(D)) = L, for D ⊆ L that holds a characteristic sample."""
    found, given = _learned(learn, sample, kind)
    expected = any_language(target).examples(up_to)
    require_same("converges to the target", sample, found.examples(up_to), expected, given)
