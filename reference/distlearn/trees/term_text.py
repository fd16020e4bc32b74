"""The syntax f(a, g(b)), which samples of trees and the rules of tree grammars share."""

import re
from collections.abc import Sequence
from functools import lru_cache

from distlearn.text.notation import QUOTED, is_plain, quote, unquote
from distlearn.text.scanner import END, Scanner, lexeme
from distlearn.trees.preorder import RankedSymbol, bracketed

BARE = r"""[^\s(),|'"][^\s(),|]*+"""
LABEL = rf"@?(?:{QUOTED})|{BARE}"
"""In a grammar, @ before a quoted label marks a nonterminal."""

_NODE = lexeme(rf"({LABEL})(?:\s*+\(\s*+\)|\s*+(\())?")
_NEXT = lexeme(r"(,)|\)")
_A_LABEL = "a label, in quotes if it holds a space or any of (),|'\""


def write(symbols: Sequence[RankedSymbol]) -> str:
    """One line. A lone long label is quoted, since it would look like a word."""
    if len(symbols) == 1 and len(symbols[0][0]) > 1:
        return quote(symbols[0][0])
    return bracketed([(spell(label), arity) for label, arity in symbols])


@lru_cache(4096)
def spell(label: str) -> str:
    """The label as it is, or in quotes if it would not read back so."""
    is_bare = is_plain(label) and re.fullmatch(BARE, label) and label[:2] not in ("@'", '@"')
    return label if is_bare else quote(label)


def read_line(text: str) -> list[RankedSymbol]:
    """The one term on a line."""
    nodes = scan(line := Scanner(text))
    line.expect(END, "the end of the line, which holds one term such as f(a, b)")
    if "'" not in text and '"' not in text:
        return nodes
    return [(unquote(spelling), arity) for spelling, arity in nodes]


def scan(line: Scanner) -> list[RankedSymbol]:
    """Take one term, and give its nodes in preorder, with their labels as they are spelt."""
    nodes: list[RankedSymbol] = []
    unclosed: list[int] = []
    while True:
        label, opens = line.expect(_NODE, _A_LABEL).groups()
        nodes.append((label, 1 if opens else 0))
        if opens:
            unclosed.append(len(nodes) - 1)
            continue
        while unclosed and not line.expect(_NEXT, "a comma or )")[1]:
            unclosed.pop()
        if not unclosed:
            return nodes
        parent, arity = nodes[unclosed[-1]]  # after a comma, it has one more child
        nodes[unclosed[-1]] = parent, arity + 1
