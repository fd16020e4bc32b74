"""The grammar that reduction starts from: one rule for each member of each class that is kept."""

import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
from distlearn.errors import InputError
from distlearn.formalisms.strings import Strings
from distlearn.graphs import Classes, reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.alphabet import Packed, packed_shortlex

ClassTest: TypeAlias = Callable[[Sequence[Packed], Mapping[Packed, Packed]], bool]
"""Takes a class's members, least first, and the name of each merged string's class."""


@dataclass(frozen=True)
class FlatGrammar:
    """A nonterminal is a character that is no letter, so that a body is a packed word."""

    starts: frozenset[Packed]
    head_of: Mapping[Packed, Packed]
    """The head of each body. No two nonterminals share a body."""

    def to_grammar(self, strings: Strings, *, literal: bool = False) -> Grammar:
        """The rules that the start symbols reach, simplified unless `literal`."""
        bodies = defaultdict(list)
        for body in sorted(self.head_of, key=packed_shortlex):
            bodies[self.head_of[body]].append(body)
        token_of = strings.alphabet.token_of
        symbols = reachable(sorted(self.starts), lambda head: "".join(bodies[head]))
        heads = [symbol for symbol in symbols if symbol not in token_of]
        if literal:
            names = {head: Nonterminal(f"N{number}") for number, head in enumerate(heads)}
            spelt: dict[Packed, Symbol] = {**token_of, **names}
            empty = [Rule(Nonterminal("Empty"), ())] * strings.has_empty_word
            rules = [
                Rule(names[h], tuple(map(spelt.__getitem__, b))) for h in heads for b in bodies[h]
            ]
            axioms = [names[start] for start in sorted(self.starts)]
            return Grammar(axioms + [head for head, _ in empty], rules + empty)
        numbered: dict[Packed, int | str] = {**token_of, **{h: n for n, h in enumerate(heads)}}
        starts: list[NumberedBody] = [(number,) for number in range(len(self.starts))]
        return tidy_grammar(
            starts + [()] * strings.has_empty_word,
            [[tuple(map(numbered.__getitem__, body)) for body in bodies[head]] for head in heads],
        )


def is_factorable(members: Sequence[Packed], name_of: Mapping[Packed, Packed]) -> bool:
    """Whether one class has a proper prefix of every member, or a proper suffix of every one."""

    def prefixes(word: Packed) -> Iterator[Packed]:
        return (name_of.get(piece := word[:cut], piece) for cut in range(1, len(word)))

    def suffixes(word: Packed) -> Iterator[Packed]:
        return (name_of.get(piece := word[-cut:], piece) for cut in range(1, len(word)))

    return any(
        all(name in pieces(member) for member in members)
        for pieces in (prefixes, suffixes)
        for name in set(pieces(members[0]))
    )


def is_composite(members: Sequence[Packed], name_of: Mapping[Packed, Packed]) -> bool:
    """Whether the members all lie in the product of two classes."""

    def halves(word: Packed) -> Iterator[tuple[Packed, Packed]]:
        cuts = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        return ((name_of.get(u, u), name_of.get(v, v)) for u, v in cuts)

    return any(
        all(pair in halves(member) for member in members) for pair in set(halves(members[0]))
    )


def bottom_grammar(
    sample: Collection[Packed], classes: Classes[Packed], is_dropped: ClassTest
) -> FlatGrammar:
    """The classes of the sample, and the others that have two members and are not dropped."""
    starts = {classes.name_of.get(word, word) for word in sample}
    kept = starts | {
        name
        for name, members in classes.members.items()
        if not is_dropped(members, classes.name_of)
    }
    letters = set("".join(sample))
    if len(letters) + len(kept) > sys.maxunicode:
        raise InputError(f"ReGLiS takes at most {sys.maxunicode:,} tokens and classes together")
    unused = (symbol for symbol in map(chr, range(sys.maxunicode)) if symbol not in letters)
    symbol_of = dict(zip(sorted(kept, key=packed_shortlex), unused, strict=False))
    return FlatGrammar(
        frozenset(map(symbol_of.__getitem__, starts)),
        {
            member: symbol
            for name, symbol in symbol_of.items()
            for member in classes.members.get(name, [name])
        },
    )
