"""A proof of unambiguity by a noncanonical test, which may look past whole subtrees.

Theorem. Suppose that a set holds the first pairs of `Walks` and the successors of each of its
pairs, and that from none can both walks end. Then no word has two trees. For the walks through two
different trees of one word would stay within the set, and end together.
"""

from dataclasses import dataclass
from typing import Self

from distlearn import Grammar, Progress
from distlearn.progress import silent
from distlearn.text.plural import plural
from distlearn_proofs.certificates.ambiguity.items import item_table, rooted
from distlearn_proofs.certificates.ambiguity.walks import Pair, Walks, without_empty_subtrees
from distlearn_proofs.certificates.obligation import Checker
from distlearn_proofs.certificates.regular.inside import steps


@dataclass(frozen=True)
class Noncanonical:
    """All the pairs of places that two walks can reach, if each remembers `depth` items."""

    depth: int
    pairs: tuple[Pair, ...]

    def to_data(self) -> dict[str, object]:
        """Each item once, and the pairs, which name items by number."""
        number, items = item_table(i for pair in self.pairs for i in (*pair.first, *pair.second))
        pairs = [
            [[number[item] for item in first], [number[item] for item in second], are_twins]
            for first, second, are_twins in self.pairs
        ]
        return {"kind": "noncanonical", "depth": self.depth, "items": items, "pairs": pairs}

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`."""
        from distlearn_proofs.certificates.ambiguity import shapes

        saved = shapes.Noncanonical.decode(data, "certificate")
        item = saved.table().__getitem__
        pairs = (Pair((*map(item, a),), (*map(item, b),), twins) for a, b, twins in saved.pairs)
        return cls(saved.depth, tuple(pairs))

    def __str__(self) -> str:
        pairs = plural(len(self.pairs), "pair")
        return f"two different trees of a word would pass through {pairs} of places, and never end"

    def explain(self) -> str:
        """The argument, and each pair."""
        lines = [
            "Take two different trees of one word, and leave out their subtrees for ε.",
            "Walk through both from the left, passing together over each largest common subtree.",
            f"Remember the innermost {plural(self.depth, 'rule')} of each walk.",
            "Only these pairs of places can be reached, and from none can both walks end.",
            "An = marks two nodes that have been alike so far, and so cannot both be complete.",
        ]
        for first, second, are_twins in self.pairs:
            stacks = ("; ".join(map(str, stack)) for stack in (first, second))
            lines.append("  " + ("  =  " if are_twins else "  |  ").join(stacks))
        return "\n".join(lines)


def flaw(grammar: Grammar, proof: Noncanonical, progress: Progress = silent) -> str | None:
    """Why the pairs do not show that the grammar is unambiguous, or None if they do."""
    budget = steps(progress)
    if (rules := without_empty_subtrees(rooted(grammar), budget)) is None:
        return "two trees differ only in their subtrees for ε"
    if not all(pair.first and pair.second for pair in proof.pairs):
        return "a place needs at least one item"
    walks, pairs = Walks(rules, proof.depth, budget), set(proof.pairs)
    if not pairs.issuperset(walks.starts()):
        return "a first pair is missing"
    for number, pair in enumerate(proof.pairs):
        for successor in walks.successors(pair):
            if successor is None:
                return f"both walks can end from pair {number}"
            if successor not in pairs:
                return f"a successor of pair {number} is missing"
    return None


CHECKER = Checker(
    Noncanonical.from_data,
    lambda claim, proof: flaw(claim.grammar("grammar"), proof, claim.progress),
)
