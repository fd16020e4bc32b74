"""Substitutable languages that are not regular."""

import operator
import re

from distlearn.catalogue.notation import (
    FINITE,
    FINITELY_MANY_PRIMES,
    REGULAR,
    REVERSIBLE_GRAMMAR,
    SUBSTITUTABLE,
    UNAMBIGUOUS_NTS,
    VERY_SIMPLE,
    matching,
    mcfg_substitutable,
)
from distlearn.catalogue.target import Target
from distlearn.languages.predicate import Predicate
from distlearn.words.word import Word


def is_marked_palindrome(word: Word) -> bool:
    """Whether it is w c wᴿ, with no c in w."""
    return word.count("c") == 1 and word == word[::-1]


def _has_equal_counts(word: Word) -> bool:
    return word.count("a") == word.count("b") > 0


def _is_formula(word: Word) -> bool:
    text, changes = "".join(word), 1
    while changes:
        text, changes = re.subn(r"\((¬|[abc][∧∨⇒⇔])[abc]\)", "a", text)
    return text in ("a", "b", "c")


TARGETS = (
    Target(
        name="ancbn",
        description="{aⁿcbⁿ : n ≥ 0}",
        rules="S -> a S b | c",
        predicate=matching("(a*)c(b*)", operator.eq),
        inside=(
            UNAMBIGUOUS_NTS,
            FINITELY_MANY_PRIMES,
            mcfg_substitutable(2, 1),
            VERY_SIMPLE,
            REVERSIBLE_GRAMMAR,
        ),
        outside=(REGULAR,),
    ),
    Target(
        name="marked-palindromes",
        description="{w c wᴿ : w ∈ {a, b}*} (Clark and Eyraud 2007)",
        rules="S -> a S a | b S b | c",
        predicate=Predicate(is_marked_palindrome, "abc"),
        inside=(FINITELY_MANY_PRIMES, REVERSIBLE_GRAMMAR),
        outside=(REGULAR, mcfg_substitutable(2, 2), VERY_SIMPLE),
    ),
    Target(
        name="loops-in-a-row",
        description="ab*cd*e, two-dimensionally substitutable only as no piece may be empty",
        rules="S -> a B c D e\nB -> b B | ε\nD -> d D | ε",
        predicate=matching("ab*cd*e"),
        inside=(REGULAR, FINITELY_MANY_PRIMES, mcfg_substitutable(2, 1)),
        outside=(FINITE,),
    ),
    Target(
        name="aaabaaa",
        description="{aaabaaa}, substitutable in one dimension and not in two",
        rules="S -> a a a b a a a",
        predicate=matching("aaabaaa"),
        inside=(UNAMBIGUOUS_NTS, FINITE, FINITELY_MANY_PRIMES),
        outside=(mcfg_substitutable(2, 2),),
    ),
    Target(
        name="anban",
        description="{aⁿbaⁿ : n ≥ 0}, substitutable in one dimension and not in two",
        rules="S -> a S a | b",
        predicate=matching("(a*)b(a*)", operator.eq),
        inside=(FINITELY_MANY_PRIMES,),
        outside=(REGULAR, mcfg_substitutable(2, 2)),
    ),
    Target(
        name="equal-counts",
        description="{w : |w|a = |w|b > 0} (Clark 2013)",
        rules="S -> a b | b a | a S b | b S a | S S",
        predicate=Predicate(_has_equal_counts, "ab"),
        inside=(FINITELY_MANY_PRIMES,),
        outside=(REGULAR,),
    ),
    Target(
        name="propositional-logic",
        description="fully bracketed formulas over a, b and c (Clark 2013)",
        rules=(
            "S -> 'a' | 'b' | 'c' | '(' '¬' S ')' | '(' S B S ')'\nB -> '∧' | '∨' | '⇒' | '⇔'\n"
        ),
        predicate=Predicate(_is_formula, "abc()¬∧∨⇒⇔"),
        inside=(FINITELY_MANY_PRIMES, REVERSIBLE_GRAMMAR),
        outside=(REGULAR, VERY_SIMPLE),
    ),
    Target(
        name="infinitely-many-primes",
        description="{cⁿbaⁿf : n ≥ 0} ∪ {cⁿdeⁿg : n ≥ 0}",
        rules="S -> B f | D g\nB -> c B a | b\nD -> c D e | d",
        predicate=matching("(c*)b(a*)f|(c*)d(e*)g", operator.eq),
        inside=(SUBSTITUTABLE,),
        outside=(REGULAR, FINITELY_MANY_PRIMES),
    ),
)
