"""L* with only the cells that tell rows apart (Kearns and Vazirani 1994).

A counterexample gives one suffix, by binary search (Rivest and Schapire 1993).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from distlearn.automata.table import START, Table
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Token, Word

_UNMET = -1  # the root's second leaf, until some word differs from ε

_Arc: TypeAlias = tuple[int, Token, Word]
"""A source, a token, and the source's access word followed by the token."""


@dataclass(slots=True, eq=False)
class _Node:
    """A leaf is a state, with the arcs into it. Any other node asks about its suffix."""

    state: int = _UNMET
    arcs: list[_Arc] = field(default_factory=list)
    suffix: Word = ()
    children: tuple["_Node", ...] = ()
    """The child for the answer no, and the child for yes."""


@dataclass(slots=True)
class _Search:
    """A binary search along a counterexample, for the place where the answer changes."""

    word: Word
    is_positive: bool
    states: list[int]
    right: int
    wrong: int


class DiscriminationTree:
    """Each state has an access word, and a suffix on the tree tells any two of them apart."""

    def __init__(self, alphabet: Sequence[Token], oracle: Oracle[Word]) -> None:
        self._alphabet, self._oracle = alphabet, oracle
        self.suffixes: list[Word] = [()]
        self._access: list[Word] = []
        self._leaves: list[_Node] = []
        self._moves: list[dict[Token, int]] = []
        self._accepting: set[int] = set()
        self._root = _Node(children=(_Node(), _Node()))
        [is_accepted] = oracle.accepts([()])
        self._sift(self._new_state(self._root.children[is_accepted], (), is_accepted))

    def hypothesis(self) -> Table:
        """The current automaton. The next `refine` changes it in place."""
        return Table(self._moves, self._accepting)

    def refine(self, counterexamples: Sequence[Word]) -> list[Word]:
        """Split states until the hypothesis is right on all the words. Return those it needed."""
        used: dict[Word, None] = {}
        hypothesis = self.hypothesis()
        waiting = [(w, hypothesis.run(w) not in self._accepting) for w in counterexamples]
        while waiting:
            # The arcs move only after a round, so that the words share the oracle's batches.
            faults: dict[int, tuple[Word, Word, bool]] = {}
            found = zip(waiting, self._faults(waiting), strict=True)
            for (word, is_positive), (state, access, suffix) in found:
                if state not in faults:
                    faults[state], used[word] = (access, suffix, is_positive), None
            self._sift([arc for state in faults for arc in self._split(state, *faults[state])])
            waiting = [
                (w, yes) for w, yes in waiting if (hypothesis.run(w) in self._accepting) != yes
            ]
        return list(used)

    def _faults(self, labelled: list[tuple[Word, bool]]) -> Iterator[tuple[int, Word, Word]]:
        """For each counterexample: a state, a word wrongly led there, and a suffix to show it.

        Replace a prefix of the counterexample by the access word of the state that it reaches. For
        the empty prefix the oracle gives the true answer, and for the whole word the hypothesis's
        answer. Binary search finds a place where the answer changes.
        """
        access, moves = self._access, self._moves
        searches = []
        for word, is_positive in labelled:
            states, right = [state := START], 0
            for end, token in enumerate(word, start=1):
                states.append(state := moves[state][token])
                if right == end - 1 and access[state] == word[:end]:
                    right = end
            searches.append(_Search(word, is_positive, states, right, len(word)))
        while going := [(s, (s.right + s.wrong) // 2) for s in searches if s.wrong - s.right > 1]:
            answers = self._oracle.accepts([access[s.states[at]] + s.word[at:] for s, at in going])
            for (search, middle), answer in zip(going, answers, strict=True):
                if answer == search.is_positive:
                    search.right = middle
                else:
                    search.wrong = middle
        for s in searches:
            yield (
                s.states[s.wrong],
                (*access[s.states[s.right]], s.word[s.right]),
                s.word[s.wrong :],
            )

    def _split(
        self, state: int, access: Word, suffix: Word, answer: bool
    ) -> list[tuple[_Arc, _Node]]:
        """Split off a new state for `access`. Return the arcs that must be sifted again."""
        node, new = self._leaves[state], _Node()
        old = self._leaves[state] = _Node(state)
        moved = [(arc, node) for arc in node.arcs]
        node.arcs, node.suffix = [], suffix
        node.children = (old, new) if answer else (new, old)
        self.suffixes.append(suffix)
        return moved + self._new_state(new, access, state in self._accepting)

    def _new_state(self, leaf: _Node, access: Word, is_accepted: bool) -> list[tuple[_Arc, _Node]]:
        """Add a state. Return its arcs, which are yet to be sifted from the root."""
        state = leaf.state = len(self._access)
        self._access.append(access)
        self._leaves.append(leaf)
        self._moves.append(dict.fromkeys(self._alphabet, state))
        if is_accepted:
            self._accepting.add(state)
        return [((state, token, (*access, token)), self._root) for token in self._alphabet]

    def _sift(self, places: list[tuple[_Arc, _Node]]) -> None:
        """Move arcs down to their leaves, all together, so that the oracle gets batches."""
        while places:
            asking = []
            for place in places:
                arc, node = place
                if node.children:
                    asking.append(place)
                    continue
                if node.state == _UNMET:
                    asking += self._new_state(node, arc[2], START not in self._accepting)
                node.arcs.append(arc)
                self._moves[arc[0]][arc[1]] = node.state
            if not asking:
                return
            answers = self._oracle.accepts([arc[2] + node.suffix for arc, node in asking])
            places = [(arc, n.children[yes]) for (arc, n), yes in zip(asking, answers, strict=True)]
