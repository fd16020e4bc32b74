"""The definitions of a Lark grammar as plain rules, in which each string is one token."""

from collections.abc import Sequence

from lark import Tree
from lark.grammar import Symbol

from distlearn.errors import InputError
from distlearn.files.exchange.ebnf import Body, Choice, Expander
from distlearn.files.exchange.lark_loader import Definitions, Node, literal
from distlearn.files.exchange.lark_writer import TOKEN_END
from distlearn.files.exchange.patterns import expand_pattern
from distlearn.languages.nonterminal import Nonterminal
from distlearn.text.json_data import is_name

_COUNTS = {"?": (0, 1), "*": (0, None), "+": (1, None)}


class Translation(Expander):
    """The rules of the `roots` and of all they use. A rule gets `gap` after each terminal."""

    def __init__(self, definitions: Definitions, roots: Sequence[str], gap: Body = ()) -> None:
        super().__init__()
        self.joins_pieces = False
        """Whether some terminal is made of several strings or characters."""
        self.has_token_ends = False
        self._definitions, self._gap = definitions, gap
        # Where one terminal names another, Lark inlines its tree. This finds the name again.
        self._names = {id(tree): name for name, tree in definitions.trees.items()}
        self._used = dict.fromkeys(roots)
        self._waiting = list(self._used)
        for name in self._waiting:  # the loop appends to this list
            self.stem = name
            try:
                self._translate(definitions.trees[name])
            except InputError as error:
                raise InputError(f"in {name:.60}: {error.cause}") from None

    def _translate(self, root: Node | None) -> None:
        if root is None:
            raise InputError("%declare is not supported, as it leaves the meaning to Python code")
        nodes = [root]
        for node in nodes:  # the loop appends to this list
            if node.data == "template_usage":
                raise InputError("templates are not supported; write the rule out")
            nodes += self._parts(node)
        meanings: dict[int, Choice] = {}
        own, self.rules = self.rules, []
        for node in reversed(nodes):
            meanings[id(node)] = self._meaning(node, [meanings[id(p)] for p in self._parts(node)])
        added, self.rules = self.rules, own
        self.define(Nonterminal(self.stem), meanings[id(root)])
        self.rules += added

    def _parts(self, node: Node) -> list[Node]:
        return [c for c in node.children if isinstance(c, Tree) and id(c) not in self._names]

    def _meaning(self, node: Node, parts: list[Choice]) -> Choice:
        is_in_terminal = self.stem in self._definitions.terminals
        match node.data:
            case "expansions" | "alias":
                return [body for part in parts for body in part]
            case "expansion":
                self.joins_pieces |= is_in_terminal and sum(map(any, parts)) > 1
                return self.sequence(parts)
            case "maybe":
                return self.repeat(parts[0], 0, 1)
            case "expr":
                self.joins_pieces |= is_in_terminal
                _, operator, *counts = node.children
                numbers = [int(str(each)[:20]) for each in counts]
                least, most = (numbers[0], numbers[-1]) if counts else _COUNTS[str(operator)]
                return self.repeat(parts[0], least, most)
            case "value":
                found = parts[0] if parts else [(self._reference(node.children[0]),)]
                is_terminal = parts or str(found[0][0]) in self._definitions.terminals
                has_gap = self._gap and is_terminal and not is_in_terminal
                return self.sequence([found, [self._gap]]) if has_gap else found
            case _:
                return self._literal(node)

    def _reference(self, target: object) -> Nonterminal:
        name = str(target.name) if isinstance(target, Symbol) else self._names.get(id(target), "")
        if name not in self._definitions.trees:
            raise InputError(f"{name[:40]!r} is not defined")
        if name not in self._used:
            self._used[name] = None
            self._waiting.append(name)
        return Nonterminal(name)

    def _literal(self, node: Node) -> Choice:
        text, is_pattern = literal(node)
        if not is_name(text):
            raise InputError("a literal holds half a surrogate pair")
        if not is_pattern:
            return [(text,)]
        if text == TOKEN_END:
            self.has_token_ends = True
            return [()]
        found, is_long = expand_pattern(text, self)
        self.joins_pieces |= is_long
        return found
