"""Contextual binary feature grammars as text: a `%features` line, and a rule on each other line."""

import re
from collections.abc import Sequence
from functools import cache

from distlearn.conjunctive.features.rules import (
    SENTENCE,
    BinaryRule,
    Category,
    Description,
    LexicalRule,
)
from distlearn.errors import InputError
from distlearn.text.lines import Numbered, statements_of
from distlearn.text.notation import (
    ARROW,
    LINE_END,
    QUOTED,
    QUOTED_WORD,
    quote,
    unquote,
    unquote_word,
)
from distlearn.text.scanner import Scanner, lexeme
from distlearn.words.word import EPSILON, Context, context_order

DIRECTIVE = "%features"

_SET = rf"""(\{{(?:[^'"{{}}]++|{QUOTED})*+\}})\s*+"""
_END = LINE_END.pattern
_FEATURES = re.compile(rf"{DIRECTIVE}\s*+(?:{_SET})?{_END}")
_RULE = re.compile(rf"{_SET}(?:{ARROW.pattern})\s*+(?:{_SET}{_SET}|({QUOTED}|{EPSILON})){_END}")
_FEATURE = lexeme(rf"({QUOTED_WORD})[□_]\s*+({QUOTED_WORD})(?:,|\Z)")


def write(
    lexical: Sequence[LexicalRule],
    binary: Sequence[BinaryRule],
    features: Sequence[Context],
    has_empty_word: bool,
) -> str:
    """Binary rules, then lexical ones. `{□} -> ε` says that ε is a word."""
    spell = cache(_spell)
    lines = [f"{DIRECTIVE} {spell(frozenset(features))}"]
    lines += [f"{spell(x)} -> {spell(y)} {spell(z)}" for x, y, z in binary]
    lines += [f"{spell(head)} -> {quote(token)}" for head, token in lexical]
    lines += [f"{{□}} -> {EPSILON}"] * has_empty_word
    return "\n".join((*lines, ""))


def read(text: str) -> Description:
    """Blank lines and comments are skipped, _ may stand for □, and the features need no listing."""
    lexical, binary, has_empty_word = [], [], False
    features: list[Context] = []
    category = cache(_category)
    with Numbered(statements_of(text)) as lines:
        for line in lines:
            if rule := _RULE.match(line):
                head, left, right, token = rule.groups()
                if left:
                    binary.append(BinaryRule(category(head), category(left), category(right)))
                elif token != EPSILON:
                    lexical.append(LexicalRule(category(head), unquote(token)))
                elif category(head) == {SENTENCE}:
                    has_empty_word = True
                else:
                    raise InputError("ε has no features; write {□} -> ε if it is a word")
            elif listed := _FEATURES.match(line):
                features += category(listed[1] or "{}")
            else:
                mend = "a rule is {□} -> {□ 'b'} {'a' □} or {□ 'b'} -> 'a', with straight quotes"
                raise InputError(f"cannot read {line[:40]!r} in a CBFG; {mend}")
    return Description(tuple(lexical), tuple(binary), tuple(features), has_empty_word)


def _spell(category: Category) -> str:
    features = sorted(category, key=context_order)
    spelt = (" ".join((*map(quote, left), "□", *map(quote, right))) for left, right in features)
    return f"{{{', '.join(spelt)}}}"


def _category(spelling: str) -> Category:
    features, inside = [], Scanner(spelling[1:-1])
    while feature := inside.take(_FEATURE):
        features.append(Context(unquote_word(feature[1]), unquote_word(feature[2])))
    if rest := inside.text[inside.place :].strip():
        mend = "a feature is one □ among tokens in straight quotes, and commas part features"
        raise InputError(f"cannot read {rest[:40]!r}; {mend}")
    return frozenset(features)
