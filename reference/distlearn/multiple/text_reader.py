"""Multiple context-free grammars from Horn clauses. An ambiguous symbol is an error."""

import re
from collections.abc import Mapping, Set
from functools import cache

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.multiple.rules import MultipleRule, MultipleRules, Patterns, Variable
from distlearn.multiple.text_clauses import Clauses, read_clauses
from distlearn.text.lines import Numbered
from distlearn.text.notation import EMPTY, PERHAPS_EMPTY, QUOTED, misplaced, unquote
from distlearn.words.word import Token

_PIECE = re.compile(rf"""''|""|{QUOTED}|,|[^\s,'"][^\s,"]*+|\S""")
_VARIABLE = re.compile(r"[^\W\d]\w*'*")
_LIKE_A_VARIABLE = re.compile(r"[u-zU-Z]_?[\d₀-₉][\d₀-₉_]*")
_NEEDLESS_QUOTES = re.compile(r"""['"][a-t\d]['"]""")
_XYZ = frozenset("xyzXYZ")


def read(text: str) -> tuple[Starts, MultipleRules]:
    clauses = read_clauses(text)
    symbols, nonterminal = _Symbols(clauses), cache(Nonterminal)
    rules = []
    with Numbered(clauses.rules) as numbered:
        for (head, arguments), body in numbered:
            patterns = symbols.patterns(arguments, *[variables for _, variables in body])
            children = tuple([nonterminal(child) for child, _ in body])
            rules.append(MultipleRule(nonterminal(head), patterns, children))
    _check_nonterminals(clauses, rules)
    return tuple(nonterminal(name) for _, name in clauses.starts), tuple(rules)


def _check_nonterminals(clauses: Clauses, rules: list[MultipleRule]) -> None:
    first: dict[str, tuple[int, int]] = {}
    defined = {rule.head.name for rule in rules} | clauses.ruleless

    def check(name: str, dimension: int, line: int) -> None:
        if name not in defined:
            mend = f"add one, correct the name, or add the line %ruleless {name:.40}"
            raise InputError(f"{name:.40} has no rule; {mend}", line)
        expected, where = first.setdefault(name, (dimension, line))
        if dimension != expected:
            raise InputError(
                f"{name:.40} has dimension {dimension} here and {expected} on line {where}; "
                "separate components with commas, and write ε for an empty one",
                line,
            )

    for (line, (_, body)), rule in zip(clauses.rules, rules, strict=True):
        check(rule.head.name, len(rule.patterns), line)
        for child, arguments in body:
            check(child, arguments.count(",") + 1, line)
    for line, start in clauses.starts:
        if first.get(start, (1,))[0] != 1:
            raise InputError(
                f"the start symbol {start:.40} must have one component, not {first[start][0]}; "
                "name another in a line such as %start S",
                line,
            )
        check(start, 1, line)


class _Symbols:
    """A bare symbol in a head is a variable if the body has it, and otherwise a terminal."""

    def __init__(self, clauses: Clauses) -> None:
        bodies = {variables for _, (_, body) in clauses.rules for _, variables in body}
        self._variables = {name.strip() for each in bodies for name in each.split(",")}
        heads = [head for _, (head, _) in clauses.rules]
        spelt = {arguments for _, arguments in heads}
        pieces = {piece for each in spelt for piece in _PIECE.findall(each)}
        self._pieces = {piece.strip("'\"") for piece in pieces}
        # If the file quotes even plain letters, a bare name is probably a mistyped variable.
        self._quotes_terminals = any(
            _NEEDLESS_QUOTES.fullmatch(each) and each[1] not in self._variables for each in pieces
        )
        self._nonterminals = {name for name, _ in heads}
        self.patterns = cache(self._patterns)

    def _patterns(self, head: str, *body: str) -> Patterns:
        bound = _bound(body)
        components: list[list[str]] = [[]]
        for piece in _PIECE.findall(head):
            if piece == ",":
                components.append([])
            else:
                components[-1].append(piece)
        patterns = []
        for pieces in components:
            if not pieces:
                raise InputError("a component is blank; write ε if it is empty, or ',' for a comma")
            is_empty = len(pieces) == 1 and pieces[0] in EMPTY and pieces[0] not in bound
            symbols = (each for piece in pieces for each in self._symbols(piece, bound))
            patterns.append(() if is_empty else tuple(symbols))
        return tuple(patterns)

    def _symbols(self, piece: str, bound: Mapping[str, Variable]) -> list[Token | Variable]:
        if piece in bound:
            return [bound[piece]]
        if len(piece) > 2 and piece[0] in "'\"":
            return [unquote(piece)]
        # Variables may run together if each is one letter and any digits, as in x1x2 or xy.
        names = re.findall(r"[^\W\d₀-₉][\d₀-₉_]*'*|.", piece)
        if all(name in bound for name in names):
            return [bound[name] for name in names]
        if doubt := self._doubt(piece, bound.keys()):
            raise InputError(doubt)
        return [piece]

    def _doubt(self, piece: str, bound: Set[str]) -> str | None:
        shown = piece[:40]
        or_quote = f"or write '{shown}' for a terminal"
        unbound = f"{shown} is no variable of this rule's body; add it there, {or_quote}"
        if reason := misplaced(piece):
            return reason
        if piece in PERHAPS_EMPTY:
            return f"{shown} could be read two ways; write ε for an empty component, {or_quote}"
        if piece in self._nonterminals:
            return f"{shown} is a nonterminal; put it after :- and use its variables, {or_quote}"
        if (
            piece in self._variables
            or _LIKE_A_VARIABLE.fullmatch(piece)
            or (piece in _XYZ and not _XYZ.isdisjoint(self._variables))
        ):
            return unbound
        if "'" in piece:
            return f"{shown} holds a quote; put a space before it, or the whole in double quotes"
        if not any(map(str.isalnum, piece)) and re.search(r"[|·∙⋅⟨⟩]", piece):
            return f"{shown} is no operator here; use spaces and one rule on a line, {or_quote}"
        if (
            any(name in piece for name in bound)
            or _LIKE_A_VARIABLE.search(piece)
            or (len(piece) > 1 and self._pieces.issuperset(piece))
        ):
            return f"{shown} could be one symbol or several; put spaces between them, {or_quote}"
        return unbound if self._quotes_terminals and _VARIABLE.fullmatch(piece) else None


def _bound(body: tuple[str, ...]) -> dict[str, Variable]:
    bound: dict[str, Variable] = {}
    for child, arguments in enumerate(body):
        for component, name in enumerate(map(str.strip, arguments.split(","))):
            if not _VARIABLE.fullmatch(name) or name in EMPTY:
                raise InputError(
                    f"{name[:40]!r} is not one variable; after :- each component is one, "
                    "as in A(x, y), and terminals go in the head"
                )
            if name in bound:
                raise InputError(f"the body has {name[:40]} twice; give each variable its own name")
            if name != "_":
                bound[name] = Variable(child, component)
    return bound
