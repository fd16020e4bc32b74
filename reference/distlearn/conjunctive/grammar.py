"""The conjunctive grammar as users hold it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

from distlearn.conjunctive import json_format, text_format
from distlearn.conjunctive.form import ConjunctiveForm, conjunctive_form
from distlearn.conjunctive.language import ConjunctiveLanguage
from distlearn.conjunctive.rules import ConjunctiveRule, check_conjunctive
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Rule
from distlearn.errors import LimitError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.printed import Format
from distlearn.languages.rule_set import RuleSet
from distlearn.words.word import Token, Word

_FEW_HEADS = 8
_HELD = 50  # words of a conjunct that may be listed for each word of the conjunction


@dataclass(frozen=True, init=False, eq=False)
class ConjunctiveGrammar(RuleSet[ConjunctiveRule], ConjunctiveLanguage):
    """A set of start symbols and a set of rules. Its language is their least fixed point.

    >>> grammar = ConjunctiveGrammar.from_text('''
    ...     S -> P C & A Q
    ...     P -> a P b | ε
    ...     Q -> b Q c | ε
    ...     A -> a A | ε
    ...     C -> c C | ε''')
    >>> grammar.accepts(["aabbcc", "aabbc"])
    [True, False]
    """

    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(self, starts: Iterable[Nonterminal], rules: Iterable[ConjunctiveRule]) -> None:
        self._hold(starts, rules, "ConjunctiveRule")
        check_conjunctive(self.starts, self.rules)

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The terminals that the rules mention, sorted."""
        return self._concatenated.alphabet

    @property
    def nonterminals(self) -> tuple[Nonterminal, ...]:
        """The start symbols, the other heads, and then any nonterminal without a rule."""
        return self._concatenated.nonterminals

    @cached_property
    def form(self) -> ConjunctiveForm:
        return conjunctive_form(self.starts, self.rules)

    def trimmed(self) -> Self:
        """Without rules that no start symbol reaches, or whose derivations cannot end.

        A rule whose conjuncts merely have no word in common stays, as that is undecidable.
        """
        useful = trim(self._concatenated)
        kept = set(useful.rules)
        return type(self)(useful.starts, (r for r in self.rules if r.concatenated() in kept))

    def relaxed(self) -> Grammar:
        """A context-free grammar with a rule for each conjunct. It has every word, and more."""
        rules = (Rule(head, body) for head, conjuncts in self.rules for body in conjuncts)
        return Grammar(self.starts, rules)

    def conjunction_words(self, count: int, up_to: int) -> dict[Nonterminal, list[Word]]:
        """For the first few heads of conjunctions, up to `count` of their least words."""
        heads = dict.fromkeys(head for head, conjuncts in self.rules if len(conjuncts) > 1)
        found: dict[Nonterminal, list[Word]] = {head: [] for head in islice(heads, _FEW_HEADS)}
        for head, own in found.items():
            words = type(self)([head], self.rules).words(up_to, max_words=_HELD * count)
            with suppress(LimitError):  # a conjunct has too many longer words
                own.extend(islice(words, count))
        return found

    @cached_property
    def _concatenated(self) -> Grammar:
        return Grammar(self.starts, (rule.concatenated() for rule in self.rules))
