"""Tree grammars and their substitutable learner, by brute force on small nested trees."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, count, product
from typing import NamedTuple

from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.rules import Body, TreeRule
from distlearn.trees.term import Term

HOLE = Nonterminal("□")


class Nested(NamedTuple):
    """A label that is a number is a variable, from 1."""

    label: str | Nonterminal | int
    children: tuple["Nested", ...] = ()


def nested(nodes: Body) -> Nested:
    """The tree that has these nodes in preorder."""
    rest = iter(nodes)

    def take() -> Nested:
        label, arity = next(rest)
        return Nested(label, tuple([take() for _ in range(arity)]))

    return take()


def flat(tree: Nested) -> Body:
    """The inverse of `nested`."""
    return ((tree.label, len(tree.children)), *[node for c in tree.children for node in flat(c)])


def term_of(tree: Nested) -> Term:
    """For a tree of terminals."""
    return Term((str(label), arity) for label, arity in flat(tree))


def trees_up_to(symbols: Collection[tuple[str, int]], size: int) -> set[Term]:
    """Every tree over the symbols that has at most so many nodes."""
    start = Nonterminal("S")
    rules = [TreeRule(start, ((label, arity), *[(start, 0)] * arity)) for label, arity in symbols]
    return tree_language_up_to(TreeGrammar([start], rules), size)


def plugged(stub: Nested, arguments: Sequence[Nested]) -> Nested:
    """stub[x₁ := t₁, …, xₖ := tₖ]."""
    if isinstance(stub.label, int):
        return arguments[stub.label - 1]
    return Nested(stub.label, tuple(plugged(child, arguments) for child in stub.children))


def glued(environment: Nested, stub: Nested) -> Nested:
    """e ⊙ s."""
    if environment.label == HOLE:
        return plugged(stub, environment.children)
    return Nested(environment.label, tuple(glued(child, stub) for child in environment.children))


def tree_language_up_to(grammar: TreeGrammar, size: int) -> set[Term]:
    """The least fixed point of the rules, on the stubs with at most so many terminals."""
    derived: dict[Nonterminal, set[tuple[Nested, int]]] = {x: set() for x in grammar.nonterminals}

    def values(body: Nested) -> set[tuple[Nested, int]]:
        if isinstance(body.label, int):
            return {(body, 0)}
        node = _call(body.label, len(body.children)), 1
        tops = derived[body.label] if isinstance(body.label, Nonterminal) else {node}
        begun: list[tuple[tuple[Nested, ...], int]] = [((top,), own) for top, own in tops]
        for choices in map(values, body.children):
            begun = [((*some, x), m + n) for some, m in begun for x, n in choices if m + n <= size]
        return {(plugged(top, below), total) for (top, *below), total in begun if total <= size}

    before = None
    while before != (before := sum(map(len, derived.values()))):
        for head, body in grammar.rules:
            derived[head] |= values(nested(body))
    return {term_of(tree) for start in grammar.starts for tree, _ in derived[start]}


def cuts_of(tree: Nested, rank: int) -> Iterator[tuple[Nested, Nested]]:
    """Each environment and stub of at most that rank that glue to the tree. x₁ is no stub."""
    for around, subtree in _subtrees(tree):
        for top, below in _tops(subtree, is_root=True):
            if len(below) <= rank:
                yield glued(around, Nested(HOLE, below)), _numbered(top)


def stub_violations(
    window: Collection[Term], size: int, rank: int
) -> Iterator[tuple[Nested, Nested, Nested]]:
    """Two stubs that share an environment, and an environment that takes only the first.

    `window` holds a language's trees of at most `size` nodes.
    """
    trees = {nested(term.symbols) for term in window}
    table = _environments(trees, rank)
    for first, second in product(table, repeat=2):
        if not table[first].isdisjoint(table[second]):
            for environment in table[first] - table[second]:
                if len(flat(glued(environment, second))) <= size:
                    yield first, second, environment


def stub_classes(sample: Iterable[Term], rank: int) -> set[frozenset[Nested]]:
    """The components of the graph that joins any two stubs that share an environment."""
    table = _environments([nested(term.symbols) for term in sample], rank)
    block = {stub: frozenset([stub]) for stub in table}
    for first, second in combinations(table, 2):
        if table[first] & table[second]:
            block |= dict.fromkeys(joined := block[first] | block[second], joined)
    return set(block.values())


def literal_tree_grammar(sample: Collection[Term], rank: int) -> TreeGrammar:
    """⌈f(x₁, …)⌉ → f(x₁, …) and ⌈s₁ ∘ᵢ s₂⌉ → ⌈s₁⌉ ∘ᵢ ⌈s₂⌉, and a wider root over its children."""
    name = {stub: Nonterminal(min(map(repr, c))) for c in stub_classes(sample, rank) for stub in c}

    def named(stub: Nested) -> Nested:
        variables = [Nested(label) for label, _ in flat(stub) if isinstance(label, int)]
        return (
            stub if isinstance(stub.label, int) else Nested(name[_numbered(stub)], tuple(variables))
        )

    rules = []
    for stub, head in name.items():
        if len(stub.children) > rank or stub == _call(stub.label, len(stub.children)):
            rules.append(TreeRule(head, flat(Nested(stub.label, tuple(map(named, stub.children))))))
        for around, inner in list(_subtrees(stub))[1:]:
            outer = nested(tuple((0, 0) if x == HOLE else (x, n) for x, n in flat(around)))
            leaves = [x for x, _ in flat(outer) if isinstance(x, int)]
            if not isinstance(inner.label, int) and len(leaves) <= rank:
                arguments = tuple(Nested(x) if x else named(inner) for x in leaves)
                rules.append(TreeRule(head, flat(Nested(name[_numbered(outer)], arguments))))
    return TreeGrammar([name[nested(term.symbols)] for term in sample], rules)


def _call(label: str | Nonterminal | int, arity: int) -> Nested:
    return Nested(label, tuple(Nested(number) for number in range(1, arity + 1)))


def _environments(trees: Iterable[Nested], rank: int) -> dict[Nested, set[Nested]]:
    table: dict[Nested, set[Nested]] = {}
    for environment, stub in (cut for tree in trees for cut in cuts_of(tree, rank)):
        table.setdefault(stub, set()).add(environment)
    return table


def _subtrees(tree: Nested) -> Iterator[tuple[Nested, Nested]]:
    """Each subtree, after the tree that has a hole in its place."""
    yield Nested(HOLE), tree
    for at, child in enumerate(tree.children):
        for around, subtree in _subtrees(child):
            children = (*tree.children[:at], around, *tree.children[at + 1 :])
            yield Nested(tree.label, children), subtree


def _tops(tree: Nested, *, is_root: bool = False) -> Iterator[tuple[Nested, tuple[Nested, ...]]]:
    """The tree with variables for some of its subtrees, and those subtrees."""
    if not is_root:
        yield Nested(0), (tree,)
    for choice in product(*map(_tops, tree.children)):
        below = tuple(each for _, own in choice for each in own)
        yield Nested(tree.label, tuple(top for top, _ in choice)), below


def _numbered(stub: Nested) -> Nested:
    """With x₁, x₂, … from left to right for its variables."""
    numbers = count(1)
    nodes = flat(stub)
    return nested(tuple((next(numbers), 0) if isinstance(x, int) else (x, n) for x, n in nodes))
