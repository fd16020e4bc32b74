"""A window, seen as prefixes and what follows them: listed, or as unknowns."""

from collections import defaultdict
from collections.abc import Sequence

from distlearn import Grammar, Language, Progress, Token, Word
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.window import window_grammar, window_words
from distlearn_proofs.solver.formula import Choice, Formula, Literal
from distlearn_proofs.solver.membership import membership
from distlearn_proofs.solver.pieces import Piece, known_piece, new_piece


def continuations(language: Language, bound: int, progress: Progress) -> dict[Word, list[Word]]:
    """For each prefix of a word in the window, its endings there. Both are in shortlex order."""
    endings: defaultdict[Word, list[Word]] = defaultdict(list)
    for word in window_words(language, bound, progress):
        for cut in range(len(word) + 1):
            endings[word[:cut]].append(word[cut:])
    return {prefix: endings[prefix] for prefix in sorted(sorted(endings), key=len)}


class SplitWords:
    """A formula about words that are each a prefix and a suffix, and lie in the window."""

    def __init__(self, language: Language, bound: int, progress: Progress) -> None:
        self._grammar: Grammar = grammar_of(language) or window_grammar(language, bound, progress)
        self.alphabet: Sequence[Token] = language.alphabet
        self.formula, self.bound = Formula(progress), bound

    def prefix(self) -> Piece:
        """An unknown one. Slot 0 has its last token."""
        return new_piece(self.formula, self.alphabet, self.bound, backward=True)

    def known_prefix(self, word: Word) -> Piece:
        """The same, with constants for its tokens."""
        return known_piece(self.alphabet, word, backward=True)

    def suffix(self, room: int | None = None) -> Piece:
        """An unknown one."""
        return new_piece(self.formula, self.alphabet, self.bound if room is None else room)

    def accepts(self, prefix: Piece, suffix: Piece) -> Literal:
        """Whether they make up a word. They are required to be within the bound."""
        for size in range(len(prefix.slots) + 1):
            too_long = suffix.length.at_least(self.bound + 1 - size)
            self.formula.require(-prefix.length.at_least(size), -too_long)
        return membership(self.formula, self._grammar, (prefix, suffix), self.bound)

    def same(self, one: Sequence[Literal], other: Sequence[Literal]) -> Literal:
        """Whether two slots hold the same token, or both hold none."""
        pairs = list(zip(one, other, strict=True))
        differences = [(a, -b) for a, b in pairs] + [(-a, b) for a, b in pairs]
        return -self.formula.any_of(map(self.formula.all_of, differences))

    def order(self, *pieces: Piece) -> list[Choice]:
        """The choices that make each in turn the least by shortlex."""
        return [choice for each in pieces for choice in each.order(self.formula)]
