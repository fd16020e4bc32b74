"""Tree grammars as text: A(x, y) -> f(x, y) | A(a(x), b(y)).

A bare label is a variable if its rule's head has it, a nonterminal if it heads a rule, and else a
terminal. A quoted label is a terminal, and one in @'…' a nonterminal.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache, partial

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.frame import Frame, Head, alternatives
from distlearn.text.lines import Numbered, lines_of
from distlearn.text.notation import ARROW, header, quote, unquote
from distlearn.text.scanner import Scanner, lexeme
from distlearn.trees.preorder import RankedSymbol, bracketed
from distlearn.trees.rules import (
    Body,
    Node,
    TreeRule,
    TreeRules,
    applied,
    check_ranks,
    variables_in,
)
from distlearn.trees.term_text import LABEL, scan, spell

_FRAME = Frame(
    directives=("%tree-grammar", "%start"),
    listing=lexeme(r"%\s*(start)(?!\S)((?:@'[^']*'|@\"(?:[^\"\\]|\\.)*\"|[^#])*+)"),
    skipped=header("(?:%tree-grammar)?"),
    name=LABEL,
    read_name=str,  # what a label means is known only when all the heads are
    example="S -> f(S, S) | a",
)
_LIKE_A_VARIABLE = re.compile(r"x_?[\d₀-₉]+")
_ARROW = lexeme(ARROW.pattern)
_BARE_NAME = re.compile(r"[A-Z](?:[\w/^<]|-(?![->])|>)*+")
_WIDTH = 100  # a longer rule has each alternative on a line of its own


def write(starts: Starts, rules: TreeRules) -> str:
    """Bare names are capitalised, and bare terminals are not."""
    bodies = defaultdict(list)
    for head, body in rules:
        bodies[head].append(body)

    @cache
    def terminal(label: str) -> str:
        is_misleading = label[0].isupper() or _LIKE_A_VARIABLE.fullmatch(label)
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
    return _FRAME.write(starts, list(bodies), name, lines)


def read(text: str) -> tuple[Starts, TreeRules]:
    starts, _, spelt = _FRAME.read(lines_of(text), alternatives(_head, scan))
    heads = {head for _, ((head, _), _) in spelt}
    with Numbered(starts) as spellings:
        ranks = {_start(spelling, heads): 0 for spelling in spellings}
    label = cache(partial(_label, heads))
    named, rules = tuple(ranks), []
    with Numbered(spelt) as numbered:
        for (_, left), body in numbered:
            rules.append(rule := _rule(left, body, label))
            check_ranks([(rule.head, len(left) - 1), *rule.body], ranks)
    return named, tuple(rules)


def _head(line: Scanner) -> Head[list[RankedSymbol]]:
    # A bare label may hold an arrow, as in S->a, so the head is read only up to the first one.
    arrow = None if line.text.lstrip().startswith("@") else ARROW.search(line.text)
    nodes = scan(left := Scanner(line.text[: arrow.start()] if arrow else line.text))
    line.place = left.place
    line.expect(_ARROW, "an arrow, as in A(x) -> f(x, a)")
    return nodes[0][0], nodes


def _start(spelling: str, heads: Collection[str]) -> Nonterminal:
    if spelling not in heads and not _is_marked(spelling):
        raise InputError(f"the start symbol {spelling[:40]} has no rule")
    return _name(spelling)


def _rule(
    left: list[RankedSymbol], spelt: list[RankedSymbol], label: Callable[[str], str | Nonterminal]
) -> TreeRule:
    (head, rank), *parameters = left
    variables = {name: index for index, (name, _) in enumerate(parameters, start=1)}
    if len(variables) != rank or len(parameters) != rank or any(x[0] in "'\"" for x in variables):
        raise InputError("a head's arguments are distinct variables, as in A(x, y)")
    body: list[Node] = []
    for spelling, arity in spelt:
        if spelling in variables and arity:
            raise InputError(f"the variable {spelling[:40]} cannot have children")
        body.append((variables.get(spelling) or label(spelling), arity))
    rule = TreeRule(_name(head), tuple(body))
    used = variables_in(rule.body)
    for name, index in variables.items():
        if used.count(index) != 1:
            cause = f"a body {'copies' if index in used else 'deletes'} {name[:40]}"
            raise InputError(f"{cause}; a simple tree grammar uses each variable once")
    return rule


def _label(heads: Collection[str], spelling: str) -> str | Nonterminal:
    """The terminal or nonterminal that a label in a body spells, if it is no variable."""
    if spelling[0] not in "'\"":
        if _is_marked(spelling) or spelling in heads:
            return _name(spelling)
        if spelling[0].isupper() or _LIKE_A_VARIABLE.fullmatch(spelling):
            lack = "has no rule" if spelling[0].isupper() else "is no argument of the head"
            raise InputError(f"{spelling[:40]} {lack}; if it is a terminal, quote it")
    return unquote(spelling)


def _is_marked(spelling: str) -> bool:
    return spelling[0] == "@" and bool(re.fullmatch(r"@(['\"]).+\1", spelling))


def _name(spelling: str) -> Nonterminal:
    if spelling[0] in "'\"":
        raise InputError(f"{spelling[:40]} is in quotes, so it is a terminal and has no rule")
    return Nonterminal(unquote(spelling[1:]) if _is_marked(spelling) else spelling)
