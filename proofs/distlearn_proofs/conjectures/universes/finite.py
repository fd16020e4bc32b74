"""Every finite language within a length."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

from distlearn import Automaton, InputError, Progress, Word
from distlearn.automata.conversion import prefix_tree
from distlearn_proofs.conjectures.universes.universe import MAX_STRINGS, Universe

MAX_WORDS = 600
_MARGIN = 2


@dataclass(frozen=True, kw_only=True)
class FiniteLanguages(Universe[tuple[Word, ...]]):
    """The sets of words of at most `up_to` tokens.

    >>> FiniteLanguages("ab", up_to=2).total(languages=1, words=0)
    128
    """

    up_to: int = 4
    look_to: int | None = None
    """The window on an infinite language, such as a hypothesis. By default, `up_to` + 2."""

    name: ClassVar[str] = "finite"
    measure: ClassVar[str] = "length"
    order: ClassVar[str] = "by the longest word, then by the number of words"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_strings("a universe of finite languages", self.up_to, MAX_WORDS)
        if self.window < self.up_to:
            raise InputError(
                f"the window must hold the languages' own words, of {self.up_to} tokens"
            )

    @property
    def bound(self) -> int:
        return self.up_to

    @property
    def window(self) -> int:
        if self.look_to is not None:
            return self.look_to
        return min(self.up_to + _MARGIN, self.longest_within(MAX_STRINGS))

    def words(self, level: int) -> list[Word]:
        """What a language of that level may hold, in shortlex order."""
        return [word for word in self.strings if len(word) <= level and (word or self.empty_word)]

    def language(self, member: tuple[Word, ...]) -> Automaton:
        return prefix_tree(member).minimal()

    def assignments(
        self, count: int, progress: Progress
    ) -> Iterator[tuple[int, tuple[tuple[Word, ...], ...]]]:
        for level in range(self.up_to + 1):
            facts = [(owner, word) for owner in range(count) for word in self.words(level)]
            for size in range(len(facts) + 1):
                for chosen in combinations(facts, size):
                    if max((len(word) for _, word in chosen), default=0) == level:
                        owners = range(count)
                        yield level, tuple(tuple(w for o, w in chosen if o == n) for n in owners)

    def total(self, languages: int, words: int) -> int:
        return int(2 ** (languages * len(self.words(self.up_to))) * len(self.strings) ** words)

    def described(self, level: int) -> str:
        return f"finite languages of words up to length {level}"
