"""What completion ends with."""

from collections.abc import Iterable
from dataclasses import dataclass

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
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

    def to_grammar(self, alphabet: Alphabet, has_empty_word: bool) -> Grammar:
        """The same rules over tokens and named nonterminals."""
        symbols = reachable("".join(self.axioms), lambda head: "".join(self.bodies.get(head, ())))
        number_of = {symbol: number for number, symbol in enumerate(symbols)}

        def numbered(forms: Iterable[Packed]) -> list[NumberedBody]:
            return [tuple(map(number_of.__getitem__, form)) for form in forms]

        bodies = [
            numbered(self.bodies.get(symbol, ()))
            + [(alphabet.token_of[letter],) for letter in self.letters.get(symbol, ())]
            for symbol in symbols
        ]
        return tidy_grammar(numbered(self.axioms) + [()] * has_empty_word, bodies)
