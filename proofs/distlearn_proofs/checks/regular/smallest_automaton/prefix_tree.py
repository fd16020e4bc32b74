"""The tree of a labelled sample's prefixes."""

from collections.abc import Iterable

from distlearn import Automaton, Labelled, Progress, Token
from distlearn.automata.table import START
from distlearn.graphs import reachable
from distlearn.progress import counting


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
