"""Laws of a batch learner from text. Languages are compared up to `up_to` tokens, no further."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from distlearn import Language, Token, Word
from distlearn_properties.laws.comparison import require_all, require_same

Learn: TypeAlias = Callable[[Sequence[Word]], Language]


def generates_its_sample(learn: Learn, sample: Sequence[Word]) -> None:
    """D ⊆ L(learn(D))."""
    require_all("generates its sample", sample, sample, learn(sample), "is missing")


def grows_with_the_sample(
    learn: Learn, sample: Sequence[Word], more: Sequence[Word], up_to: int
) -> None:
    """L(learn(D)) ⊆ L(learn(D ∪ E))."""
    larger = [*sample, *more]
    fault = f"is missing, though the first {len(sample)} words alone give it"
    require_all("grows with the sample", larger, learn(sample).words(up_to), learn(larger), fault)


def ignores_order_and_duplicates(
    learn: Learn, sample: Sequence[Word], up_to: int, order: Sequence[Word] | None = None
) -> None:
    """The same words in another `order` give the same language: by default, reversed and twice."""
    other = [*reversed(sample), *sample] if order is None else order
    expected = learn(sample).words(up_to)
    require_same("ignores order and duplicates", other, learn(other).words(up_to), expected)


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


def stays_inside_target(learn: Learn, target: Language, sample: Sequence[Word], up_to: int) -> None:
    """L(learn(D)) ⊆ L, for D ⊆ L and L in the learner's class."""
    fault = "is generated, and is not in the target"
    require_all("stays inside the target", sample, learn(sample).words(up_to), target, fault)


def converges_to_target(learn: Learn, target: Language, sample: Sequence[Word], up_to: int) -> None:
    """L(learn(D)) = L, for D ⊆ L that holds a characteristic sample."""
    found = learn(sample).words(up_to)
    require_same("converges to the target", sample, found, target.words(up_to))
