"""Strings, with rule shapes w₀ □ w₁ … □ wₙ (Kanazawa and Yoshinaka 2021)."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, pairwise
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Rule, Symbol
from distlearn.formalisms.formalism import Decomposition, Result
from distlearn.formalisms.shape_names import spell_word, symbols
from distlearn.formalisms.shapes import CuttingShapes, Name, NamedRule
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import PackedContext
from distlearn.formalisms.strings_with_empty import StringsWithEmpty
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.words.word import Word, show

Shape: TypeAlias = tuple[Packed, ...]
"""The terminal strings around and between the children: one more than there are children."""
StringName: TypeAlias = Name[Packed, PackedContext]
StringRule: TypeAlias = NamedRule[Packed, PackedContext, Shape]


@dataclass(frozen=True)
class ShapesOfWords(CuttingShapes[Word, Packed, PackedContext, Shape, Result]):
    """Packed words, for any kind of grammar. Parts and terminal strings may be empty.

    >>> list(StringShapes(Alphabet("a")).shapes("a", 1))
    [(('', 'a'), ('',)), (('', ''), ('a',)), (('a', ''), ('',))]
    """

    alphabet: Alphabet
    _spellings: dict[StringName, str] = field(default_factory=dict, compare=False, repr=False)

    @property
    def hole(self) -> PackedContext:
        return "", ""

    def part_of(self, example: Word) -> Packed:
        return self.alphabet.pack(example)

    def example_of(self, part: Packed) -> Word:
        return self.alphabet.unpack(part)

    def show_part(self, part: Packed) -> str:
        return show(self.alphabet.unpack(part))

    def show_context(self, context: PackedContext) -> str:
        left, right = map(self.alphabet.unpack, context)
        return show((*left, "□", *right))

    def check_size(self, sample: Collection[Packed], settings: Settings) -> None:
        check_size(sample, settings)

    def check_splits(self, sample: Collection[Packed], settings: Settings) -> None:
        check_size(sample, settings, splits=True)

    def cuts(self, example: Packed) -> Iterator[tuple[PackedContext, Packed]]:
        return StringsWithEmpty(self.alphabet).cuts(example)

    def glue(self, context: PackedContext, part: Packed) -> Packed:
        return context[0] + part + context[1]

    def shapes(self, part: Packed, rank: int) -> Iterator[Decomposition[Shape, Packed]]:
        for ends in combinations_with_replacement(range(len(part) + 1), 2 * rank):
            pieces = tuple([part[start:end] for start, end in pairwise((0, *ends, len(part)))])
            yield pieces[::2], pieces[1::2]

    def compose(self, operation: Shape, parts: Sequence[Packed]) -> Packed:
        return operation[0] + "".join(map(str.__add__, parts, operation[1:]))

    def matches(self, shape: Shape, rank: int, part: Packed) -> list[tuple[Packed, ...]]:
        if not (part.startswith(shape[0]) and part.endswith(shape[-1])):
            return []
        found: list[tuple[tuple[Packed, ...], int]] = [((), len(shape[0]))]
        for index, piece in enumerate(shape[1:], start=1):
            last = len(part) - len(piece)
            found = [
                ((*children, part[start:end]), end + len(piece))
                for children, start in found
                for end in range(max(start, last) if index == rank else start, last + 1)
                if part.startswith(piece, end)
            ]
        return [children for children, end in found if end == len(part)]

    def shapes_over(self, part: Packed, children: tuple[Packed, ...]) -> list[tuple[int, Shape]]:
        found: list[tuple[Shape, int]] = [((), 0)]
        for child in children:
            found = [
                ((*pieces, part[end:start]), start + len(child))
                for pieces, end in found
                for start in range(end, len(part) - len(child) + 1)
                if part.startswith(child, start)
            ]
        terminals = len(part) - sum(map(len, children))
        return [(terminals, (*pieces, part[end:])) for pieces, end in found]

    def narrow(
        self,
        context: PackedContext,
        shape: Shape,
        before: Sequence[Packed],
        after: Sequence[Packed],
    ) -> PackedContext:
        left, right = shape[: len(before) + 1], shape[len(before) + 1 :]
        return context[0] + self.compose(left, before), self.compose(right, after) + context[1]

    def respellings(self, shape: Shape) -> Iterator[Shape]:
        for index, piece in enumerate(shape):
            for at, old in enumerate(piece):
                for new in self.alphabet.token_of:
                    if new != old:
                        changed = piece[:at] + new + piece[at + 1 :]
                        yield (*shape[:index], changed, *shape[index + 1 :])

    def order(self, part: Packed) -> tuple[int, str]:
        return packed_shortlex(part)

    def context_order(self, context: PackedContext) -> tuple[int, str]:
        left, right = context
        return len(left) + len(right), chr(len(left)) + left + right

    def context_free(self, starts: Sequence[StringName], rules: Iterable[StringRule]) -> Grammar:
        """The context-free grammar with exactly these rules."""
        symbol = symbols(self._spell)

        def spelt(rule: StringRule) -> Rule:
            body: list[Symbol] = [*self.alphabet.unpack(rule.shape[0])]
            for child, piece in zip(rule.children, rule.shape[1:], strict=True):
                body += (symbol(child), *self.alphabet.unpack(piece))
            return Rule(symbol(rule.head), tuple(body))

        return Grammar(map(symbol, starts), map(spelt, rules))

    def _spell(self, name: StringName) -> str:
        """N<a-b/c> is ⟦{ab, c}⟧, C<a^b> is ⟦{a□b}⟧, and S is ⟦{□}⟧: NLTK allows no □."""

        def text(word: Packed) -> str:
            return spell_word(self.alphabet.unpack(word))

        if name not in self._spellings:
            parts = "/".join(map(text, name.parts))
            contexts = "/".join(f"{text(left)}^{text(right)}" for left, right in name.contexts)
            spelling = f"N<{parts}>" if name.parts else f"C<{contexts}>"
            self._spellings[name] = "S" if name.contexts == (self.hole,) else spelling
        return self._spellings[name]


class StringShapes(ShapesOfWords[Grammar]):
    """Strings, with context-free grammars."""

    named_grammar = ShapesOfWords.context_free

    def trimmed(self, grammar: Grammar) -> Grammar:
        return trim(grammar)

    def generates(
        self, grammar: Grammar, examples: Sequence[Packed], limits: Settings
    ) -> list[bool]:
        return grammar.accepts(map(self.alphabet.unpack, examples), max_length=limits.max_length)
