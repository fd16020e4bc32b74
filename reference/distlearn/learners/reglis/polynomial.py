"""The reduction of ReGLiScore (Coste and Nicolas 2019, Algorithms 1 and 2).

The paper gives up on a span that has two irreducible paths. Here paths with the same labels count
as one, or no sample would do for ac*bd: in it, acb is [a][b] whichever side takes the c.

A path is reducible if some of its labels make up a rule's body, so each substring is parsed once.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from distlearn.learners.reglis.bottom import FlatGrammar
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Packed, packed_shortlex


def reduce_once(
    grammar: FlatGrammar, composite: Collection[Packed], settings: Settings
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
        if not _reduce_inner_spans(body, edge_of, reduced):
            return None
        paths = _irreducible_paths(body, edge_of, reduced)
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
