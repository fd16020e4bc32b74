"""A word's padded factors of length k, and the automata that test them.

The markers are left out. A factor that reaches into the left padding is a prefix of fewer than k
letters, and the last k − 1 letters stand for all the factors that reach into the right padding.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from distlearn.automata.table import START, Table
from distlearn.learners.regular.limits import letters_in_a_step
from distlearn.learners.states import check_states
from distlearn.options import Option
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Token
from distlearn.work import HELD, Budget

WIDTH = Option("k", 1, "The length of the factors that are tested.", least=1)

TOO_MANY_SETS = "the full test has too many sets of factors to tell apart, unlike the strict one"
_AT_ONCE = 1000


class Profile(NamedTuple):
    """All that a test of width k sees of a word."""

    factors: frozenset[Packed]
    end: Packed


def add_factors(word: Packed, k: int, factors: set[Packed], size: Budget, each: int) -> None:
    """Add the factor that ends at each letter. A new one counts `each` towards the size.

    >>> add_factors("abc", 2, factors := set(), Budget(3), 1)
    >>> sorted(factors), end_of("abc", 2)
    (['a', 'ab', 'bc'], 'c')
    """
    for done in range(0, len(word), _AT_ONCE):
        before, ends = len(factors), range(done + 1, min(done + _AT_ONCE, len(word)) + 1)
        factors.update([word[end - k : end] if end > k else word[:end] for end in ends])
        size.spend(each * (len(factors) - before))


def end_of(word: Packed, k: int) -> Packed:
    """The last k − 1 letters, which are all that the next factor needs."""
    return word[1 - k :] if k > 1 else ""


def strict_test(words: Sequence[Packed], alphabet: Alphabet, settings: Settings) -> Table:
    """Accept a word if each of its padded factors is one of the sample's."""
    k, factors = settings[WIDTH], set[Packed]()
    size = Budget(settings.max_size, "the sample has too many distinct factors")
    letters = letters_in_a_step(alphabet)
    for word in counting(words, "collecting factors", settings.progress):
        add_factors(word, k, factors, size, HELD + min(k, len(word)) // letters)
    number = {end: n for n, end in enumerate(sorted({"", *(end_of(each, k) for each in factors)}))}
    check_states(len(number), settings)
    moves: list[dict[Token, int]] = [{} for _ in number]
    for each in factors:
        moves[number[each[:-1]]][alphabet.token_of[each[-1]]] = number[end_of(each, k)]
    # With k = 1 there are no markers, so the empty word has no factor to fail on.
    return Table(moves, {number[end_of(word, k)] for word in words} if k > 1 else {START})


_Stored: TypeAlias = Mapping[Packed, list[Packed]]
"""One word's factors, by the letters before their last."""


def full_test(words: Iterable[Packed], alphabet: Alphabet, settings: Settings) -> Table:
    """Accept a word if its set of padded factors is that of a word of the sample.

    A state is the profile of a prefix. It is made only if its factors all occur in one word of the
    sample.
    """
    k, size = settings[WIDTH], Budget(settings.max_size, TOO_MANY_SETS)
    profiles: dict[Profile, _Stored] = {}
    letters = letters_in_a_step(alphabet)
    for word in counting(words, "collecting factors", settings.progress):
        held = HELD + min(k, len(word)) // letters
        add_factors(word, k, factors := set[Packed](), Budget(size.limit, TOO_MANY_SETS), held)
        profile = Profile(frozenset(factors), end_of(word, k))
        if profile not in profiles:
            size.spend(held * len(profile.factors))
            profiles[profile] = _by_source(profile.factors)
    start = Profile(frozenset(), "")
    number, moves = {start: START}, []
    states = [(start, list(profiles.values()))]
    for (seen, end), within in counting(states, "finding states", settings.progress):
        row, allowing = {}, defaultdict(list)
        for stored in within:
            for factor in stored.get(end, ()):
                allowing[factor].append(stored)
        for factor, still_within in allowing.items():
            target = Profile(seen if factor in seen else seen | {factor}, end_of(factor, k))
            size.spend(len(still_within) + HELD * HELD + len(seen))
            if target not in number:
                number[target] = len(states)
                states.append((target, still_within))
            row[alphabet.token_of[factor[-1]]] = number[target]
        moves.append(row)
        check_states(len(states), settings)
    return Table(moves, set(map(number.__getitem__, profiles)))


def _by_source(factors: Iterable[Packed]) -> _Stored:
    grouped = defaultdict(list)
    for factor in factors:
        grouped[factor[:-1]].append(factor)
    return grouped
