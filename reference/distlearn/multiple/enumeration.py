"""A grammar's words in shortlex order, and seeded random ones."""

import math
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence, Set
from itertools import accumulate, product
from random import Random
from typing import TypeAlias

from distlearn.context_free.random_words import SPARE_LENGTH
from distlearn.errors import InputError
from distlearn.graphs import strong_components
from distlearn.languages.enumeration import Listing, Tally
from distlearn.languages.limits import MAX_LENGTH
from distlearn.multiple.lengths import Group, LengthTable
from distlearn.multiple.proper import Proper
from distlearn.multiple.rules import Patterns
from distlearn.progress import silent
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word

_MAX_TOKENS = 10_000_000  # n rules can force a shortest word of 2ⁿ tokens
_BYTES_FOR_A_STRING = 65

_Strings: TypeAlias = tuple[Packed, ...]


def enumerate_words(form: Proper, alphabet: Alphabet, listing: Listing) -> Iterator[Word]:
    """Each word once. Only tuples that are part of a word of the length in hand are built."""
    if form.has_empty_word:
        yield ()
    if not form.grammar.starts:
        return
    table = LengthTable(form.grammar, listing.bound, listing.progress)
    tuples: dict[Group, set[_Strings]] = {}
    dimension = max(len(patterns) for _, patterns, _ in form.grammar.rules)
    tally = Tally(yield_bytes=_BYTES_FOR_A_STRING * dimension)

    def compositions(patterns: Patterns, pools: Sequence[Set[_Strings]]) -> Iterator[_Strings]:
        return _applied(patterns, list(product(*pools)), alphabet)

    for length in table.word_lengths():
        if length > _MAX_TOKENS:
            raise InputError(f"the next word has over {_MAX_TOKENS:,} tokens")
        for group in _new_groups(table, length, tuples):
            recipes = (
                (own, [tuples[part] for part in parts]) for own, parts in table.recipes[group]
            )
            tuples[group] = listing.gather(tally, length, compositions, recipes)
        yield from map(alphabet.unpack, sorted([word for (word,) in tuples[table.root, (length,)]]))


def _new_groups(table: LengthTable, length: int, known: Container[Group]) -> list[Group]:
    """What the words of a length need, each after all that it is made from."""
    whole: Group = table.root, (length,)
    order = strong_components(
        [whole],
        lambda group: (part for part in table.ingredients(group) if part not in known),
    )
    return [group for (group,) in order if group not in known]


def _applied(
    patterns: Patterns, choices: Sequence[Sequence[_Strings]], alphabet: Alphabet
) -> Iterator[_Strings]:
    """The rule's tuple for each choice of its children's, built a column at a time."""
    components = []
    for pattern in patterns:
        columns = [
            [alphabet.letter_of[each]] * len(choices)
            if isinstance(each, str)
            else [choice[each[0]][each[1]] for choice in choices]
            for each in pattern
        ]
        components.append(map("".join, zip(*columns, strict=True)))
    return zip(*components, strict=True)


def draw_words(form: Proper, alphabet: Alphabet, seed: int, up_to: int | None) -> Iterator[Word]:
    """Draw a length uniformly from those that have a word, then a derivation of it uniformly."""
    if not form.grammar.starts:
        if not form.has_empty_word:
            raise InputError("the language is empty, so there is no word to draw")
        while True:
            yield ()
    shortest = next(LengthTable(form.grammar, math.inf, silent).word_lengths())
    up_to = shortest + SPARE_LENGTH if up_to is None else up_to
    if up_to < shortest and not form.has_empty_word:
        raise InputError(f"no word has {up_to} tokens or fewer; the shortest has {shortest}")
    table = LengthTable(form.grammar, up_to, silent)
    lengths = [0] * form.has_empty_word
    weights: dict[Group, list[int]] = {}  # running totals of the recipes' derivations
    for length in table.word_lengths():
        if length > MAX_LENGTH:
            raise InputError(f"a random word has at most {MAX_LENGTH:,} tokens")
        table.check_pace(length)
        lengths.append(length)
        for group in _new_groups(table, length, weights):
            ways = (math.prod(weights[p][-1] for p in parts) for _, parts in table.recipes[group])
            weights[group] = list(accumulate(ways))
    random = Random(seed)
    while True:
        length = random.choice(lengths)
        groups: list[Group] = [(table.root, (length,))] if length else []
        derivation = []
        while groups:
            totals, recipes = weights[groups[-1]], table.recipes[groups.pop()]
            derivation.append(recipes[bisect_right(totals, random.randrange(totals[-1]))])
            groups += derivation[-1][1]
        values: list[_Strings] = [("",)]
        for patterns, parts in reversed(derivation):
            first = len(values) - len(parts)
            values[first:] = _applied(patterns, [values[first:]], alphabet)
        yield alphabet.unpack(values[-1][0])
