"""What a conjecture assumes and what it concludes, however its connectives are arranged."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from distlearn_proofs.conjectures.conjecture import UNWRITTEN, Conjecture, Node
from distlearn_proofs.conjectures.truth import CONNECTIVES
from distlearn_proofs.conjectures.vocabulary import Sort


class Condition(NamedTuple):
    """That a statement of the conjecture has this truth."""

    node: int
    truth: bool


class Part(NamedTuple):
    """One way to break the conjecture needs the `premises`, and a predicate to come out so."""

    premises: frozenset[Condition]
    breach: Condition


def parts(conjecture: Conjecture) -> list[Part]:
    """`not P or Q` and `not (P and not Q)` have the premise P, as `P implies Q` does."""
    nodes, found = conjecture.nodes, []
    waiting = [Part(frozenset(), Condition(len(nodes) - 1, False))]
    seen = set()
    while waiting:
        if (part := waiting.pop()) in seen:
            continue
        seen.add(part)
        premises, (index, truth) = part.premises, _plain(conjecture, part.breach)
        name, arguments = nodes[index].name, nodes[index].arguments
        if name not in CONNECTIVES:
            found.append(Part(premises, Condition(index, truth)))
            continue
        left, right = arguments
        if name in ("implies", "iff") and not truth:
            for premise, conclusion in [(left, right), (right, left)][: 1 + (name == "iff")]:
                assumed = premises | {Condition(premise, True)}
                waiting.append(Part(assumed, Condition(conclusion, False)))
            continue
        sides = [Condition(left, truth and name != "implies"), Condition(right, truth)]
        sides = [_plain(conjecture, each) for each in sides]
        needs_both = (name, truth) in (("and", True), ("or", False))
        if needs_both and sides[0].truth != sides[1].truth:
            denied, affirmed = sorted(sides, key=lambda each: each.truth)
            waiting.append(Part(premises | {affirmed}, denied))
        else:
            waiting += (Part(premises, each) for each in reversed(sides))
    return found


def _plain(conjecture: Conjecture, condition: Condition) -> Condition:
    """The same condition, on a statement that does not begin with `not`."""
    index, truth = condition
    while (node := conjecture.nodes[index]).name == "not":
        index, truth = node.arguments[0], not truth
    return Condition(index, truth)


def denial(conjecture: Conjecture, conditions: Iterable[Condition]) -> Conjecture:
    """The conjecture whose counterexamples are the cases that meet all of the conditions."""
    wanted = sorted(conditions)
    used = {each.node for each in wanted}
    for index in range(max(used), -1, -1):
        if index in used:
            used.update(conjecture.nodes[index].arguments)
    place = {index: number for number, index in enumerate(sorted(used))}
    kept = (conjecture.nodes[index] for index in place)
    nodes = [each._replace(arguments=tuple(place[a] for a in each.arguments)) for each in kept]

    def add(name: str, *arguments: int) -> int:
        nodes.append(Node(name, Sort.STATEMENT, arguments, (), UNWRITTEN))
        return len(nodes) - 1

    met, *others = [place[index] if truth else add("not", place[index]) for index, truth in wanted]
    for other in others:
        met = add("and", met, other)
    add("not", met)
    return replace(conjecture, nodes=tuple(nodes))
