"""The rules of a conjunctive grammar."""

from itertools import chain
from typing import NamedTuple, TypeAlias

from distlearn.context_free.rules import Rule, Symbol, check_well_formed
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts

Conjunct: TypeAlias = tuple[Symbol, ...]


class ConjunctiveRule(NamedTuple):
    """head → α₁ & … & αₘ, with m ≥ 1: the head derives each word that every αᵢ derives."""

    head: Nonterminal
    conjuncts: tuple[Conjunct, ...]

    def concatenated(self) -> Rule:
        """The rule with & read as concatenation, which needs the same symbols to derive ε."""
        return Rule(self.head, tuple(chain.from_iterable(self.conjuncts)))


ConjunctiveRules: TypeAlias = tuple[ConjunctiveRule, ...]


def check_conjunctive(starts: Starts, rules: ConjunctiveRules) -> None:
    """Raise `InputError` unless every value has the type that it is declared with."""
    for rule in rules:
        if not (isinstance(rule, ConjunctiveRule) and type(rule[1]) is tuple and rule[1]):
            raise InputError(f"not a ConjunctiveRule with a tuple of conjuncts: {rule!r:.200}")
    check_well_formed(starts, tuple(Rule(head, each) for head, bodies in rules for each in bodies))
