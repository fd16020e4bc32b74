"""Fixed samples: those that the papers work through, and those that catch a known slip."""

from collections.abc import Mapping
from typing import NamedTuple

from distlearn import Token, Word


class Sample(NamedTuple):
    """Words, and the catalogue's language that they are drawn from, if there is one."""

    name: str
    source: str
    words: tuple[Word, ...]
    target: str | None = None
    enough_for: tuple[str, ...] = ()
    """The learners that the source shows to find the target from these words."""


def letters(text: str) -> tuple[Word, ...]:
    """The words of a text, with each letter as a token."""
    return tuple(map(tuple, text.split()))


def _sentences(text: str) -> tuple[Word, ...]:
    return tuple(tuple(each.split()) for each in text.split("/"))


PUBLISHED = (
    Sample(
        "marked-palindromes",
        "the language of Clark and Eyraud 2007",
        letters("c aca bcb abcba aacaa"),
        "marked-palindromes",
    ),
    Sample(
        "auxiliaries",
        "Clark and Eyraud 2007, Table 2",
        _sentences(
            "it rains ./it may rain ./it may have rained ./it may be raining ./it has rained ./"
            "it has been raining ./it is raining ."
        ),
    ),
    Sample("a-or-aa", "Clark and Eyraud 2007", letters("a aa"), "a-plus"),
    Sample("ancbn", "Clark 2013", letters("c acb"), "ancbn", ("strong",)),
    Sample(
        "equal-counts",
        "Clark 2013",
        letters("ab ba abab abba baba bbaa"),
        "equal-counts",
        ("strong",),
    ),
    Sample(
        "propositional-logic",
        "Clark 2013",
        letters("a b c (a∧b) (a∨b) (a⇒c) (a⇔c) (¬a)"),
        "propositional-logic",
        ("strong",),
    ),
    Sample(
        "four-words",
        "Coste, Garet and Nicolas 2012, section 4",
        letters("abcde abfde yzcji vzmjk"),
        "three-slots",
    ),
)

TRAPS = (
    Sample("insertion", "the empty string is no substring", letters("ab acb dd")),
    Sample("chain", "a class is a component, not a neighbourhood", letters("axa aya byb bzb cxc")),
    Sample("unclosed", "the hypothesis need not be substitutable", letters("cc ddc")),
    Sample("batch", "the loop would skip the last word", letters("aa aab aba")),
    Sample("long-word", "only a long word generalises", letters("c aaaacbbbb"), "ancbn"),
    Sample("joined", "ab c and a bc are different words", _sentences("ab c x/a bc y/x z")),
)

RENAMINGS: Mapping[str, tuple[Token, ...]] = {
    "joinable": ("a", "aa", "a a", "a,a", "aaa"),
    "syntax": ("S", "ε", "'\"\\", "->", "|"),
    "unicode": ("\u00e9", "e\u0301", "\U0001d44e", "\uff41", "\u00c9"),
    "keys": ("__proto__", "1", "01", "null", " "),
}
"""Tokens that a careless program merges, or takes for something else."""

FOR_QUERY_LEARNERS = (
    "ab-plus",
    "anbn",
    "anbn-with-empty",
    "ancbn-positive",
    "dyck",
    "even-length",
    "one-b",
)
RENAMED = ("two-loops",)
"""These languages are chosen first, so that adding to the catalogue changes no vector."""
