"""The reduction of ReGLiScore (Coste and Nicolas 2019, Algorithms 1 and 2).

The paper gives up on a span that has two irreducible paths. Here paths with the same labels count
as one, or no sample would do for ac*bd: in it, acb is [a][b] whichever side takes the c.

By default a path is reducible if some of its labels make up a rule's body, so that each substring
is parsed once. With `literal` it is reducible if another path skips some of its positions, as in
the paper. Before convergence the two can give different grammars.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from distlearn.errors import LimitError
from distlearn.learners.reglis.bottom import FlatGrammar
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Packed, packed_shortlex


def reduce_once(
    grammar: FlatGrammar, composite: Collection[Packed], settings: Settings, max_paths: int
) -> FlatGrammar | None:
    """Reduce each body, shortest first, by the rules so far. None if the algorithm gives up.

    A start symbol whose class is `composite` labels no edge, as it would compete with the primes
    that make it up.
    """
    starts = set(grammar.starts)
    head_of: dict[Packed, Packed] = {}
    edge_of: dict[Packed, Packed] = {}
    reduced: dict[Packed, Packed] = {}
    bodies = sorted(grammar.head_of, key=packed_shortlex)
    for body in counting(bodies, "reducing rules", settings.progress):
        head = grammar.head_of[body]
        if settings.literal:
            paths = _paths_by_position(body, edge_of, max_paths)
        elif _reduce_inner_spans(body, edge_of, reduced):
            paths = _irreducible_paths(body, edge_of, reduced)
        else:
            return None
        heads = {head_of[path] for path in paths if path in head_of}
        if len(heads) > 1 or not paths:
            return None
        if heads - {head}:
            if head in starts:
                starts |= heads
        elif new := {path: head for path in paths if path not in head_of}:
            head_of |= new
            if head not in composite:
                edge_of |= new
                reduced.clear()
    rules = Counter(head_of.values())
    if any(count == 1 and head not in starts for head, count in rules.items()):
        return None
    return FlatGrammar(frozenset(starts & rules.keys()), head_of)


def _paths_by_position(
    body: Packed, edge_of: Mapping[Packed, Packed], max_paths: int
) -> list[Packed]:
    """Algorithm 2: the labels of the irreducible paths through a body, or none where it fails."""
    size = len(body)
    if size == 1:
        return [body]
    # For each span, the labels of each irreducible path. A path is the bit mask of its positions.
    paths = {(at, at + 1): {3 << at: edge_of.get(a, a)} for at, a in enumerate(body)}
    for end in range(2, size + 1):
        for start in reversed(range(end - 1)):
            halves = [(paths[start, mid], paths[mid, end]) for mid in range(start + 1, end)]
            joined = {
                x | y: left[x] + right[y] for left, right in halves for x in left for y in right
            }
            if len(joined) > max_paths:
                cause = f"a right side of {size} symbols has too many paths"
                raise LimitError(cause, max_paths, "max_paths")
            heads = {edge_of[labels] for labels in joined.values() if labels in edge_of}
            is_inner = end - start < size
            if heads and is_inner:
                joined = {1 << start | 1 << end: min(heads)}
            own = {x: joined[x] for x in joined if not any(x & y == y != x for y in joined)}
            if len(heads) > 1 or (is_inner and len(set(own.values())) > 1):
                return []
            paths[start, end] = own
    return sorted(set(paths[0, size].values()))


def _irreducible_paths(
    span: Packed, edge_of: Mapping[Packed, Packed], reduced: Mapping[Packed, Packed]
) -> list[Packed]:
    """The span's paths that join those of a prefix and a suffix, where no edge crosses the join."""
    if len(span) == 1:
        return [span]
    joints = {
        (left := reduced[span[:cut]]) + reduced[span[cut:]]: len(left)
        for cut in range(1, len(span))
    }
    return [
        path
        for path, joint in joints.items()
        if not any(
            path[start:end] in edge_of and end - start < len(path)
            for start in range(joint)
            for end in range(joint + 1, len(path) + 1)
        )
    ]


def _reduce_inner_spans(
    body: Packed, edge_of: Mapping[Packed, Packed], reduced: dict[Packed, Packed]
) -> bool:
    """Store the reduction of each proper substring. False if one has none, or more than one."""
    waiting = [body[1:], body[:-1]] if len(body) > 1 else []
    while waiting:
        span = waiting.pop()
        if span in reduced:
            continue
        if missing := [each for each in (span[1:], span[:-1]) if each and each not in reduced]:
            waiting += [span, *missing]
            continue
        paths = _irreducible_paths(span, edge_of, reduced)
        found = {edge_of[path] for path in paths if path in edge_of} or paths
        if len(found) != 1:
            return False
        [reduced[span]] = found
    return True
