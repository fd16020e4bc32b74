"""Two automata, run side by side."""

from collections.abc import Iterator
from typing import TypeAlias

from distlearn.automata.table import START, Table
from distlearn.errors import LimitError
from distlearn.progress import Progress, counting, silent
from distlearn.words.word import Token, Word

_DEAD = -1

_Pair: TypeAlias = tuple[int, int]


def shortest_differences(
    first: Table,
    second: Table,
    starts: _Pair = (START, START),
    *,
    both_ways: bool = True,
    max_pairs: int | None = None,
    progress: Progress = silent,
) -> Iterator[Word]:
    """Shortest words that the first accepts and the second rejects.

    There is one for each pair of states that such a word leads to, and the least comes first.
    With `both_ways`, the words that only the second accepts count too.

    >>> list(shortest_differences(Table([{"a": 0}], {0}), Table([{"a": 1}, {}], {0, 1})))
    [('a', 'a')]
    """
    rows, other_rows = [*first.moves, {}], [*second.moves, {}]  # the last row is _DEAD's
    accepting, other_accepting = first.accepting, second.accepting
    came_from: dict[_Pair, tuple[_Pair, Token] | None] = {starts: None}
    level = [starts]
    while level:
        if apart := [
            pair
            for pair in level
            if (yes := pair[0] in accepting) != (pair[1] in other_accepting) and (both_ways or yes)
        ]:
            return (_word_to(pair, came_from) for pair in apart)
        following = []
        for pair in counting(level, "pairing states", progress):
            row, other_row = rows[pair[0]], other_rows[pair[1]]
            is_enough = not both_ways or row.keys() >= other_row.keys()
            for token in row if is_enough else sorted({*row, *other_row}):
                target = row.get(token, _DEAD), other_row.get(token, _DEAD)
                if target not in came_from:
                    came_from[target] = (pair, token)
                    following.append(target)
            if max_pairs is not None and len(came_from) > max_pairs:
                cause = "the automata have too many pairs of states"
                raise LimitError(cause, max_pairs, "max_pairs")
        level = following
    return iter(())


def _word_to(pair: _Pair, came_from: dict[_Pair, tuple[_Pair, Token] | None]) -> Word:
    tokens = []
    while (link := came_from[pair]) is not None:
        pair, token = link
        tokens.append(token)
    return tuple(reversed(tokens))
