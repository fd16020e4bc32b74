"""The minimal automaton, by partition refinement (Hopcroft 1971)."""

from collections import defaultdict
from collections.abc import Set

from distlearn.automata.table import START, Description, Moves, arcs_of, entering
from distlearn.graphs import reachable
from distlearn.words.word import Token


def minimise(moves: Moves, accepting: Set[int]) -> Description:
    """Drop the states that accept nothing, and merge those that accept the same words.

    It takes O(m log n) for m arcs, however large the alphabet is.
    """
    arcs_into = entering(moves)
    live = set(reachable(accepting, lambda state: [source for _, source in arcs_into[state]]))
    blocks = [set(accepting), live - accepting]
    block_of = {state: int(state not in accepting) for state in live}
    # Arcs may be missing, so neither of the first two blocks is implied by the other.
    waiting = [0, 1]
    while waiting:
        by_token: defaultdict[Token, list[int]] = defaultdict(list)
        for state in blocks[waiting.pop()]:
            for token, source in arcs_into[state]:
                by_token[token].append(source)
        for states in by_token.values():
            parts: defaultdict[int, set[int]] = defaultdict(set)
            for state in states:
                parts[block_of[state]].add(state)
            for block, part in parts.items():
                if len(part) < len(blocks[block]):
                    blocks[block] -= part
                    if len(part) > len(blocks[block]):
                        blocks[block], part = part, blocks[block]
                    block_of.update(dict.fromkeys(part, len(blocks)))
                    waiting.append(len(blocks))
                    blocks.append(part)
    arcs = ((block_of[q], token, block_of[r]) for q, token, r in arcs_of(moves) if r in live)
    return Description(block_of.get(START), arcs, map(block_of.__getitem__, accepting))
