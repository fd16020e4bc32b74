"""Rewriting systems as text: an `%axiom` line, and a rule on each other line."""

import re

from distlearn.errors import InputError
from distlearn.rewriting.rules import RewritingRules, reducing_rule
from distlearn.text.lines import Numbered, statements_of
from distlearn.text.notation import LINE_END, QUOTED, QUOTED_WORD, quote, unquote_word
from distlearn.words.word import EPSILON, Word

DIRECTIVE = "%axiom"

_WORD = rf"((?={QUOTED}){QUOTED_WORD})"
_AXIOM = re.compile(rf"{DIRECTIVE}\s*+(?:{_WORD}(\|\s*+ε)?|(ε))?{LINE_END.pattern}")
_RULE = re.compile(rf"{_WORD}(?:⊢|\|-)\s*+{_WORD}{LINE_END.pattern}")


def write(axiom: Word | None, rules: RewritingRules, has_empty_word: bool) -> str:
    """No rule can rewrite ε, so if ε is in the language it is listed beside the axiom.

    >>> print(write(("c",), (reducing_rule(tuple("acb"), ("c",)),), True), end="")
    %axiom 'c' | ε
    'a' 'c' 'b' |- 'c'
    """
    axioms = ([_spell(axiom)] if axiom else []) + [EPSILON] * has_empty_word
    lines = (f"{_spell(left)} |- {_spell(right)}" for left, right in rules)
    return "\n".join((f"{DIRECTIVE} {' | '.join(axioms)}".rstrip(), *lines, ""))


def read(text: str) -> tuple[Word | None, RewritingRules, bool]:
    """Blank lines and comments are skipped, and ⊢ may stand for |-."""
    axioms: list[tuple[Word | None, bool]] = []
    rules = []
    with Numbered(statements_of(text)) as lines:
        for line in lines:
            if rule := _RULE.match(line):
                rules.append(reducing_rule(unquote_word(rule[1]), unquote_word(rule[2])))
            elif axiom := _AXIOM.match(line):
                if axioms:
                    raise InputError(f"a second {DIRECTIVE} line; a system has one axiom")
                axioms.append((unquote_word(axiom[1] or "") or None, bool(axiom[2] or axiom[3])))
            else:
                example = f"{DIRECTIVE} 'c'" if line.startswith("%") else "'a' 'c' 'b' |- 'c'"
                mend = f"put each token in straight quotes, as in {example}"
                raise InputError(f"cannot read {line[:40]!r} in a rewriting system; {mend}")
    if not axioms:
        raise InputError(f"a rewriting system needs a line such as {DIRECTIVE} 'c'")
    [(word, has_empty_word)] = axioms
    return word, tuple(rules), has_empty_word


def _spell(word: Word) -> str:
    return " ".join(map(quote, word))
