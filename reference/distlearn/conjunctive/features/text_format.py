"""Contextual binary feature grammars as text: a `%features` line, and a rule on each other line."""

import re
from functools import cache

from distlearn.conjunctive.features.rules import (
    SENTENCE,
    BinaryRule,
    Category,
    Description,
    LexicalRule,
)
from distlearn.context_free.text_lines import ARROW
from distlearn.errors import InputError
from distlearn.text.lines import statements_of
from distlearn.text.quoted_tokens import QUOTED, quote, unquote
from distlearn.words.word import EPSILON, Context, context_order

DIRECTIVE = "%features"
HEADER = re.compile(rf"\ufeff?\s*+{DIRECTIVE}\b.*")

_SET = rf"""(\{{(?:[^'"{{}}]++|{QUOTED})*+\}})\s*+"""
_COMMENT = r"\s*+(?:#.*)?"
_FEATURES = re.compile(rf"{DIRECTIVE}\s*+(?:{_SET})?{_COMMENT}")
_RULE = re.compile(rf"{_SET}(?:{ARROW.pattern})\s*+(?:{_SET}{_SET}|({QUOTED}|{EPSILON})){_COMMENT}")
_FEATURE = re.compile(rf"\s*+((?:(?:{QUOTED})\s*+)*+)[□_]\s*+((?:(?:{QUOTED})\s*+)*+)(?:,|\Z)")


def write(grammar: Description) -> str:
    """Binary rules, then lexical ones. `{□} -> ε` says that ε is a word."""
    spell = cache(_spell)
    lines = [f"{DIRECTIVE} {spell(frozenset(grammar.features))}"]
    lines += [f"{spell(x)} -> {spell(y)} {spell(z)}" for x, y, z in grammar.binary_rules]
    lines += [f"{spell(head)} -> {quote(token)}" for head, token in grammar.lexical_rules]
    lines += [f"{{□}} -> {EPSILON}"] * grammar.has_empty_word
    return "\n".join((*lines, ""))


def read(text: str) -> Description:
    """Blank lines and comments are skipped, _ may stand for □, and the features need no listing."""
    lexical, binary, has_empty_word = [], [], False
    features: list[Context] = []
    known: dict[str, Category] = {}

    def category(spelling: str) -> Category:
        if spelling not in known:
            known[spelling] = _category(spelling[1:-1].strip(), number)
        return known[spelling]

    for number, line in statements_of(text):
        if rule := _RULE.fullmatch(line):
            head, left, right, token = rule.groups()
            if left:
                binary.append(BinaryRule(category(head), category(left), category(right)))
            elif token != EPSILON:
                lexical.append(LexicalRule(category(head), unquote(token, number)))
            elif category(head) == {SENTENCE}:
                has_empty_word = True
            else:
                raise InputError("ε has no features; write {□} -> ε if it is a word", number)
        elif listed := _FEATURES.fullmatch(line):
            features += category(listed[1] or "{}")
        else:
            mend = "a rule is {□} -> {□ 'b'} {'a' □} or {□ 'b'} -> 'a', with straight quotes"
            raise InputError(f"cannot read {line[:40]!r} in a CBFG; {mend}", number)
    return Description(tuple(lexical), tuple(binary), tuple(features), has_empty_word)


def _spell(category: Category) -> str:
    features = sorted(category, key=context_order)
    spelt = (" ".join((*map(quote, left), "□", *map(quote, right))) for left, right in features)
    return f"{{{', '.join(spelt)}}}"


def _category(text: str, line: int) -> Category:
    features, start = [], 0
    while start < len(text):
        if not (feature := _FEATURE.match(text, start)):
            mend = "a feature is one □ among tokens in straight quotes, and commas part features"
            raise InputError(f"cannot read {text[start : start + 40].strip()!r}; {mend}", line)
        sides = (re.findall(QUOTED, side) for side in feature.groups())
        features.append(Context(*(tuple(unquote(each, line) for each in side) for side in sides)))
        start = feature.end()
    return frozenset(features)
