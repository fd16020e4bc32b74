"""The contextual binary feature grammar as users hold it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from distlearn.conjunctive.features import json_format, text_format
from distlearn.conjunctive.features.rules import (
    SENTENCE,
    BinaryRule,
    Category,
    Description,
    LexicalRule,
    categories_of,
    check_feature,
)
from distlearn.conjunctive.features.translation import conjunctive_grammar
from distlearn.conjunctive.form import ConjunctiveForm
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.language import ConjunctiveLanguage
from distlearn.errors import InputError
from distlearn.graphs import reachable
from distlearn.languages.printed import Format
from distlearn.text.plural import plural
from distlearn.words.word import Context, Token, context_order


@dataclass(frozen=True, init=False, eq=False)
class ContextualFeatureGrammar(ConjunctiveLanguage):
    """A CBFG (Clark, Eyraud and Habrard 2010, Definitions 7 and 8).

    A string has the features of every rule that applies at any of its cuts, and is a word if it
    has the feature □. The alphabet is the letters of the lexical rules, whose heads may be empty.
    ε has no features, so a flag says whether it is a word.

    >>> grammar = ContextualFeatureGrammar.from_text('''
    ...     {□ 'b'} -> 'a'
    ...     {□} -> 'b'
    ...     {□} -> {□ 'b'} {□}''')
    >>> list(grammar.words(up_to=3))
    [('b',), ('a', 'b'), ('a', 'a', 'b')]
    """

    lexical_rules: tuple[LexicalRule, ...]
    binary_rules: tuple[BinaryRule, ...]
    features: tuple[Context, ...]
    """F, in order: □, the features of the rules, and any others that were given."""
    has_empty_word: bool

    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(
        self,
        lexical_rules: Iterable[LexicalRule],
        binary_rules: Iterable[BinaryRule],
        features: Iterable[Context] = (),
        has_empty_word: bool = False,
    ) -> None:
        try:
            lexical, binary = (
                tuple(dict.fromkeys(lexical_rules)),
                tuple(dict.fromkeys(binary_rules)),
            )
            every = {*features}.union(*categories_of(lexical, binary))
        except TypeError as error:
            raise InputError(f"a CBFG takes rules over frozensets of Contexts: {error}") from None
        for feature in every:
            check_feature(feature)
        object.__setattr__(self, "lexical_rules", lexical)
        object.__setattr__(self, "binary_rules", binary)
        object.__setattr__(self, "features", tuple(sorted({SENTENCE, *every}, key=context_order)))
        object.__setattr__(self, "has_empty_word", bool(has_empty_word))

    def describe_size(self) -> str:
        """How many rules and features it has."""
        rules = len(self.lexical_rules) + len(self.binary_rules)
        return f"{plural(rules, 'rule')} over {plural(len(self.features), 'feature')}"

    def to_conjunctive(self) -> ConjunctiveGrammar:
        """A conjunctive grammar with the same language."""
        return conjunctive_grammar(self._arguments()).trimmed()

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The letters of the lexical rules, sorted."""
        return tuple(sorted({rule.token for rule in self.lexical_rules}))

    @cached_property
    def form(self) -> ConjunctiveForm:
        return self.to_conjunctive().form

    def restricted(self, features: Collection[Context]) -> Self:
        """With only these features in every category, and no binary rule that then gives none."""
        within = cache(frozenset(features).intersection)
        lexical = (LexicalRule(within(head), token) for head, token in self.lexical_rules)
        binary = (BinaryRule(*map(within, rule)) for rule in self.binary_rules if within(rule.head))
        return type(self)(lexical, binary, (), self.has_empty_word)

    def trimmed(self) -> Self:
        """Without the rules that can never apply, and the features that □ does not depend on."""
        given = frozenset[Context]().union(*(rule.head for rule in self.lexical_rules))
        live: set[BinaryRule] = set()
        while new := {r for r in self.binary_rules if r.left <= given and r.right <= given} - live:
            live |= new
            given = given.union(*(rule.head for rule in new))
        sides: defaultdict[Category, set[Context]] = defaultdict(set)
        for head, left, right in live:
            sides[head] |= left | right
        needed = reachable(
            [SENTENCE],
            lambda feature: [
                each for head in list(sides) if feature in head for each in sides.pop(head)
            ],
        )
        rules = filter(live.__contains__, self.binary_rules)
        return type(self)(self.lexical_rules, rules, (), self.has_empty_word).restricted(needed)

    def _arguments(self) -> Description:
        return Description(
            self.lexical_rules, self.binary_rules, self.features, self.has_empty_word
        )

    @cached_property
    def _as_sets(self) -> tuple[object, ...]:
        rules = frozenset((*self.lexical_rules, *self.binary_rules))
        return rules, self.features, self.has_empty_word

    def __eq__(self, other: object) -> bool:
        """The same features and rules, in any order. This does not compare languages."""
        if not isinstance(other, ContextualFeatureGrammar):
            return NotImplemented
        return self._as_sets == other._as_sets

    def __hash__(self) -> int:
        return hash(self._as_sets)
