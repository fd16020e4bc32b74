"""The enumerating engine: compare the rows of each pair."""

from bisect import bisect_right

from distlearn import Progress
from distlearn.progress import counting
from distlearn_proofs.checks.substitutability.table.table import Pair, Table


def enumerate_for_pair(table: Table, progress: Progress) -> Pair | None:
    """The least pair that shares one context and not another."""
    # Sort the columns by the size of the largest part that fits them, largest first. Then the
    # columns in which a given part has room are a prefix of each row.
    columns = sorted(zip(table.room, table.columns, strict=True), key=lambda each: -each[0])
    tightness = [-room for room, _ in columns]
    rows: list[list[int]] = [[] for _ in table.parts]
    lessers: list[set[int]] = [set() for _ in table.parts]
    for column, (_, own) in enumerate(counting(columns, "writing rows", progress)):
        for row in own:
            rows[row].append(column)
        for row in own[1:]:
            lessers[row].add(own[0])
    for greater, row_of_greater in enumerate(counting(rows, "comparing rows", progress)):
        last = bisect_right(tightness, -table.sizes[greater]) - 1
        for lesser in sorted(lessers[greater]):
            if rows[lesser][: bisect_right(rows[lesser], last)] != row_of_greater:
                return Pair(greater, lesser)
    return None
