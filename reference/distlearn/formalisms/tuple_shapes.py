"""Tuples of strings, with the functions of a multiple context-free grammar as rule shapes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import inf

from distlearn.errors import LimitError
from distlearn.formalisms.shape_names import spell_word, symbols
from distlearn.formalisms.shapes import CuttingShapes, Name, NamedRule
from distlearn.formalisms.tuple_functions import Function, PackedTuple, TupleSplit, apply
from distlearn.formalisms.tuple_occurrences import functions_over
from distlearn.formalisms.tuple_patterns import Template, joined, matches, respellings
from distlearn.formalisms.tuples import Tuples
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.numbered import Numbered, trim
from distlearn.multiple.rules import MultipleRule, Pattern, Variable
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet
from distlearn.words.word import Word

_HOLE: Template = (Variable(0, 0),)
_LARGEST_DRAWN = 32
_WIDEST = 0xFFFF


@dataclass(frozen=True)
class TupleShapes(CuttingShapes[Word, PackedTuple, Template, Function, MultipleGrammar]):
    """A context is a template over the variables of one child. Holes may touch.

    >>> tuples = TupleShapes(Alphabet("ab"), empty_to_rank=0)
    >>> [tuples.show_context(context) for context, _ in tuples.cuts(("ab",))]
    ['□1 b', '□1', 'a □1', '□1 □2']
    """

    alphabet: Alphabet
    dimension: int = 2
    empty_to_rank: float = inf
    """A shape with more children than this gives none of them an empty component."""

    @cached_property
    def _tuples(self) -> Tuples:
        return Tuples(
            self.alphabet, self.dimension, empty_components=True, empty_gaps=True, merging=True
        )

    @property
    def hole(self) -> Template:
        return _HOLE

    @property
    def largest_drawn(self) -> float:
        return _LARGEST_DRAWN

    def part_of(self, example: Word) -> PackedTuple:
        return self._tuples.part_of(example)

    def example_of(self, part: PackedTuple) -> Word:
        return self._tuples.example_of(part)

    def shapes(self, part: PackedTuple, rank: int) -> Iterable[TupleSplit]:
        tuples = replace(self._tuples, empty_components=rank <= self.empty_to_rank)
        return tuples.shapes(part, rank)

    def cuts(self, example: PackedTuple) -> Iterator[tuple[Template, PackedTuple]]:
        return ((context, part) for (context,), (part,) in self.shapes(example, 1))

    def glue(self, context: Template, part: PackedTuple) -> PackedTuple:
        return ("".join([each if isinstance(each, str) else part[each[1]] for each in context]),)

    def compose(self, operation: Function, parts: Sequence[PackedTuple]) -> PackedTuple:
        return apply(operation, parts)

    def matches(
        self, shape: Function, rank: int, part: PackedTuple
    ) -> list[tuple[PackedTuple, ...]]:
        return matches(shape, rank, part)

    def shapes_over(
        self, part: PackedTuple, children: tuple[PackedTuple, ...]
    ) -> Iterable[tuple[int, Function]]:
        terminals = sum(map(len, part)) - sum(len(each) for child in children for each in child)
        return ((terminals, function) for function in functions_over(part, children))

    def narrow(
        self,
        context: Template,
        shape: Function,
        before: Sequence[PackedTuple],
        after: Sequence[PackedTuple],
    ) -> Template:
        parts = [*before, (), *after]
        whole = (
            inner
            for each in context
            for inner in ((each,) if isinstance(each, str) else shape[each.component])
        )
        return joined(
            each
            if isinstance(each, str)
            else Variable(0, each.component)
            if each.child == len(before)
            else parts[each.child][each.component]
            for each in whole
        )

    def respellings(self, shape: Function) -> Iterator[Function]:
        return respellings(shape, self.alphabet.token_of)

    def sort_of_part(self, part: PackedTuple) -> int:
        return len(part)

    def sort_of_context(self, context: Template) -> int:
        return len({each for each in context if not isinstance(each, str)})

    def order(self, part: PackedTuple) -> tuple[int, str]:
        """Among tuples of one size the wider come first, since a rule may join their strings."""
        size, spelling = self._tuples.order(part)
        return size, chr(_WIDEST - len(part)) + spelling

    def context_order(self, context: Template) -> tuple[int, str]:
        texts = [each for each in context if isinstance(each, str)]
        layout = [chr(len(each)) if isinstance(each, str) else f"\0{each[1]}" for each in context]
        return sum(map(len, texts)), "".join([chr(len(context) - len(texts)), *layout, *texts])

    def show_part(self, part: PackedTuple) -> str:
        return self._tuples.show_part(part)

    def show_context(self, context: Template) -> str:
        [pattern] = self._tuples.patterns((context,))
        return " ".join(each if isinstance(each, str) else f"□{each[1] + 1}" for each in pattern)

    def fewest_cuts(self, size: int) -> int:
        """A lower bound on the cuts of a word of this length, where components may be empty."""
        return self._tuples.count_cuts(size)

    def check_size(self, sample: Collection[PackedTuple], settings: Settings) -> None:
        size = sum((len(word) + 1) * self.fewest_cuts(len(word)) for [word] in sample)
        if size > settings.max_size:
            cause = f"the cuts of the sample into tuples hold at least {size:,} tokens"
            raise LimitError(cause, settings.max_size, "max_size")

    def named_grammar(
        self,
        starts: Sequence[Name[PackedTuple, Template]],
        rules: Iterable[NamedRule[PackedTuple, Template, Function]],
    ) -> MultipleGrammar:
        symbol = symbols(self._spell)
        return MultipleGrammar(
            list(map(symbol, starts)),
            [
                MultipleRule(symbol(head), self._patterns(shape), tuple(map(symbol, children)))
                for head, shape, children in rules
            ],
        )

    @cached_property
    def _patterns(self) -> Callable[[Function], tuple[Pattern, ...]]:
        return cache(self._tuples.patterns)

    @cached_property
    def _spell(self) -> Callable[[Name[PackedTuple, Template]], str]:
        """N<a^c/b^d> is ⟦{⟨a, c⟩, ⟨b, d⟩}⟧, C<a-^1-^2> is ⟦{a □₁ □₂}⟧, and S is ⟦{□}⟧."""

        def text(each: str | Variable) -> str:
            if isinstance(each, str):
                return spell_word(self.alphabet.unpack(each))
            return f"^{each.component + 1}"

        def spell(name: Name[PackedTuple, Template]) -> str:
            if name.parts:
                return f"N<{'/'.join('^'.join(map(text, part)) for part in name.parts)}>"
            contexts = "/".join("-".join(map(text, context)) for context in name.contexts)
            return "S" if name.contexts == (_HOLE,) else f"C<{contexts}>"

        return cache(spell)

    def trimmed(self, grammar: MultipleGrammar) -> MultipleGrammar:
        names = grammar.nonterminals
        number = {name: index for index, name in enumerate(names)}.__getitem__
        rules = [(number(x), own, tuple(map(number, below))) for x, own, below in grammar.rules]
        starts, rules = trim(Numbered(list(map(number, grammar.starts)), rules))
        name = names.__getitem__
        return MultipleGrammar(
            map(name, starts),
            (MultipleRule(name(x), own, tuple(map(name, below))) for x, own, below in rules),
        )

    def generates(
        self, grammar: MultipleGrammar, examples: Sequence[PackedTuple], limits: Settings
    ) -> list[bool]:
        return grammar.accepts(map(self.example_of, examples), max_length=limits.max_length)
