"""Splitting text to suit a known alphabet, without inventing a boundary between letters."""

from bisect import bisect_left
from collections.abc import Callable, Sequence, Set
from itertools import chain

from distlearn.words.characters import RUNS, characters, cut, is_character, is_simple
from distlearn.words.word import Token, Word


def suited_to(known: Set[Token]) -> Callable[[str], Word]:
    """The function that splits normalised text into these tokens, as far as it can."""
    are_letters = all(map(is_character, known))
    ordered = sorted(known)
    has_phrases = any(" " in token for token in known)

    def keeping_spaces(text: str) -> Word:
        pieces = characters(text) if are_letters else _join_longest(cut(text, RUNS), "", ordered)
        return tuple(piece for piece in pieces if piece in known or not piece.isspace())

    def into_words(text: str) -> Word:
        chunks = text.split()
        if not known >= set(chunks):
            chunks = list(chain.from_iterable(map(off_punctuation, chunks)))
        return tuple(_join_longest(chunks, " ", ordered) if has_phrases else chunks)

    def off_punctuation(chunk: str) -> list[str]:
        return [chunk] if chunk in known else _join_longest(cut(chunk, RUNS), "", ordered)

    if any(map(str.isspace, known)):
        return keeping_spaces
    return _into_letters if are_letters else into_words


def _into_letters(text: str) -> Word:
    if is_simple(text):
        return tuple("".join(text.split()))
    return tuple(chain.from_iterable(map(characters, text.split())))


def _join_longest(pieces: list[str], glue: str, ordered: Sequence[Token]) -> list[str]:
    """From the left, join the most pieces that make one of the sorted tokens."""
    joined, start = [], 0
    while start < len(pieces):
        longest = candidate = pieces[start]
        start += 1
        for end in range(start, len(pieces)):
            candidate += glue + pieces[end]
            place = bisect_left(ordered, candidate)
            if place == len(ordered) or not ordered[place].startswith(candidate):
                break
            if ordered[place] == candidate:
                longest, start = candidate, end + 1
        joined.append(longest)
    return joined
