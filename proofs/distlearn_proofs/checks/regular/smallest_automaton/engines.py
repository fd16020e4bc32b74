"""The two engines: each finds an automaton with at most so many states that fits the labels.

Both work on the tree of the sample's prefixes.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from distlearn import Automaton, Labelled, Progress, Token, Word
from distlearn.automata.table import START
from distlearn.graphs import reachable
from distlearn.progress import counting
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal
from distlearn_proofs.solver.solver import Solver

MOST_UNPRUNED = 100_000
"""In a formula with more clauses than this, plain code finds the conflicts before Z3 runs."""

_Arc = tuple[int, Token]


class PrefixTree:
    """A node is `live` if a positive word goes through it. Any other may fall off an automaton."""

    def __init__(self, sample: Iterable[Labelled], progress: Progress) -> None:
        self.children: list[dict[Token, int]] = [{}]
        self.labels: dict[int, bool] = {}
        self.live = {START}
        for word, is_positive in counting(sorted(sample), "reading words", progress):
            node = START
            for token in word:
                if token not in self.children[node]:
                    self.children[node][token] = len(self.children)
                    self.children.append({})
                node = self.children[node][token]
                if is_positive:
                    self.live.add(node)
            self.labels[node] = is_positive
        self.order = reachable([START], lambda node: self.children[node].values())
        """The nodes, in shortlex order of their prefixes."""

    def words_of(self, nodes: Iterable[int]) -> tuple[Word, ...]:
        """The prefix of each."""
        above = {c: (node, a) for node, row in enumerate(self.children) for a, c in row.items()}

        def backwards(node: int) -> Iterator[Token]:
            while node != START:
                node, token = above[node]
                yield token

        return tuple(tuple(backwards(node))[::-1] for node in nodes)

    def conflict(self, one: int, other: int) -> bool:
        """Whether some suffix is labelled differently after the two."""
        children, labels, pairs = self.children, self.labels, [(one, other)]
        for one, other in pairs:
            if one in labels and labels.get(other, labels[one]) != labels[one]:
                return True
            theirs = children[other]
            pairs += [(child, theirs[a]) for a, child in children[one].items() if a in theirs]
        return False

    def distinct_nodes(self, fitting: Automaton, progress: Progress) -> list[int]:
        """Live nodes that conflict with each other, taken greedily. The root is the first.

        Nodes that reach one state of an automaton that fits cannot conflict, which saves asking.
        """
        taken: dict[int, int] = {}
        reached = [(START, START)]
        for node, state in counting(reached, "comparing prefixes", progress, every=16):
            if state not in taken and all(self.conflict(node, other) for other in taken.values()):
                taken[state] = node
            row, children = fitting.moves[state], self.children[node].items()
            reached += [(child, row[token]) for token, child in children if child in self.live]
        return list(taken.values())


def is_large(tree: PrefixTree, states: int) -> bool:
    """Whether the formula for that many states has more than `MOST_UNPRUNED` clauses."""
    return len(tree.order) * states**2 > MOST_UNPRUNED


def solve_for_automaton(
    tree: PrefixTree, distinct: Sequence[int], solver: Solver, states: int, progress: Progress
) -> Automaton | None:
    """Colour the tree with states (Heule and Verwer 2010). Distinct nodes get the first ones."""
    formula, colours = Formula(progress), range(states)
    fixed = {node: state for state, node in enumerate(distinct[:states])}
    prunes = is_large(tree, states)

    def colouring(node: int) -> list[Literal]:
        if node in fixed:
            return [TRUE if state == fixed[node] else FALSE for state in colours]
        progress("encoding", node, len(tree.order))
        barred = {q for other, q in fixed.items() if prunes and tree.conflict(node, other)}
        return [FALSE if state in barred else formula.variable() for state in colours]

    tokens = sorted({token for row in tree.children for token in row})
    arcs = {arc: [formula.variable() for _ in colours] for arc in product(colours, tokens)}
    choices = [[-formula.at_most_one(targets), *targets] for targets in arcs.values()]
    accepting = [formula.variable() for _ in colours]
    at = {START: colouring(START)}
    for node in tree.order:
        here = [(state, literal) for state, literal in enumerate(at.pop(node)) if literal != FALSE]
        if node in tree.live:
            formula.require(*(literal for _, literal in here))
        for state, literal in here if node in tree.labels else ():
            formula.require(-literal, accepting[state] if tree.labels[node] else -accepting[state])
        for token, child in tree.children[node].items():
            at[child] = colouring(child)
            for state, literal in here:
                for arc, there in zip(arcs[state, token], at[child], strict=True):
                    formula.require(-literal, -arc, there)
                    if child in tree.live:
                        formula.require(-literal, -there, arc)
    meaning = f"sat means that an automaton of {states} states fits the labels"
    model = solver.least_model(formula, [*choices, *([-each, each] for each in accepting)], meaning)
    if model is None:
        return None
    chosen = ((*arc, q) for arc, targets in arcs.items() for q in colours if targets[q] in model)
    return Automaton(START, chosen, (state for state in colours if accepting[state] in model))


def enumerate_for_automaton(tree: PrefixTree, states: int, progress: Progress) -> Automaton | None:
    """Try each target for each arc, as the tree first needs it. None is a missing arc."""
    arcs: dict[_Arc, int | None] = {}
    untried: list[tuple[_Arc, Iterator[int | None]]] = []
    while True:
        progress("trying arcs", len(arcs), None)
        labels, needed = _walk(tree, arcs)
        if labels is not None:
            if needed is None:
                present = ((*arc, target) for arc, target in arcs.items() if target is not None)
                return Automaton(START, present, (state for state in labels if labels[state]))
            used = 1 + max(filter(None, arcs.values()), default=START)
            untried.append((needed, iter([None, *range(min(used + 1, states))])))
        while untried and (target := next(untried[-1][1], states)) == states:
            del arcs[untried.pop()[0]]
        if not untried:
            return None
        arcs[untried[-1][0]] = target


def _walk(
    tree: PrefixTree, arcs: dict[_Arc, int | None]
) -> tuple[dict[int, bool] | None, _Arc | None]:
    """The states' labels, or None if the arcs contradict the tree; and the first arc not chosen."""
    labels: dict[int, bool] = {}
    needed, reached = None, [(START, START)]
    for node, state in reached:
        if node in tree.labels and labels.setdefault(state, tree.labels[node]) != tree.labels[node]:
            return None, None
        for token, child in tree.children[node].items():
            if (state, token) not in arcs:
                needed = needed or (state, token)
            elif (target := arcs[state, token]) is not None:
                reached.append((child, target))
            elif child in tree.live:
                return None, None
    return labels, needed
