"""Words beyond a window on which to compare a hypothesis with its oracle."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Protocol, runtime_checkable

from distlearn.errors import InputError
from distlearn.words.word import Token, Word

_LONGEST_SHRUNK = 64  # each step of shrinking tries a quadratic number of words


@runtime_checkable
class _Drawable(Protocol):
    def random_words(self, count: int, *, seed: int, up_to: int) -> list[Word]: ...


def drawn(language: object, count: int, seed: int, up_to: int) -> list[Word]:
    """Random words of a language. There are none if it cannot draw, or has no word to draw."""
    if isinstance(language, _Drawable):
        with suppress(InputError):
            return language.random_words(count, seed=seed, up_to=up_to)
    return []


def near_misses(
    words: Sequence[Word], alphabet: Sequence[Token], count: int, seed: int
) -> Iterator[Word]:
    """The words, with a stretch replaced by a token, by nothing, or by a stretch of another.

    Every other one has two short stretches doubled instead, as the pumping lemma would.
    Uniform strings would hardly ever be in a sparse language.
    """
    random = Random(seed)

    def stretch(word: Word) -> tuple[int, int]:
        start = random.randint(0, len(word))
        return start, random.choice((start, start + 1, random.randint(start, len(word))))

    for _ in range(count // 2 if words and alphabet else 0):
        word, other = random.choice(words), random.choice(words)
        start, end = stretch(word)
        filling = random.choice(((random.choice(alphabet),), other[slice(*stretch(other))]))
        yield word[:start] + filling + word[end:]
        for end in sorted((random.randint(0, len(word)) for _ in range(2)), reverse=True):
            word = word[:end] + word[max(0, end - random.choice((1, 1, 2, 3))) :]
        yield word


def shrunk(word: Word, first_fitting: Callable[[list[Word]], Word | None]) -> Word:
    """Cut stretches out, the longest first, for as long as some result still fits."""
    size = len(word) if len(word) <= _LONGEST_SHRUNK else 0
    while size:
        cuts = (word[:start] + word[start + size :] for start in range(len(word) - size + 1))
        if (shorter := first_fitting(list(dict.fromkeys(cuts)))) is None:
            size -= 1
        else:
            word, size = shorter, len(shorter)
    return word
