"""Rewriting systems as text: an `%axiom` line, and a rule on each other line."""

import re

from distlearn.errors import InputError
from distlearn.rewriting.rules import Description, reducing_rule
from distlearn.text.lines import statements_of
from distlearn.text.quoted_tokens import QUOTED, quote, unquote
from distlearn.words.word import EPSILON, Word

DIRECTIVE = "%axiom"

_WORD = rf"((?:(?:{QUOTED})\s*+)++)"
_COMMENT = r"(?:#.*)?"
_AXIOM = re.compile(rf"{DIRECTIVE}\s*+{_WORD}?(?(1)(\|\s*+{EPSILON})?|({EPSILON})?)\s*+{_COMMENT}")
_RULE = re.compile(rf"{_WORD}(?:⊢|\|-)\s*+{_WORD}{_COMMENT}")


def write(system: Description) -> str:
    """ε, which no rule can touch, stands beside the axiom if it is a word.

    >>> print(write(Description(("c",), (reducing_rule(tuple("acb"), ("c",)),), True)), end="")
    %axiom 'c' | ε
    'a' 'c' 'b' |- 'c'
    """
    axioms = ([_spell(system.axiom)] if system.axiom else []) + [EPSILON] * system.has_empty_word
    rules = (f"{_spell(left)} |- {_spell(right)}" for left, right in system.rules)
    return "\n".join((f"{DIRECTIVE} {' | '.join(axioms)}".rstrip(), *rules, ""))


def read(text: str) -> Description:
    """Blank lines and comments are skipped, and ⊢ may stand for |-."""
    axioms: list[tuple[Word | None, bool]] = []
    rules = []
    for number, line in statements_of(text):
        if axiom := _AXIOM.fullmatch(line):
            if axioms:
                raise InputError(f"a second {DIRECTIVE} line; a system has one axiom", number)
            axioms.append((_word(axiom[1] or "", number) or None, bool(axiom[2] or axiom[3])))
        elif rule := _RULE.fullmatch(line):
            rules.append(reducing_rule(_word(rule[1], number), _word(rule[2], number), number))
        else:
            example = f"{DIRECTIVE} 'c'" if line.startswith("%") else "'a' 'c' 'b' |- 'c'"
            mend = f"put each token in straight quotes, as in {example}"
            raise InputError(f"cannot read {line[:40]!r} in a rewriting system; {mend}", number)
    if not axioms:
        raise InputError(f"a rewriting system needs a line such as {DIRECTIVE} 'c'")
    [(word, has_empty_word)] = axioms
    return Description(word, tuple(rules), has_empty_word)


def _spell(word: Word) -> str:
    return " ".join(map(quote, word))


def _word(text: str, line: int) -> Word:
    return tuple(unquote(spelling, line) for spelling in re.findall(QUOTED, text))
