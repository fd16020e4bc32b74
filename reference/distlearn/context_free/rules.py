"""Symbols and rules. A terminal is a token, so a `str`; a nonterminal never is."""

from typing import NamedTuple, TypeAlias

from distlearn.words.word import Token


class Nonterminal(NamedTuple):
    """A variable of a grammar, distinct from any terminal of the same spelling."""

    name: str

    def __str__(self) -> str:
        return self.name


Symbol: TypeAlias = Token | Nonterminal


class Rule(NamedTuple):
    """head → body. An empty body makes an ε-rule."""

    head: Nonterminal
    body: tuple[Symbol, ...]

    def __str__(self) -> str:
        symbols = (repr(each) if isinstance(each, str) else each.name for each in self.body)
        return " ".join((self.head.name, "->", *symbols))


Starts: TypeAlias = tuple[Nonterminal, ...]
Rules: TypeAlias = tuple[Rule, ...]
