"""A language given by linear conditions on letter counts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb, prod
from typing import Self, TypeAlias

from distlearn.errors import InputError, LimitError, check_natural
from distlearn.languages import conditions_text
from distlearn.languages.conditions import Condition
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.of_words import OneByOne
from distlearn.progress import Progress, silent
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.tokens import as_word
from distlearn.words.word import Token, Word, WordLike

_Counts: TypeAlias = tuple[int, ...]
"""One count for each of the first tokens of the alphabet."""


@dataclass(frozen=True, init=False)
class LetterCounts(OneByOne):
    """The words that meet all the conditions. The alphabet defaults to the tokens counted.

    >>> balanced = LetterCounts.from_text("a = b, c = d")
    >>> "acdb" in balanced, ["".join(word) for word in balanced.words(up_to=2)]
    (True, ['', 'ab', 'ba', 'cd', 'dc'])
    """

    conditions: tuple[Condition, ...]
    alphabet: tuple[Token, ...]

    def __init__(self, conditions: Iterable[Condition], alphabet: WordLike | None = None) -> None:
        given = list(conditions)
        if not all(isinstance(each, Condition) for each in given):
            raise InputError("LetterCounts takes Conditions; for text, use LetterCounts.from_text")
        counted = {token for each in given for token, _ in each.coefficients}
        tokens = counted if alphabet is None else set(as_word(alphabet))
        if missing := counted - tokens:
            raise InputError(f"{min(missing)[:40]!r} is counted, and is not in the alphabet")
        object.__setattr__(self, "conditions", tuple(sorted(set(given))))
        object.__setattr__(self, "alphabet", tuple(sorted(tokens)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read conditions such as `a = b, 2c <= d + 1`, and perhaps `over a b c d e`."""
        return cls(*conditions_text.read(text))

    def __contains__(self, word: WordLike) -> bool:
        counts = Counter(self._split(word))
        return all(map(self.alphabet.__contains__, counts)) and all(
            condition.holds(counts) for condition in self.conditions
        )

    def words(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        """In shortlex order: solve for the counts, and then arrange the letters."""
        check_natural("a length", up_to)
        alphabet = Alphabet(self.alphabet)
        for length in range(up_to + 1):
            solutions, candidates = [], 0
            for tried, solution in enumerate(self._search(length)):
                if tried % 256 == 0:
                    progress("listing words", length, up_to)
                if solution is not None:
                    solutions.append(solution)
                    candidates += prod(map(comb, accumulate(solution), solution))
                if max(candidates, tried - length * len(self.alphabet)) > max_words:
                    cause = f"there are too many words or counts of length {length} to try"
                    raise LimitError(cause, max_words, "max_words")
            arranged = _arrangements(solutions, list(alphabet.token_of), length)
            yield from map(alphabet.unpack, sorted(arranged))

    def _search(self, length: int) -> Iterator[_Counts | None]:
        """Each solution of this length, and None for each step on the way."""
        factors = [dict(each.coefficients) for each in self.conditions]
        rows = [[each.get(token, 0) for token in self.alphabet] for each in factors]
        stack: list[_Counts] = [()]
        while stack:
            counts = stack.pop()
            left, done = length - sum(counts), len(counts)
            if not all(map(_may_hold(counts, left), self.conditions, rows)):
                yield None
            elif left == 0:
                yield counts
            else:
                yield None
                least = 0 if done + 1 < len(self.alphabet) else left
                stack += [(*counts, count) for count in range(least, left + 1) if self.alphabet]


def _may_hold(counts: _Counts, left: int) -> Callable[[Condition, Sequence[int]], bool]:
    """Whether `left` more tokens, of those not counted yet, might meet a condition."""

    def test(condition: Condition, row: Sequence[int]) -> bool:
        total, rest = sum(map(int.__mul__, counts, row)), row[len(counts) :] or [0]
        return condition.may_hold(total + left * min(rest), total + left * max(rest))

    return test


def _arrangements(solutions: list[_Counts], letters: list[Packed], length: int) -> list[Packed]:
    """Every word with one of these counts.

    Prefixes that still need the same letters are extended together.
    """
    prefixes = {counts: [""] for counts in solutions}
    for _ in range(length):
        longer: defaultdict[_Counts, list[Packed]] = defaultdict(list)
        for owed, words in prefixes.items():
            for index, (count, letter) in enumerate(zip(owed, letters, strict=False)):
                if count:
                    rest = (*owed[:index], count - 1, *owed[index + 1 :])
                    longer[rest] += [word + letter for word in words]
        prefixes = longer
    return [word for words in prefixes.values() for word in words]
