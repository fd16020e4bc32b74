"""Trees in the brackets of the Penn Treebank: (S (NP she) (VP runs)), over any number of lines."""

import re
from collections.abc import Iterator, Sequence

from distlearn.errors import InputError
from distlearn.trees.preorder import RankedSymbol

_PIECE = re.compile(r"[()]|[^\s()]++")
_REMARK = re.compile(r"\s*+(?:#(?!\S)|\*x\*)")  # the second opens a treebank's licence notice


def read(lines: Sequence[str]) -> Iterator[list[RankedSymbol]]:
    """A word is a leaf. An outer bracket without a label is dropped."""
    labels: list[str] = []
    arities: list[int] = []
    unclosed: list[int] = []
    opening, is_unlabelled = (0, 0), False
    for number, line in enumerate(lines, start=1):
        if not unclosed and _REMARK.match(line):
            continue
        for match in _PIECE.finditer(line):
            piece, place = match[0], (number, match.start() + 1)
            if not unclosed:
                if piece != "(":
                    cause = "stands outside any tree, in a file of Penn brackets"
                    raise _error(f"{piece[:20]!r} {cause}", place)
                labels, arities, opening = [], [], place
            elif is_unlabelled and piece not in ("(", ")"):
                labels[-1], is_unlabelled = piece, False
                continue
            elif is_unlabelled and (piece == ")" or len(labels) > 1):
                mend = "the tree before it may lack a ), and a bracket as a word is -LRB- or -RRB-"
                raise _error(f"a bracket has no label; {mend}", place)
            if piece == ")":
                unclosed.pop()
                if not unclosed:
                    yield _unwrapped(list(zip(labels, arities, strict=True)), opening)
                continue
            if unclosed:
                arities[unclosed[-1]] += 1
            if is_unlabelled := piece == "(":
                unclosed.append(len(labels))
            labels.append("" if is_unlabelled else piece)
            arities.append(0)
    if unclosed:
        raise _error("this ( is never closed", opening)


def _unwrapped(nodes: list[RankedSymbol], opening: tuple[int, int]) -> list[RankedSymbol]:
    label, arity = nodes[0]
    if not label and arity > 1:
        raise _error(f"a bracket around {arity} trees needs a label, such as ROOT", opening)
    return nodes if label else nodes[1:]


def _error(cause: str, place: tuple[int, int]) -> InputError:
    return InputError(f"column {place[1]}: {cause}", place[0])
