"""The syntax f(a, g(b)), which samples of trees and the rules of tree grammars share."""

import re
from collections.abc import Sequence
from functools import lru_cache

from distlearn.errors import InputError
from distlearn.text.quoted_tokens import QUOTED, quote, unquote
from distlearn.trees.preorder import RankedSymbol, bracketed
from distlearn.words.characters import normalise

BARE = r"""[^\s(),|'"][^\s(),|]*+"""
LABEL = rf"@?(?:{QUOTED})|{BARE}"
"""Only a grammar has a use for the @."""

_NODE = re.compile(rf"\s*+({LABEL})(?:\s*+\(\s*+\)|\s*+(\())?")
_NEXT = re.compile(r"\s*+(.?)")


def write(symbols: Sequence[RankedSymbol]) -> str:
    """One line. A lone long label is quoted, since it would look like a word."""
    if len(symbols) == 1 and len(symbols[0][0]) > 1:
        return quote(symbols[0][0])
    return bracketed([(spell(label), arity) for label, arity in symbols])


@lru_cache(4096)
def spell(label: str) -> str:
    """The label as it is, or in quotes if it would not read back so."""
    is_plain = label.isprintable() and normalise(label) == label and label[:2] not in ("@'", '@"')
    return label if is_plain and re.fullmatch(BARE, label) else quote(label)


def read_line(line: str, number: int) -> list[RankedSymbol]:
    """The one term on a line."""
    nodes, end = scan(line, 0, number)
    if line[end:].strip():
        raise unexpected(
            "the end of the line, which holds one term such as f(a, b)", line, end, number
        )
    if "'" not in line and '"' not in line:
        return nodes
    return [(label_of(spelling, number), arity) for spelling, arity in nodes]


def label_of(spelling: str, number: int) -> str:
    """The label that a match of `LABEL` spells."""
    return unquote(spelling, number) if spelling[0] in "'\"" else spelling


def scan(line: str, start: int, number: int) -> tuple[list[RankedSymbol], int]:
    """The term that starts here, with its labels as they are spelt, and where it ends."""
    labels: list[str] = []
    arities: list[int] = []
    unclosed: list[int] = []
    while True:
        if not (node := _NODE.match(line, start)):
            raise unexpected(
                "a label, in quotes if it holds a space or any of (),|'\"", line, start, number
            )
        if unclosed:
            arities[unclosed[-1]] += 1
        labels.append(node[1])
        arities.append(0)
        start = node.end()
        if node[2]:
            unclosed.append(len(labels) - 1)
            continue
        while unclosed:
            mark = _NEXT.match(line, start)
            if not (mark and mark[1] in (",", ")")):
                raise unexpected("a comma or )", line, start, number)
            start = mark.end()
            if mark[1] == ",":
                break
            unclosed.pop()
        else:
            return list(zip(labels, arities, strict=True)), start


def unexpected(wanted: str, line: str, start: int, number: int) -> InputError:
    """The error for what stands at `start`, or after the spaces there."""
    rest = line[start:].lstrip()
    found = repr(rest[:12].rstrip()) if rest else "the end of the line"
    return InputError(
        f"column {len(line) - len(rest) + 1}: found {found}, expected {wanted}", number
    )
