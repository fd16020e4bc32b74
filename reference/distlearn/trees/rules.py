"""The rules of a simple context-free tree grammar, which neither copy nor delete."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import is_name
from distlearn.trees.preorder import is_one_tree

Node: TypeAlias = tuple[str | Nonterminal | int, int]
"""A terminal, a nonterminal or the number of a variable, from 1, and its number of children."""
Body: TypeAlias = tuple[Node, ...]
"""A tree of nodes, in preorder."""


class TreeRule(NamedTuple):
    """head(x₁, …, xₖ) → body. The body has each of those variables once, in any order."""

    head: Nonterminal
    body: Body

    @property
    def rank(self) -> int:
        """The number of the head's arguments."""
        return len(variables_in(self.body))

    @property
    def children(self) -> tuple[Nonterminal, ...]:
        """The body's nonterminals, in preorder."""
        return tuple([label for label, _ in self.body if isinstance(label, Nonterminal)])


TreeRules: TypeAlias = tuple[TreeRule, ...]


def variables_in(body: Iterable[Node]) -> list[int]:
    """The numbers of the body's variables, from left to right."""
    return [label for label, _ in body if isinstance(label, int)]


def terminals_in(body: Iterable[Node]) -> int:
    """The number of terminals in the body."""
    return sum([isinstance(label, str) for label, _ in body])


def permutes(body: Body) -> bool:
    """Whether the variables are out of order."""
    variables = variables_in(body)
    return variables != sorted(variables)


def applied(head: Nonterminal, rank: int) -> Body:
    """head(x₁, …, xₖ)."""
    return ((head, rank), *[(number, 0) for number in range(1, rank + 1)])


def around_variables(body: Body) -> list[Body]:
    """What lies before, between and after the variables."""
    places = [at for at, (label, _) in enumerate(body) if isinstance(label, int)]
    return [body[a + 1 : b] for a, b in zip([-1, *places], [*places, len(body)], strict=True)]


def substituted(body: Body, pieces_of: Callable[[Nonterminal], Sequence[Body]]) -> Body:
    """Replace each nonterminal by a body, which `pieces_of` gives as `around_variables` does."""
    nodes: list[Node] = []
    # `missing` counts the subtrees that are still to come. `later` holds the pieces of replaced
    # nonterminals, each with the count at which the argument before it has ended.
    later: list[tuple[int, Body]] = []
    missing = 1
    for node in body:
        label, arity = node
        missing += arity - 1
        if isinstance(label, Nonterminal):
            pieces = pieces_of(label)
            nodes += pieces[0]
            later += [(missing - done, pieces[done]) for done in range(arity, 0, -1)]
        else:
            nodes.append(node)
        while later and later[-1][0] == missing:
            nodes += later.pop()[1]
    return tuple(nodes)


def ranks_of(starts: Starts, rules: TreeRules) -> dict[Nonterminal, int]:
    """The starts, the heads and the other nonterminals. A malformed grammar is an `InputError`."""
    if not all(map(_is_nonterminal, starts)):
        raise InputError(f"a start symbol must be a named Nonterminal: {starts!r:.100}")
    ranks = dict.fromkeys(starts, 0)
    nodes: dict[Node, None] = {}  # each is checked once
    of_rules = [_checked_rank(rule, nodes) for rule in rules]
    heads = zip([rule.head for rule in rules], of_rules, strict=True)
    check_ranks([*heads, *nodes], ranks)
    return ranks


def check_ranks(nodes: Iterable[Node], ranks: dict[Nonterminal, int]) -> None:
    """Refuse a nonterminal that has two ranks, and record the rank of each new one."""
    for label, arity in nodes:
        if isinstance(label, Nonterminal) and ranks.setdefault(label, arity) != arity:
            cause = f"{label.name:.40} has both {ranks[label]} and {arity} arguments"
            raise InputError(f"{cause}; a nonterminal has one rank, and a start symbol 0")


def _checked_rank(rule: TreeRule, known: dict[Node, None]) -> int:
    if not (
        isinstance(rule, TreeRule)
        and _is_nonterminal(rule.head)
        and type(rule.body) is tuple
        and all(map(_is_node, new := [node for node in rule.body if node not in known]))
        and is_one_tree([arity for _, arity in rule.body])
    ):
        cause = "a rule needs a named head, and a body whose nodes make up one tree in preorder"
        raise InputError(f"{cause}: {rule!r:.200}")
    known.update(dict.fromkeys(new))
    variables = sorted(variables_in(rule.body))
    if variables != list(range(1, len(variables) + 1)):
        cause = f"a rule for {rule.head.name:.40} has the variables {variables!r:.60}"
        raise InputError(f"{cause}; it must have 1, 2, … once each")
    return len(variables)


def _is_node(node: object) -> bool:
    if not (type(node) is tuple and len(node) == 2):
        return False
    label, arity = node
    return is_name(label) or _is_nonterminal(label) or (type(label) is int and arity == 0)


def _is_nonterminal(value: object) -> bool:
    return isinstance(value, Nonterminal) and is_name(value.name)
