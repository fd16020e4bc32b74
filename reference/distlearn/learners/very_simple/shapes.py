"""The shapes that fit some words: a search over arities, one token at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from distlearn.errors import LimitError
from distlearn.learners.very_simple.equations import ONE, Equation, arity_equations, echelon
from distlearn.learners.very_simple.rules import Shape
from distlearn.options import Option
from distlearn.settings import Settings
from distlearn.words.word import Word
from distlearn.work import Budget

MAX_SHAPES = Option(
    "max_shapes",
    20_000,
    "The most ways to give each token an arity, dead ends included.",
    is_private=True,
)

TOO_MUCH_WORK = "the search for a very simple grammar takes too many steps"


class _Stretch(NamedTuple):
    """The part of a word in which the stack's height is known once one more arity is."""

    word: int
    start: int
    tokens: Sequence[int]
    length: int
    """The length of the whole word."""


def telling_words(words: Iterable[Word]) -> list[Word]:
    """The first word to show each pair of neighbours, ends included. They settle most arities."""
    seen: set[tuple[str, str]] = set()
    telling = []
    for word in words:
        if not seen.issuperset(pairwise(padded := ("", *word, ""))):
            seen.update(pairwise(padded))
            telling.append(word)
    return telling


def shapes(words: Sequence[Word], settings: Settings) -> Iterator[Shape]:
    """Each shape under which the stack empties at the end of every word, and no sooner.

    >>> [list(each.values()) for each in shapes([tuple("abc")], Settings())]
    [[1, 1, 0], [2, 0, 0]]
    """
    if not all(words):
        return
    number = {token: n for n, token in enumerate(dict.fromkeys(chain.from_iterable(words)))}
    numbered = [list(map(number.__getitem__, word)) for word in words]
    work = Budget(settings.max_size, TOO_MUCH_WORK)
    if (solved := echelon(arity_equations(numbered), work)) is None:
        return
    search = _Search(numbered, solved, work)
    arities: list[int] = []
    choices: list[Iterator[int]] = []
    for tried in range(settings[MAX_SHAPES]):
        settings.progress("finding shapes", tried, None)
        while len(arities) < len(number):
            choices.append(iter(search.possible(arities)))
            if (arity := next(choices[-1], None)) is None:
                break
            arities.append(arity)
        else:
            yield dict(zip(number, arities, strict=True))
        while choices and (arity := next(choices[-1], None)) is None:
            choices.pop()
        if not choices or arity is None:
            return
        arities[len(choices) - 1 :] = [arity]
    cause = "the words leave too many ways to give each token an arity"
    raise LimitError(cause, settings[MAX_SHAPES], "max_shapes")


class _Search:
    def __init__(self, words: list[list[int]], solved: dict[int, Equation], work: Budget) -> None:
        self._solved, self._work = solved, work
        self._stretches: dict[int, list[_Stretch]] = {}
        for index, word in enumerate(words):
            start = 0
            for newest, run in groupby(accumulate(word, max)):
                end = start + len(list(run))
                stretch = _Stretch(index, start, word[start:end], len(word))
                self._stretches.setdefault(newest, []).append(stretch)
                start = end
        self._longest = max(map(len, words), default=0)
        self._heights: dict[tuple[int, int], tuple[int, int, int]] = {}
        """The stack's height after each stretch: (c, f, token) means c + f · arity(token)."""

    def possible(self, arities: Sequence[int]) -> range:
        """The next token's arities that keep each height between 1 and the tokens still to come."""
        token, least, most = len(arities), 0, self._longest
        if equation := self._solved.get(token):
            self._work.spend(len(equation))
            known = sum(
                c * (1 if n == ONE else arities[n]) for n, c in equation.items() if n < token
            )
            most, remainder = divmod(-known, equation[token])
            if remainder:
                return range(0)
            least = max(most, 0)
        for word, place, tokens, length in self._stretches[token]:
            self._work.spend(len(tokens))
            height, times = 1, 0
            if place:
                constant, factor, earlier = self._heights[word, place]
                height = constant + factor * arities[earlier]
            for each in tokens:
                place += 1
                if each == token:
                    height, times = height - 1, times + 1
                else:
                    height += arities[each] - 1
                least = max(least, -((height - (place < length)) // times))
                most = min(most, (length - place - height) // times)
            if least > most:
                break
            self._heights[word, place] = height, times, token
        return range(least, most + 1)
