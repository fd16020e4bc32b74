"""Tree grammars as text: A(x, y) -> f(x, y) | A(a(x), b(y)).

A bare label is a variable if its rule's head has it, a nonterminal if it heads a rule, and else a
terminal. A quoted label is a terminal, and one in @'…' a nonterminal.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from distlearn.context_free.text_lines import ARROW
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.lines import lines_of
from distlearn.trees.preorder import RankedSymbol
from distlearn.trees.rules import Node, TreeRule, TreeRules, check_ranks, variables_in
from distlearn.trees.term_text import LABEL, label_of, scan, unexpected

DIRECTIVE = "%tree-grammar"
LIKE_A_VARIABLE = re.compile(r"x_?[\d₀-₉]+")

_ARROW = re.compile(rf"\s*+(?:{ARROW.pattern})")
_BAR = re.compile(r"\s*+\|")
_END = re.compile(r"\s*+(?:#.*)?\Z")
_HEADER = re.compile(rf"\s*+{DIRECTIVE}\s*+(?:#.*)?")
_START = re.compile(r"\s*+%\s*start(?!\S)((?:@'[^']*'|@\"(?:[^\"\\]|\\.)*\"|[^#])*+)")


class _Alternative(NamedTuple):
    line: int
    head: list[RankedSymbol]
    body: list[RankedSymbol]


def read(text: str) -> tuple[Starts, TreeRules]:
    """The first head is the start symbol, unless `%start` lines name any number of them."""
    starts: list[tuple[str, int]] | None = None
    alternatives: list[_Alternative] = []
    for number, line in enumerate(lines_of(text), start=1):
        if directive := _START.match(line):
            starts = [
                *(starts or ()),
                *((each, number) for each in re.findall(LABEL, directive[1])),
            ]
        elif not (_END.match(line) or _HEADER.fullmatch(line)):
            alternatives += _alternatives(
                line, number, alternatives[-1].head if alternatives else None
            )
    if starts is None and not alternatives:
        raise InputError("the tree grammar is empty; write rules such as S -> f(S, S) | a")
    heads = {each.head[0][0] for each in alternatives}
    if starts is None:
        starts = [(alternatives[0].head[0][0], alternatives[0].line)]
    for spelling, number in starts:
        if spelling not in heads and not _is_marked(spelling):
            raise InputError(f"the start symbol {spelling[:40]} has no rule", number)
    ranks = {_name(*start): 0 for start in starts}
    named = tuple(ranks)
    rules = [_rule(each, heads) for each in alternatives]
    for rule, alternative in zip(rules, alternatives, strict=True):
        check_ranks([(rule.head, rule.rank), *rule.body], ranks, alternative.line)
    return named, tuple(rules)


def _alternatives(
    line: str, number: int, head: list[RankedSymbol] | None
) -> Iterator[_Alternative]:
    if line.lstrip().startswith("%"):
        raise InputError(
            f"the directives are {DIRECTIVE} and %start; comments start with #", number
        )
    if not (head and (mark := _BAR.match(line))):
        # A bare label may hold an arrow, as in S->a, so the head is read only up to the first one.
        arrow = None if line.lstrip().startswith("@") else ARROW.search(line)
        head, end = scan(line[: arrow.start()] if arrow else line, 0, number)
        if not (mark := _ARROW.match(line, end)):
            raise unexpected("an arrow, as in A(x) -> f(x, a)", line, end, number)
    while mark:
        body, end = scan(line, mark.end(), number)
        yield _Alternative(number, head, body)
        mark = _BAR.match(line, end)
    if not _END.match(line, end):
        raise unexpected("| or the end of the line", line, end, number)


def _rule(alternative: _Alternative, heads: Collection[str]) -> TreeRule:
    number, ((head, rank), *parameters), spelt = alternative
    variables = {name: index for index, (name, _) in enumerate(parameters, start=1)}
    if len(variables) != rank or len(parameters) != rank or any(x[0] in "'\"" for x in variables):
        raise InputError("a head's arguments are distinct variables, as in A(x, y)", number)

    def node(spelling: str, arity: int) -> Node:
        if spelling in variables:
            if arity:
                raise InputError(f"the variable {spelling[:40]} cannot have children", number)
            return variables[spelling], 0
        if spelling[0] not in "'\"":
            if _is_marked(spelling) or spelling in heads:
                return _name(spelling, number), arity
            if spelling[0].isupper() or LIKE_A_VARIABLE.fullmatch(spelling):
                lack = "has no rule" if spelling[0].isupper() else "is no argument of the head"
                raise InputError(f"{spelling[:40]} {lack}; if it is a terminal, quote it", number)
        return label_of(spelling, number), arity

    body = tuple([node(*each) for each in spelt])
    used = variables_in(body)
    for name, index in variables.items():
        if used.count(index) != 1:
            cause = f"a body {'copies' if index in used else 'deletes'} {name[:40]}"
            raise InputError(f"{cause}; a simple tree grammar uses each variable once", number)
    return TreeRule(_name(head, number), body)


def _is_marked(spelling: str) -> bool:
    return bool(re.fullmatch(r"@(['\"]).+\1", spelling))


def _name(spelling: str, number: int) -> Nonterminal:
    if spelling[0] in "'\"":
        raise InputError(
            f"{spelling[:40]} is in quotes, so it is a terminal and has no rule", number
        )
    return Nonterminal(label_of(spelling[1:], number) if _is_marked(spelling) else spelling)
