"""The size of a sample for the learners that look at factors."""

from collections.abc import Iterable, Sized

from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet
from distlearn.work import COPIED_IN_A_STEP, Budget


def check_factors(sample: Iterable[Sized], k: int, settings: Settings) -> None:
    """Refuse a sample that has too many occurrences of factors of k tokens, or too long ones."""
    size = sum(n + n * min(n, k) // COPIED_IN_A_STEP for n in map(len, sample))
    Budget(settings.max_size, "the sample has too many factors").spend(size)


def letters_in_a_step(alphabet: Alphabet) -> int:
    """So many letters of a factor that stays in memory count 1 towards `max_size`."""
    bytes_each = max(1, (ord(max(alphabet.token_of, default="a")).bit_length() + 7) // 8)
    return COPIED_IN_A_STEP // (2 * bytes_each)  # a factor's end is held too
