"""The size of a sample of plane graphs: its patterns can be exponentially many."""

from collections.abc import Collection

from distlearn.plane.cycles import simple_cycles, splits
from distlearn.plane.maps import Map, inside, rotations
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.work import Budget

_CUT_COST, _SPLIT_COST = 2, 4  # units of max_size for each dart


def check_size(sample: Collection[Map], boundary: int, settings: Settings) -> None:
    """Refuse too large a sample. A cut costs by the size of its graph, a split by its pattern's."""
    cause = f"there are too many patterns with a boundary of up to {boundary} edges"
    size = Budget(settings.max_size, f"{cause}; give fewer or smaller graphs, or a lower boundary")
    # Cuts are quicker to count than splits, so they are all counted first.
    cycles = []
    for example in counting(sample, "counting patterns", settings.progress, every=1):
        for cycle in simple_cycles(example, boundary):
            cycles.append((example, cycle))
            size.spend(_CUT_COST * len(example))
    seen: set[Map] = set()
    for example, cycle in counting(cycles, "counting splits", settings.progress):
        if (pattern := inside(example, cycle)) not in seen:
            seen.update(rotations(pattern))
            for _ in splits(pattern, boundary):
                size.spend(_SPLIT_COST * len(pattern))
