"""What a tree grammar means, and substitutability for trees, by brute force on small trees."""

from collections.abc import Collection, Iterator
from itertools import product

from distlearn.languages.nonterminal import Nonterminal
from distlearn.spec import tree_substitutable
from distlearn.spec.notation import table
from distlearn.spec.stubs import Nested, call, cuts, flat, glue, nested, plug, term_of
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.rules import TreeRule
from distlearn.trees.term import Term


def trees_up_to(symbols: Collection[tuple[str, int]], size: int) -> set[Term]:
    """Every tree over the symbols that has at most so many nodes."""
    start = Nonterminal("S")
    rules = [TreeRule(start, ((label, arity), *[(start, 0)] * arity)) for label, arity in symbols]
    return tree_language_up_to(TreeGrammar([start], rules), size)


def tree_language_up_to(grammar: TreeGrammar, size: int) -> set[Term]:
    """The least fixed point of the rules, on the stubs with at most so many terminals."""
    derived: dict[Nonterminal, set[tuple[Nested, int]]] = {x: set() for x in grammar.nonterminals}

    def values(body: Nested) -> set[tuple[Nested, int]]:
        if isinstance(body.label, int):
            return {(body, 0)}
        node = call(body.label, len(body.children)), 1
        tops = derived[body.label] if isinstance(body.label, Nonterminal) else {node}
        begun: list[tuple[tuple[Nested, ...], int]] = [((top,), own) for top, own in tops]
        for choices in map(values, body.children):
            begun = [((*some, x), m + n) for some, m in begun for x, n in choices if m + n <= size]
        return {(plug(top, below), total) for (top, *below), total in begun if total <= size}

    before = None
    while before != (before := sum(map(len, derived.values()))):
        for head, body in grammar.rules:
            derived[head] |= values(nested(body))
    return {term_of(tree) for start in grammar.starts for tree, _ in derived[start]}


def stub_violations(
    window: Collection[Term], size: int, rank: int
) -> Iterator[tuple[Nested, Nested, Nested]]:
    """Two stubs that share an environment, and an environment that takes only the first.

    `window` holds a language's trees of at most `size` nodes.
    """
    rows = table(cuts([nested(term.symbols) for term in window], rank))
    for first, second in product(rows, repeat=2):
        if not rows[first].isdisjoint(rows[second]):
            for environment in rows[first] - rows[second]:
                if len(flat(glue(environment, second))) <= size:
                    yield first, second, environment


def literal_tree_grammar(sample: Collection[Term], rank: int) -> TreeGrammar:
    """The grammar that `tree-substitutable` must give with `literal`."""
    return tree_substitutable.build(sample, rank)
