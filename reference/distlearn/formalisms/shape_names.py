"""Symbols for nonterminals that are named by their generators."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import TypeVar

from distlearn.context_free.naming import spell_token
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Word

Named = TypeVar("Named", bound=Hashable)


def spell_word(word: Word) -> str:
    """The tokens, with hyphens between them, in characters that NLTK allows."""
    return "-".join(spell_token("".join(filter(str.isalnum, token)) or token) for token in word)


def symbols(spell: Callable[[Named], str]) -> Callable[[Named], Nonterminal]:
    """A symbol for each name. One that is spelt like an earlier name gets a number."""
    seen: Counter[str] = Counter()
    made: dict[Named, Nonterminal] = {}

    def symbol(name: Named) -> Nonterminal:
        if name not in made:
            seen[text := spell(name)] += 1
            made[name] = Nonterminal(text if seen[text] == 1 else f"{text}{seen[text]}")
        return made[name]

    return symbol
