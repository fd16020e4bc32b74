"""The lengths that a language's words can have, which tell a check the bounds it can skip."""

import math
from typing import NamedTuple

from distlearn import Grammar, Language, WordList


class Lengths(NamedTuple):
    """least, least + step, … up to `most`, which may be infinite."""

    least: int
    most: float
    step: int = 1


def word_lengths(language: Language) -> Lengths:
    """A progression with the length of every non-empty word; `most` is 0 if there is none.

    Its ends are exact for a grammar or a word list. Other languages do not tell.

    >>> word_lengths(Grammar.from_text("S -> a S b | c"))
    Lengths(least=1, most=inf, step=2)
    """
    if isinstance(language, WordList):
        lengths = {len(word) for word in language.members if word}
        return Lengths(min(lengths, default=1), max(lengths, default=0))
    if not isinstance(language, Grammar):
        return Lengths(1, math.inf if language.alphabet else 0)
    form = language.acyclic_form
    if form.root is None:
        return Lengths(1, 0)
    # A word is longer than the shortest by what each rule in its derivation adds.
    additions = (
        sum(form.shortest[child] for child in body) - form.shortest[head]
        for head in form.shortest_context
        for body in (*form.pairs[head], *((child,) for child in form.units[head]))
    )
    return Lengths(form.shortest[form.root], form.longest_word, math.gcd(*additions) or 1)
