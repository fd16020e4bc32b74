"""Ways to make new test words from accepted ones.

In a sparse language these often hit other words, which uniformly random strings almost never do. A
token may be any value, so they also work on a tree's symbols in preorder.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations_with_replacement, pairwise, product, takewhile, zip_longest
from random import Random
from typing import TypeAlias, TypeVar

from distlearn.words.prefixes import common_prefix_length

Symbol = TypeVar("Symbol", bound=Hashable)
Spelling: TypeAlias = tuple[Symbol, ...]

# How often `extrapolated` repeats an inserted substring.
_REPEATS = (2, 4)
# How many of the least words, or of the shortest insertions, are tried.
_BASES = 4
_MOST_PLACES = 3


def edits(word: Spelling[Symbol], alphabet: Sequence[Symbol]) -> Iterator[Spelling[Symbol]]:
    """The word with one token deleted, inserted or replaced."""
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield before + after[1:]
        for token in alphabet:
            yield (*before, token, *after)
            yield (*before, token, *after[1:])


def extrapolated(words: Sequence[Spelling[Symbol]]) -> Iterator[Spelling[Symbol]]:
    """If one word is another with substrings inserted, repeat those substrings.

    This pumps in any number of places at once, as a language of tuples needs.

    >>> "".join(next(extrapolated([tuple("x#y"), tuple("axbb#cccy")])))
    'aaxbbbb#ccccccy'
    """
    # Pair every word with its nearest shorter form first, then with the next nearest, and so on.
    bases = [_within(word, words[:count]) for count, word in enumerate(words)]
    for turn in zip_longest(*bases):
        pairs = [(base, word) for base, word in zip(turn, words, strict=True) if base is not None]
        for times, (shorter, longer) in product(_REPEATS, pairs):
            yield (pumped := _repeated(forwards := _insertions(shorter, longer), times))
            # Adjacent insertions look like a single one, so also try repeating each token on its
            # own.
            apart = [
                piece
                for put_in, kept in forwards
                for piece in (*(((token,), ()) for token in put_in), ((), kept))
            ]
            if (stuttered := _repeated(apart, times)) != pumped:
                yield stuttered
            backwards = _insertions(shorter[::-1], longer[::-1])
            if (other := _repeated(backwards, times)[::-1]) != pumped:
                yield other


def combined(words: Sequence[Spelling[Symbol]]) -> Iterator[Spelling[Symbol]]:
    """If two words come from a third by insertions, make the insertions of both.

    >>> "".join(next(combined([tuple("cdcd"), tuple("acdcbd"), tuple("cdxcdy")])))
    'acdxcbdy'
    """
    seen = set(words)
    for first, second in _pairs(words):
        for base, step in product(takewhile(first.__ne__, words[:_BASES]), (1, -1)):
            one, other = (_insertions(base[::step], each[::step]) for each in (first, second))
            for left, right in ((one, other), (other, one)) if one and other else ():
                pieces = [(u + v, kept) for (u, kept), (v, _) in zip(left, right, strict=True)]
                if (word := _repeated(pieces, 1)[::step]) not in seen:
                    seen.add(word)
                    yield word


def transplanted(words: Sequence[Spelling[Symbol]]) -> Iterator[Spelling[Symbol]]:
    """If one word is another with substrings inserted, insert those anywhere in any word.

    >>> "aaaacab" in map("".join, transplanted([tuple("d"), tuple("aada"), tuple("aacb")]))
    True
    """
    seen, loops = set(words), dict[tuple[Spelling[Symbol], ...], None]()
    # From ab to acab, the insertion is ca when read from the left, and ac from the right.
    for step in (1, -1):
        found = (
            tuple([new[::step] for new, _ in _insertions(u[::step], v[::step]) if new][::step])
            for u, v in _pairs(words[: 3 * _BASES])
        )
        fitting = dict.fromkeys(loop for loop in found if 0 < len(loop) <= _MOST_PLACES)
        loops |= dict.fromkeys(sorted(fitting, key=lambda loop: sum(map(len, loop)))[:_BASES])
    tasks = product(loops, words)
    for loop, word in sorted(tasks, key=lambda task: len(task[1]) + sum(map(len, task[0]))):
        for places in combinations_with_replacement(range(len(word) + 1), len(loop)):
            kept = [word[start:end] for start, end in pairwise((0, *places, len(word)))]
            if (changed := _repeated(list(zip(((), *loop), kept, strict=True)), 1)) not in seen:
                seen.add(changed)
                yield changed


def substituted(words: Sequence[Spelling[Symbol]]) -> Iterator[Spelling[Symbol]]:
    """If two words are lur and lvr, replace u by v, or v by u, in any word.

    >>> ["".join(word) for word in substituted([tuple("x"), tuple("(x)")])]
    ['((x))']
    """
    known, swaps = set(words), dict[tuple[Spelling[Symbol], Spelling[Symbol]], None]()
    # Each word brings new swaps for the earlier words, so that the shortest results come first.
    for count, word in enumerate(words):
        fresh = [swap for other in words[:count] for swap in _swaps(other, word)]
        fresh = [swap for swap in dict.fromkeys(fresh) if swap not in swaps]
        tasks = [(word, swap) for swap in swaps]
        tasks += [(each, swap) for swap in fresh for each in words[: count + 1]]
        swaps.update(dict.fromkeys(fresh))
        for each, (old, new) in tasks:
            for at in range(len(each) - len(old) + 1):
                if each[at : at + len(old)] == old:
                    changed = each[:at] + new + each[at + len(old) :]
                    if changed not in known:
                        known.add(changed)
                        yield changed


def near_misses(
    words: Sequence[Spelling[Symbol]], alphabet: Sequence[Symbol], count: int, random: Random
) -> Iterator[Spelling[Symbol]]:
    """Random changes to the words, of two kinds in turn.

    The first replaces a substring by a token, or by some or all of another word. The second doubles
    two short substrings, as the pumping lemma would.
    """

    def below(bound: int) -> int:
        return int(random.random() * bound)  # several times as fast as `randrange`

    def stretch(word: Spelling[Symbol]) -> tuple[int, int]:
        start = below(len(word) + 1)
        return start, (start, start + 1, start + below(len(word) - start + 1))[below(3)]

    for _ in range(count // 2 if words and alphabet else 0):
        word, other = words[below(len(words))], words[below(len(words))]
        start, end = (len(word), len(word)) if below(8) == 0 else stretch(word)
        token = (alphabet[below(len(alphabet))],)
        yield word[:start] + (token, other[slice(*stretch(other))], other)[below(3)] + word[end:]
        for end in sorted((below(len(word) + 1), below(len(word) + 1)), reverse=True):
            word = word[:end] + word[max(0, end - (1, 1, 2, 3)[below(4)]) :]
        yield word


def _pairs(
    words: Sequence[Spelling[Symbol]],
) -> Iterator[tuple[Spelling[Symbol], Spelling[Symbol]]]:
    """All pairs of the words. Pairs of early words come first."""
    return ((other, word) for count, word in enumerate(words) for other in words[:count])


def _within(
    word: Spelling[Symbol], others: Sequence[Spelling[Symbol]]
) -> Iterator[Spelling[Symbol]]:
    """The `others` that are subsequences of the word, the last first."""
    return (other for other in reversed(others) if _insertions(other, word))


def _swaps(
    first: Spelling[Symbol], second: Spelling[Symbol]
) -> Iterator[tuple[Spelling[Symbol], Spelling[Symbol]]]:
    """The substrings u and v in which the words differ, as (u, v) and (v, u).

    If one of them would be empty, both are extended by a neighbouring token.
    """
    left = common_prefix_length(first, second)
    right = common_prefix_length(first[left:][::-1], second[left:][::-1])
    is_insertion = left + right in (len(first), len(second))
    for start, end in [(left - 1, right), (left, right - 1)] if is_insertion else [(left, right)]:
        if start >= 0 and end >= 0:
            u, v = first[start : len(first) - end], second[start : len(second) - end]
            yield from ((u, v), (v, u))


def _insertions(
    shorter: Spelling[Symbol], longer: Spelling[Symbol]
) -> list[tuple[Spelling[Symbol], Spelling[Symbol]]]:
    """The longer word as pairs: an inserted substring, and the next token of the shorter word.

    The list is empty if the shorter word is not a subsequence of the longer.
    """
    pieces, start = [], 0
    for token in shorter:
        try:
            at = longer.index(token, start)
        except ValueError:
            return []
        pieces.append((longer[start:at], (token,)))
        start = at + 1
    return [*pieces, (longer[start:], ())]


def _repeated(
    pieces: list[tuple[Spelling[Symbol], Spelling[Symbol]]], times: int
) -> Spelling[Symbol]:
    return tuple([token for put_in, kept in pieces for token in put_in * times + kept])
