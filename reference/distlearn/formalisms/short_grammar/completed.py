"""The grammar that completion produces."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
from distlearn.formalisms.short_grammar.system import reduced
from distlearn.graphs import reachable
from distlearn.words.alphabet import Alphabet, Packed


@dataclass(frozen=True)
class Completed:
    """A grammar whose symbols are characters.

    A sentential form stays one when a body in it is replaced by its head. So the language is
    closed under the equations: it holds every word that they lead to from the sample.
    """

    axioms: list[Packed]
    letters: dict[Packed, list[Packed]]
    """The letters that each symbol derives in one step."""
    bodies: dict[Packed, list[Packed]]

    @cached_property
    def symbols(self) -> list[Packed]:
        """The symbols that can be reached from the axioms."""
        return reachable("".join(self.axioms), lambda head: "".join(self.bodies.get(head, ())))

    @cached_property
    def head_of(self) -> dict[Packed, Packed]:
        """The rules of those symbols, from body to head."""
        return {body: head for head in self.symbols for body in self.bodies.get(head, ())}

    @cached_property
    def _symbol_of(self) -> dict[int, Packed]:
        return {ord(letter): symbol for symbol, own in self.letters.items() for letter in own}

    def lexical(self, word: Packed) -> Packed:
        """The word with each letter replaced by its symbol."""
        return word.translate(self._symbol_of)

    def reduce(self, word: Packed) -> Packed:
        """The word's reduced form: bodies are replaced by their heads until none is left."""
        return reduced(self.lexical(word), self.head_of)

    def to_grammar(self, alphabet: Alphabet, has_empty_word: bool) -> Grammar:
        """The rules, over the user's tokens and named nonterminals."""
        number_of = {symbol: number for number, symbol in enumerate(self.symbols)}

        def numbered(forms: Iterable[Packed]) -> list[NumberedBody]:
            return [tuple(map(number_of.__getitem__, form)) for form in forms]

        bodies = [
            numbered(self.bodies.get(symbol, ()))
            + [(alphabet.token_of[letter],) for letter in self.letters.get(symbol, ())]
            for symbol in self.symbols
        ]
        return tidy_grammar(numbered(self.axioms) + [()] * has_empty_word, bodies)
