"""What the writers for tools that work on text share."""

import re
from collections import Counter
from collections.abc import Iterable

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, with_one_start
from distlearn.context_free.rules import Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.characters import is_character
from distlearn.words.word import Token


def needs_spaces(alphabet: Iterable[Token]) -> bool:
    """Whether a word's text has spaces between tokens: some is long, and none is white space."""
    tokens = list(alphabet)
    return not (all(map(is_character, tokens)) or any(map(str.isspace, tokens)))


def single_start(grammar: Grammar) -> Grammar:
    """The grammar, with a new start symbol unless it has exactly one."""
    return grammar if len(grammar.starts) == 1 else with_one_start(grammar)


def useful_bodies(grammar: Grammar) -> dict[Nonterminal, list[tuple[Symbol, ...]]]:
    """The bodies of each useful nonterminal, the start symbol first. An empty language has none."""
    grammar = trim(single_start(grammar))
    bodies: dict[Nonterminal, list[tuple[Symbol, ...]]] = {start: [] for start in grammar.starts}
    for head, body in grammar.rules:
        bodies.setdefault(head, []).append(body)
    return bodies


def identifiers(symbols: Iterable[Nonterminal]) -> dict[Nonterminal, str]:
    """Distinct names in lower-case ASCII, of which the first is `start`.

    >>> list(identifiers(map(Nonterminal, ["S", "NP", "np", "N<a-c>", "1"])).values())
    ['start', 'np', 'np__2', 'n_a_c', 'n1']
    """
    names: dict[Nonterminal, str] = {}
    seen: Counter[str] = Counter()
    for symbol in symbols:
        stem = "_".join(re.findall("[a-z0-9]+", symbol.name.lower())) if names else "start"
        stem = stem if stem[:1].isalpha() else f"n{stem}"
        seen[stem] += 1
        names[symbol] = stem if seen[stem] == 1 else f"{stem}__{seen[stem]}"
    return names
