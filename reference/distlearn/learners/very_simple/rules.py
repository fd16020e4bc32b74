"""A very simple grammar as its one rule for each token, and the least one of a given shape."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.graphs import components, reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Token, Word

Shape: TypeAlias = Mapping[Token, int]
"""Each token's arity: the number of nonterminals in its rule."""

_START = 0


class VerySimple(NamedTuple):
    """A → a B₁…Bₙ is `heads[a] = A` and `pushed[a] = (Bₙ, …, B₁)`. The start symbol is 0."""

    heads: Mapping[Token, int]
    pushed: Mapping[Token, tuple[int, ...]]

    def generates(self, word: Word) -> bool:
        """The next token picks the rule, so one pass with a stack decides."""
        heads, pushed, stack = self.heads, self.pushed, [_START]
        for token in word:
            if not stack or stack.pop() != heads.get(token):
                return False
            stack += pushed[token]
        return not stack

    def to_grammar(self) -> Grammar:
        """The start is S. The others are numbered as they are first reached from it."""
        tokens: dict[int, list[Token]] = {_START: []}
        for token in sorted(self.heads):
            tokens.setdefault(self.heads[token], []).append(token)
        order = reachable([_START], lambda a: (b for t in tokens[a] for b in self.pushed[t][::-1]))
        name = {each: Nonterminal(f"N{n}" if n else "S") for n, each in enumerate(order)}
        rules = (
            Rule(name[head], (token, *map(name.__getitem__, reversed(self.pushed[token]))))
            for head in order
            for token in tokens[head]
        )
        return Grammar([name[_START]], rules)


def least_of_shape(shape: Shape, words: Iterable[Word]) -> VerySimple | None:
    """Give each place in each rule a nonterminal of its own, and merge only what the words force.

    Every grammar of this shape that generates the words generates all that this one does. There is
    none if the shape does not fit a word. The words must hold every token of the shape.

    >>> print(least_of_shape({"a": 2, "b": 0, "c": 0}, [("c",), ("a", "c", "b")]).to_grammar())
    S -> 'a' S N1 | 'c'
    N1 -> 'b'
    """
    fresh = count(_START + 1)
    heads = {token: next(fresh) for token in shape}
    pushed = {token: [next(fresh) for _ in range(arity)] for token, arity in shape.items()}
    met = {(_START, _START): None}
    for word in words:
        stack = [_START]
        for token in word:
            if not stack:
                return None
            met[stack.pop(), heads[token]] = None
            stack += pushed[token]
        if stack:
            return None
    # The start's pair is the first, so its class is number 0.
    merged = {each: n for n, members in enumerate(components(met)) for each in members}
    return VerySimple(
        {token: merged[head] for token, head in heads.items()},
        {token: tuple(map(merged.__getitem__, places)) for token, places in pushed.items()},
    )
