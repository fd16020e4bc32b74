"""Which tokens can stand just outside each component of each symbol, in any word.

A bottom-up parser finds a tuple's components at every distance from each other. In a long word,
this rules out most of those places before anything is built on them.
"""

from collections import defaultdict
from itertools import pairwise
from typing import TypeAlias

from distlearn.graphs import grouped, strong_components
from distlearn.multiple.steps import Step, Steps
from distlearn.words.word import Token

Beside: TypeAlias = frozenset[Token | None]
"""A set of tokens, in which None stands for the end of the word."""
_Node: TypeAlias = tuple[int, int, bool]
"""A symbol, one bound of its shape, and whether the token outside is meant, or the one inside."""


def neighbours(steps: Steps) -> dict[int, list[tuple[int, Beside]]]:
    """For each symbol, each bound of its shape with all that can stand outside it."""
    tokens: dict[_Node, Beside] = {(steps.root, b, True): frozenset([None]) for b in (0, 1)}
    for run, symbol in steps.runs.items():
        tokens[symbol, 0, False], tokens[symbol, 1, False] = frozenset(run[:1]), frozenset(run[-1:])
    sources: defaultdict[_Node, list[_Node]] = defaultdict(list)
    for step, made in steps.heads.items():
        flows = _flows(step)
        for operands, heads in made.items():
            for head in heads:
                symbols = (*operands, head)
                for (own, bound, is_out), (other, its_bound, its_side) in flows:
                    sources[symbols[own], bound, is_out].append(
                        (symbols[other], its_bound, its_side)
                    )
    for cycle in strong_components(list(sources), sources.__getitem__):
        known = {tokens.get(each, frozenset()) for node in cycle for each in (node, *sources[node])}
        tokens.update(dict.fromkeys(cycle, frozenset().union(*known)))
    return grouped((s, (bound, beside)) for (s, bound, is_out), beside in tokens.items() if is_out)


def _flows(step: Step) -> list[tuple[_Node, _Node]]:
    """The inclusions that a step implies: the first node of each pair has all the second's tokens.

    The head of the step counts as operand -1.
    """
    flows: list[tuple[_Node, _Node]] = []
    used = [0, 0]
    for index, sides in enumerate(step.layout):
        pieces = []  # the operand, its component's first bound, and whether it is no copy
        for side in sides:
            if side and step.copied is not None:
                pieces.append((0, 2 * step.copied, False))
            else:
                pieces.append((side, used[side], True))
                used[side] += 2
        for end, (own, bound, is_placed) in enumerate((pieces[0], pieces[-1])):
            flows.append(((-1, 2 * index + end, False), (own, bound + end, False)))
            flows += [((own, bound + end, True), (-1, 2 * index + end, True))] * is_placed
        for (left, end, is_left_placed), (right, start, is_right_placed) in pairwise(pieces):
            flows += [((left, end + 1, True), (right, start, False))] * is_left_placed
            flows += [((right, start, True), (left, end + 1, False))] * is_right_placed
    return flows
