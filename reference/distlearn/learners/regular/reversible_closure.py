"""The finest quotient of a prefix tree that is k-reversible, kept up as words are added."""

from functools import partial

from distlearn.automata.table import START, Table
from distlearn.graphs import representative
from distlearn.words.alphabet import Alphabet, Packed


class ReversibleClosure:
    """A k-leader of a state is a word of k letters on a path into it.

    In the prefix tree a state has at most one, and only states with the same one ever merge. So
    no state comes to have two, and none need be propagated.
    """

    def __init__(self, k: int) -> None:
        self._k = k
        self._merged_into = [START]
        self._find = partial(representative, self._merged_into)
        self._forward: dict[int, dict[Packed, int]] = {START: {}}
        self._backward: dict[int, dict[Packed, int]] = {START: {}}
        """For each state, the sources of its incoming arcs, by their leader and the letter."""
        self._final: dict[Packed, int] = {}
        """The final state for each leader. A word of fewer than k letters is its own key."""

    def __len__(self) -> int:
        return len(self._forward)

    def add(self, word: Packed) -> None:
        """Accept the word too."""
        k, forward, merged_into = self._k, self._forward, self._merged_into
        state = self._find(START)
        for place, letter in enumerate(word):
            row = forward[state]
            if letter not in row:
                new = row[letter] = len(merged_into)
                merged_into.append(new)
                forward[new] = {}
                self._backward[new] = {word[place - k : place + 1]: state} if place >= k else {}
            state = row[letter]
            if state not in forward:
                state = row[letter] = self._find(state)
        self._merge(state, self._final.setdefault(word[-k:] if k else "", state))

    def table(self, alphabet: Alphabet) -> Table:
        """The automaton so far."""
        find, token_of = self._find, alphabet.token_of
        number = {state: n for n, state in enumerate({find(START): {}} | self._forward)}
        moves = [
            {token_of[letter]: number[find(to)] for letter, to in self._forward[state].items()}
            for state in number
        ]
        return Table(moves, {number[find(state)] for state in self._final.values()})

    def _merge(self, first: int, second: int) -> None:
        """Merge two states, and go on until no two arcs into or out of a state share a key."""
        forward, backward = self._forward, self._backward
        pending = [(first, second)]
        while pending:
            kept, lost = map(self._find, pending.pop())
            if kept == lost:
                continue
            if len(forward[kept]) + len(backward[kept]) < len(forward[lost]) + len(backward[lost]):
                kept, lost = lost, kept
            self._merged_into[lost] = kept
            for arcs in (forward, backward):
                row = arcs[kept]
                for key, state in arcs.pop(lost).items():
                    if (other := row.setdefault(key, state)) != state:
                        pending.append((other, state))
