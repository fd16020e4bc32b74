"""Tuples of strings: their derivation by a multiple grammar, their contexts and substitution."""

from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import TypeAlias

from distlearn import Nonterminal, Word
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.rules import Pattern
from distlearn.spec import mcfg_substitutable
from distlearn.spec.tuples import Multicontext, Multiword, cuts

Strings: TypeAlias = tuple[Word | None, ...]
"""None stands for any string that is too long: a later rule may still delete it."""


def derived_tuples(grammar: MultipleGrammar, length: int) -> dict[Nonterminal, set[Strings]]:
    """What each nonterminal derives, with each component of over `length` tokens as None."""
    derived: dict[Nonterminal, set[Strings]] = defaultdict(set)
    while True:
        new = {
            (head, made)
            for head, patterns, children in grammar.rules
            for tuples in product(*(derived[child] for child in children))
            if (made := tuple(_value(each, tuples, length) for each in patterns))
            not in derived[head]
        }
        if not new:
            return derived
        for head, made in new:
            derived[head].add(made)


def _value(pattern: Pattern, tuples: tuple[Strings, ...], length: int) -> Word | None:
    word: Word = ()
    for symbol in pattern:
        piece = (symbol,) if isinstance(symbol, str) else tuples[symbol.child][symbol.component]
        if piece is None:
            return None
        word += piece
    return word if len(word) <= length else None


def multiple_language_up_to(grammar: MultipleGrammar, length: int) -> set[Word]:
    """The words of at most `length` tokens that a start symbol derives."""
    derived = derived_tuples(grammar, length)
    return {word for start in grammar.starts for (word,) in derived[start] if word is not None}


def tuple_cuts(
    word: Word, dimension: int, *, empty_components: bool = False, empty_gaps: bool = False
) -> set[tuple[Multicontext, Multiword]]:
    """The pairs of a context x₀ □ … □ xₘ and an m-tuple that make the word, for m ≤ dimension."""
    return cuts([word], dimension, empty_components=empty_components, empty_gaps=empty_gaps)


def substitutable_tuple_language(
    sample: Collection[Word], dimension: int, rank: int, up_to: int
) -> set[Word]:
    """The words of at most `up_to` tokens that `mcfg-substitutable` must learn from the sample."""
    return set(mcfg_substitutable.build(sample, dimension, rank).words(up_to))
