"""The rewriting system as users hold it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from typing import Self

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.errors import check_natural
from distlearn.languages.enumeration import Listing
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.of_words import OverAlphabet
from distlearn.languages.printed import Format, Printed
from distlearn.progress import Progress, counting, silent
from distlearn.rewriting import json_format, text_format
from distlearn.rewriting.enumeration import ancestors
from distlearn.rewriting.rewriter import Rewriter
from distlearn.rewriting.rules import RewritingRule, reducing_rule
from distlearn.text.plural import plural
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.tokens import as_word, check_batch
from distlearn.words.word import Token, Word, WordLike, shortlex

MAX_STEPS = 200_000


@dataclass(frozen=True, init=False)
class RewritingSystem(Printed, OverAlphabet):
    """The words from which some sequence of steps reaches the axiom.

    >>> system = RewritingSystem("ad", [("dd", "a")])
    >>> "ddd" in system, "da" in system
    (True, False)
    """

    axiom: Word | None
    """None if the language has no non-empty word."""
    rules: tuple[RewritingRule, ...]
    has_empty_word: bool
    max_steps: int = field(compare=False)
    """The most steps that deciding one word may take, before `LimitError`."""

    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(
        self,
        axiom: WordLike | None,
        rules: Iterable[tuple[WordLike, WordLike]],
        has_empty_word: bool = False,
        *,
        max_steps: int = MAX_STEPS,
    ) -> None:
        word = None if axiom is None else as_word(axiom)
        checked = {reducing_rule(as_word(left), as_word(right)) for left, right in rules}
        ordered = sorted(checked, key=lambda rule: (shortlex(rule.left), shortlex(rule.right)))
        object.__setattr__(self, "axiom", word or None)
        object.__setattr__(self, "rules", tuple(ordered))
        object.__setattr__(self, "has_empty_word", has_empty_word or word == ())
        object.__setattr__(self, "max_steps", max_steps)

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The tokens of the axiom and the rules, sorted."""
        return self._packing.tokens

    def describe_size(self) -> str:
        """How many rules it has."""
        return plural(len(self.rules), "rewriting rule")

    def is_confluent(self) -> bool:
        """Whether every string has one irreducible form, so that no order of steps is wrong."""
        return self._rewriter.is_confluent()

    def __contains__(self, word: WordLike) -> bool:
        return self.accepts([word])[0]

    def accepts(self, words: Iterable[WordLike], *, progress: Progress = silent) -> list[bool]:
        """Membership for a batch. A word is rejected only if no order of steps would do."""
        check_batch(words)
        batch = list(map(self._split, words))
        if self._monadic_grammar is not None:
            return self._monadic_grammar.accepts(batch, progress=progress)
        return list(map(self._reaches_axiom, counting(batch, "rewriting", progress, every=1)))

    def words(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        """The words of at most `up_to` tokens, each once, in shortlex order."""
        check_natural("a length", up_to)
        found: Iterable[Packed] = ()
        if self.axiom is not None:
            axiom = self._packing.pack(self.axiom)
            found = ancestors(axiom, self._packed_rules, Listing(up_to, max_words, progress))
        return map(self._packing.unpack, chain([""] * self.has_empty_word, found))

    def _reaches_axiom(self, word: Word) -> bool:
        if not word:
            return self.has_empty_word
        if self.axiom is None or not self._packing.letter_of.keys() >= set(word):
            return False
        packed, axiom = self._packing.pack(word), self._packing.pack(self.axiom)
        reduced = self._rewriter.reduce(packed)
        if reduced == axiom:
            return True
        if self._is_known_confluent and reduced != self._rewriter.reduce(axiom):
            return False
        return axiom in self._rewriter.descendants(packed, self._forced_letters)

    @cached_property
    def _forced_letters(self) -> frozenset[Packed]:
        """Letters that occur neither in the axiom nor in a longer left side.

        Each must be rewritten by a rule for that letter alone, so the search may take that step
        first.
        """
        used = set(chain(self.axiom or (), *(left for left, _ in self.rules if len(left) > 1)))
        return frozenset(self._packing.pack(tuple(set(self.alphabet) - used)))

    @cached_property
    def _is_known_confluent(self) -> bool:
        return self._rewriter.is_known_confluent()

    @cached_property
    def _monadic_grammar(self) -> Grammar | None:
        """Rules whose right sides are single letters are a grammar's, read backwards."""
        if self.axiom is None or any(len(rule.right) > 1 for rule in self.rules):
            return None
        start, name = Nonterminal("S"), {a: Nonterminal(f"[{a}]") for a in self.alphabet}
        rules = [Rule(start, ())] * self.has_empty_word + [Rule(name[a], (a,)) for a in name]
        forms = [(start, self.axiom), *((name[right[0]], left) for left, right in self.rules)]
        rules += [Rule(head, tuple(map(name.__getitem__, form))) for head, form in forms]
        return Grammar([start], rules)

    @cached_property
    def _packing(self) -> Alphabet:
        return Alphabet(chain(self.axiom or (), *chain(*self.rules)))

    @cached_property
    def _packed_rules(self) -> list[tuple[Packed, Packed]]:
        return [(self._packing.pack(left), self._packing.pack(right)) for left, right in self.rules]

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(self._packed_rules, self.max_steps)

    def _arguments(self) -> tuple[object, ...]:
        return self.axiom, self.rules, self.has_empty_word

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        return partial(type(self), max_steps=self.max_steps), self._arguments()
