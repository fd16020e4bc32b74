"""A finite language as a formula: one Boolean for each word, and the definitions over them."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from distlearn import Context, Token, Word, shortlex
from distlearn_proofs.checks.primes.cuts import in_product, two_decompositions
from distlearn_proofs.solver.formula import TRUE, Formula, Literal


def strings(alphabet: Sequence[Token], bound: int) -> list[Word]:
    """The non-empty strings of at most `bound` tokens, in shortlex order."""
    return [word for size in range(1, bound + 1) for word in product(alphabet, repeat=size)]


class UnknownLanguage:
    """Any set of non-empty words of at most `bound` tokens. No longer word is in it."""

    def __init__(self, formula: Formula, alphabet: Sequence[Token], bound: int) -> None:
        self.formula, self.alphabet, self.bound = formula, alphabet, bound
        self.has = {word: formula.variable() for word in strings(alphabet, bound)}
        self.fits: dict[Word, dict[Context, Literal]] = {word: {} for word in self.has}
        for word, literal in self.has.items():
            for start, end in combinations(range(len(word) + 1), 2):
                self.fits[word[start:end]][Context(word[:start], word[end:])] = literal
        self.occurs = {u: formula.any_of(fits.values()) for u, fits in self.fits.items()}
        self.congruent: dict[Word, dict[Word, Literal]] = {u: {u: TRUE} for u in self.has}
        for u, v in combinations(self.has, 2):
            self.congruent[u][v] = self.congruent[v][u] = self._same_contexts(u, v)

    def _same_contexts(self, shorter: Word, longer: Word) -> Literal:
        formula, own, other = self.formula, self.fits[shorter], self.fits[longer]
        beyond = formula.any_of(fit for context, fit in own.items() if context not in other)
        alike = (formula.equivalent(own[context], fit) for context, fit in other.items())
        return formula.all_of([-beyond, *alike])

    def require_substitutable(self) -> None:
        """Strings that share a context are congruent."""
        for u, v in combinations(self.has, 2):
            for context, fit in self.fits[v].items():
                self.formula.require(-self.fits[u][context], -fit, self.congruent[u][v])


class UnknownWord:
    """Any string as long as the bound, with the classes of its pieces in an unknown language."""

    def __init__(self, language: UnknownLanguage) -> None:
        self.language, self.formula = language, language.formula
        self.letters = [
            {token: self.formula.variable() for token in language.alphabet}
            for _ in range(language.bound)
        ]
        for letter in self.letters:
            self.formula.require(self.formula.at_most_one(letter.values()))
        spans = combinations(range(language.bound + 1), 2)
        self._members = {span: self._congruent_to(*span) for span in spans}

    def spells(self, start: int, word: Word) -> Literal:
        """Whether the word stands at that position."""
        return self.formula.all_of(self.letters[at][token] for at, token in enumerate(word, start))

    def _congruent_to(self, start: int, end: int) -> dict[Word, Literal]:
        members = {word: self.formula.variable() for word in self.language.has}
        for piece in product(self.language.alphabet, repeat=end - start):
            chosen = self.spells(start, piece)
            for word, congruent in self.language.congruent[piece].items():
                self.formula.require(-chosen, -congruent, members[word])
                self.formula.require(-chosen, congruent, -members[word])
        return members

    def members(self, start: int, end: int) -> Mapping[Word, Literal]:
        """Whether each string is congruent to the piece."""
        return self._members[start, end]

    def is_prime(self, start: int, end: int) -> Literal:
        """For a piece that occurs: at each of its cuts, the class has a word outside the product.

        If the class is Y·Z, then the piece itself has a cut into Y and Z.
        """
        formula, members = self.formula, self._members
        return formula.all_of(
            formula.any_of(
                formula.all_of(
                    [inside, -in_product(formula, word, members[start, cut], members[cut, end])]
                )
                for word, inside in members[start, end].items()
            )
            for cut in range(start + 1, end)
        )

    def names_a_class(self, length: int, up_to_symmetry: bool) -> Literal:
        """Whether the first `length` tokens occur, and no lesser string is congruent to them."""
        formula, language = self.formula, self.language
        least = {
            u: _least_image(u, language.alphabet) if up_to_symmetry else u for u in language.has
        }
        names = []
        for word in product(language.alphabet, repeat=length):
            row = language.congruent[word]
            lesser = (-row[other] for other in row if shortlex(least[other]) < shortlex(word))
            names.append(formula.all_of([self.spells(0, word), language.occurs[word], *lesser]))
        return formula.any_of(names)


def has_two_decompositions(language: UnknownLanguage, *, up_to_symmetry: bool = False) -> Literal:
    """A literal that can be true just if some class has two prime decompositions.

    Reversing the words or renaming the tokens preserves the universe, substitutability and
    decompositions. So with `up_to_symmetry`, only classes whose word is the least of its images are
    considered. If any language has such a class, one of that language's images does.
    """
    formula, word = language.formula, UnknownWord(language)
    return formula.any_of(
        formula.all_of(
            [word.names_a_class(length, up_to_symmetry), two_decompositions(formula, word, length)]
        )
        for length in range(2, language.bound + 1)
    )


def _least_image(word: Word, alphabet: Sequence[Token]) -> Word:
    """The least word that reversal and renaming make of it."""
    images = []
    for each in (word, word[::-1]):
        renamed = dict(zip(dict.fromkeys(each), alphabet, strict=False))
        images.append(tuple(renamed[token] for token in each))
    return min(images)
