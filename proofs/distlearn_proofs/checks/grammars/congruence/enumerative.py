"""The enumeration engine: swap each member of a family with the least, in each listed word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from distlearn import Context, Language, Progress, Token
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.checks.grammars.congruence.witness import Family, Separation
from distlearn_proofs.running.window import window_words


def tokens_of(language: Language, families: Sequence[Family]) -> list[Token]:
    """The language's alphabet, with any other token of the strings that are compared."""
    own = (chain(family.least, family.members.alphabet) for family in families)
    return sorted({*language.alphabet, *chain.from_iterable(own)})


def enumerate_for_separation(
    language: Language, families: Sequence[Family], bound: int, progress: Progress
) -> Separation | None:
    """The least separation whose longer word has exactly `bound` tokens."""
    alphabet = Alphabet(tokens_of(language, families))
    words = {alphabet.pack(word) for word in window_words(language, bound, progress)}
    for family in families:
        least = alphabet.pack(family.least)
        failures = (
            (len(member), member, len(left), left, right)
            for left, member, right in _swaps(words, family, alphabet, bound, progress)
            if (left + member + right in words) != (left + least + right in words)
        )
        if (first := min(failures, default=None)) is not None:
            _, member, _, left, right = first
            context = Context(alphabet.unpack(left), alphabet.unpack(right))
            fits = left + member + right in words
            return Separation.of(family, alphabet.unpack(member), context, fits)
    return None


def lists_a_comparison(
    language: Language, families: Sequence[Family], bound: int, progress: Progress
) -> bool:
    """Whether some context in the window accepts one of two strings that are compared."""
    alphabet = Alphabet(tokens_of(language, families))
    for length in range(bound + 1):
        words = [alphabet.pack(word) for word in window_words(language, length, progress)]
        if any(any(_swaps(words, each, alphabet, length, progress)) for each in families):
            return True
    return False


def _swaps(
    words: Iterable[Packed], family: Family, alphabet: Alphabet, length: int, progress: Progress
) -> Iterator[tuple[Packed, Packed, Packed]]:
    """Each l, x and r with |lxr| = `length`, where l□r accepts the member x or the least member."""
    least = alphabet.pack(family.least)
    members: defaultdict[int, set[Packed]] = defaultdict(set)
    for each in window_words(family.members, length, progress):
        if each != family.least:
            members[len(each)].add(alphabet.pack(each))
    for word in words if members else ():
        progress("swapping substrings", length, None)
        for size, alike in members.items() if len(word) == length else ():
            for start in range(length - size + 1):
                if (member := word[start : start + size]) in alike:
                    yield word[:start], member, word[start + size :]
        start, fitting = -1, members.get(length - len(word) + len(least))
        while fitting and (start := word.find(least, start + 1)) >= 0:
            left, right = word[:start], word[start + len(least) :]
            yield from ((left, member, right) for member in fitting)
