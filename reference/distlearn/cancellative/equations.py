"""Equations that hold if a grammar's language is substitutable, and the words that back them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from distlearn.context_free.characteristic import least_contexts, least_yield, least_yields
from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, without_empty_rules
from distlearn.context_free.rules import Symbol
from distlearn.context_free.typed_form import typed_grammar, word_type
from distlearn.errors import LimitError
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Context, Word
from distlearn.work import Budget

LONGEST_WORD = 1000
_MOST_RULES = 2000


class Counterexample(NamedTuple):
    """u and v both fit `shared`, while `separating` accepts u and rejects v."""

    u: Word
    v: Word
    shared: Context
    separating: Context


class Equation(NamedTuple):
    """Two forms that spell words of one type, both of which fit between `before` and `after`."""

    left: Packed
    right: Packed
    before: Packed
    after: Packed


class Sentences:
    """The non-empty words of a grammar, packed. Each answer is kept, and is paid for once."""

    def __init__(self, grammar: Grammar, k: int, l: int) -> None:
        self.grammar, self.k, self.l = trim(without_empty_rules(grammar)), k, l
        self.alphabet = Alphabet(self.grammar.alphabet)
        self._is_word: dict[Packed, bool] = {}
        self._is_factor: dict[Packed, bool] = {}

    def type_of(self, word: Packed) -> Word:
        """The first k letters and the last l."""
        return word_type(self.alphabet.unpack(word), self.k, self.l)

    def is_long(self, word: Packed) -> bool:
        """Whether the definition of k,l-substitutability speaks of it."""
        return len(word) >= max(1, self.k + self.l)

    @cached_property
    def seeds(self) -> tuple[list[Packed], list[Equation]]:
        """A word of each type, and an equation for each rule, between least words of its sides."""
        grammar, pack = self.grammar, self.alphabet.pack
        if self.k + self.l:
            grammar = trim(typed_grammar(grammar, self.k, self.l, _MOST_RULES))
        yields = least_yields(grammar, LONGEST_WORD)
        whole = len(yields) == len(grammar.nonterminals)
        contexts = least_contexts(grammar, yields, LONGEST_WORD) if whole else {}
        if len(contexts) < len(grammar.nonterminals):
            raise LimitError("the grammar's least words are too long", LONGEST_WORD, "max_length")
        axioms: dict[Word, Packed] = {}
        equations = []
        for word in (pack(yields[start]) for start in grammar.starts):
            equations.append(Equation(axioms.setdefault(self.type_of(word), word), word, "", ""))
        for head, body in grammar.rules:
            words = (yields[head], least_yield(body, yields), *contexts[head])
            equations.append(Equation(*map(pack, words)))
        return list(axioms.values()), equations

    def are_words(self, texts: Sequence[Packed], budget: Budget) -> list[bool]:
        """Membership."""
        return self._ask(self.grammar, self._is_word, texts, budget)

    def are_factors(self, texts: Sequence[Packed], budget: Budget) -> list[bool]:
        """For each, whether some word contains it."""
        return self._ask(self._factors, self._is_factor, texts, budget)

    def context_of(self, factor: Packed, budget: Budget) -> tuple[Packed, Packed]:
        """A shortest context of a factor of the language.

        `spans[i][A][j]` is a shortest word of A that covers the factor from position i to j. It
        may stick out at either end of the factor.
        """
        end, letter_of = len(factor), self.alphabet.letter_of
        spans: list[defaultdict[Symbol, dict[int, Packed]]] = []
        for start in range(end + 1):
            spans.append(defaultdict(dict))
            for token in self.alphabet.tokens if start in (0, end) else ():
                spans[start][token][start] = letter_of[token]
            for letter in factor[start : start + 1]:
                spans[start][self.alphabet.token_of[letter]][start + 1] = letter
        for start in reversed(range(end + 1)):
            growing = True
            while growing:
                growing = False
                for head, body in self.grammar.rules:
                    reached = {start: ""}
                    for symbol in body:
                        before, reached = reached, {}
                        for at, word in before.items():
                            budget.spend(1 + len(spans[at][symbol]))
                            _shorten(reached, ((j, word + w) for j, w in spans[at][symbol].items()))
                    growing |= _shorten(spans[start][head], iter(reached.items()))
        words = (spans[0][each][end] for each in self.grammar.starts if end in spans[0][each])
        left, _, right = min(words, key=len).partition(factor)
        return left, right

    @cached_property
    def _factors(self) -> Grammar:
        return factor_grammar(self.grammar)

    def _ask(
        self, grammar: Grammar, known: dict[Packed, bool], texts: Collection[Packed], budget: Budget
    ) -> list[bool]:
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            longest = max(map(len, new))
            if longest > 4 * LONGEST_WORD:
                budget.give_up()
            budget.spend(20 * longest + longest**2 // 4 + sum(map(len, new)))
            answers = grammar.accepts(map(self.alphabet.unpack, new), progress=budget.progress)
            known.update(zip(new, answers, strict=True))
        return [known[text] for text in texts]


def _shorten(words: dict[int, Packed], offers: Iterator[tuple[int, Packed]]) -> bool:
    """Take each offer that is new or shorter, and say whether there was one."""
    changed = False
    for end, word in offers:
        if end not in words or len(word) < len(words[end]):
            words[end], changed = word, True
    return changed
