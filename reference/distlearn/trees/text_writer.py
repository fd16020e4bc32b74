"""Tree grammars as the text that `text_reader` reads back, whatever their labels and names."""

import re
from collections import defaultdict
from functools import cache

from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.quoted_tokens import quote
from distlearn.trees.preorder import bracketed
from distlearn.trees.rules import Body, TreeRules, applied, variables_in
from distlearn.trees.term_text import spell
from distlearn.trees.text_reader import FRAME, LIKE_A_VARIABLE

_BARE_NAME = re.compile(r"[A-Z](?:[\w/^<]|-(?![->])|>)*+")
_WIDTH = 100  # a longer rule has each alternative on a line of its own


def write(starts: Starts, rules: TreeRules) -> str:
    """Bare names are capitalised, and bare terminals are not."""
    bodies = defaultdict(list)
    for head, body in rules:
        bodies[head].append(body)

    @cache
    def terminal(label: str) -> str:
        is_misleading = label[0].isupper() or LIKE_A_VARIABLE.fullmatch(label)
        return quote(label) if is_misleading else spell(label)

    @cache
    def name(symbol: Nonterminal) -> str:
        is_bare = _BARE_NAME.fullmatch(symbol.name) and spell(symbol.name) == symbol.name
        return symbol.name if is_bare and symbol in bodies else f"@{quote(symbol.name)}"

    def label(each: str | Nonterminal | int) -> str:
        if isinstance(each, int):
            return f"x{each}"
        return terminal(each) if isinstance(each, str) else name(each)

    def term(body: Body) -> str:
        return bracketed([(label(each), arity) for each, arity in body])

    lines = []
    for head, own in bodies.items():
        left, right = term(applied(head, len(variables_in(own[0])))), list(map(term, own))
        bar = " | " if len(left) + sum(map(len, right)) + 3 * len(right) < _WIDTH else "\n  | "
        lines.append(f"{left} -> {bar.join(right)}")
    return FRAME.write(starts, list(bodies), name, lines)
