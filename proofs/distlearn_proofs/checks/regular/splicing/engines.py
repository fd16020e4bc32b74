"""The two engines: each finds the least failed splice in a window."""

from collections import defaultdict
from collections.abc import Iterator

from distlearn import Language, Progress, Word, shortlex
from distlearn_proofs.checks.regular.continuations import SplitWords, continuations
from distlearn_proofs.checks.regular.splicing.witness import Demand, FailedSplice
from distlearn_proofs.solver.solver import Solver


def enumerate_for_splice(
    language: Language, demand: Demand, bound: int, progress: Progress
) -> FailedSplice | None:
    """Group the listed prefixes that must agree, and compare each with its group's endings."""
    endings, k = continuations(language, bound, progress), demand.overlap
    groups: defaultdict[tuple[Word, Word], list[Word]] = defaultdict(list)
    for prefix, own in endings.items():
        progress("grouping prefixes", len(prefix), bound)
        if len(prefix) >= k:
            for shared in own if demand.if_shared else [()]:
                groups[prefix[len(prefix) - k :], shared].append(prefix)
    least_shared: dict[tuple[Word, ...], Word] = {}
    for key in sorted(groups, key=lambda key: shortlex(key[1])):
        if len(groups[key]) > 1:
            least_shared.setdefault(tuple(groups[key]), key[1])

    def failures(group: tuple[Word, ...], shared: Word) -> Iterator[FailedSplice]:
        owner = {ending: prefix for prefix in reversed(group) for ending in endings[prefix]}
        by_length = sorted(owner, key=len)
        for v in group:
            progress("comparing prefixes", len(v), bound)
            own, other = set(endings[v]), shared if demand.if_shared else endings[v][0]
            for ending in by_length:
                if len(v) + len(ending) > bound:
                    break
                if ending not in own:
                    yield FailedSplice(owner[ending], v, other, ending, demand)

    found = (each for group in least_shared.items() for each in failures(*group))
    return min(found, key=lambda each: each.order, default=None)


def solve_for_splice(
    language: Language, demand: Demand, solver: Solver, bound: int, progress: Progress
) -> FailedSplice | None:
    """Two unknown prefixes and two unknown suffixes."""
    words = SplitWords(language, bound, progress)
    formula, k = words.formula, demand.overlap
    u, v = words.prefix(), words.prefix()
    other, separating = words.suffix(bound - k), words.suffix(bound - k)
    formula.require(u.length.at_least(k))
    for slots in zip(u.slots[:k], v.slots[:k], strict=True):
        formula.require(words.same(*slots))
    for prefix in (u, v) if demand.if_shared else (v,):
        formula.require(words.accepts(prefix, other))
    formula.require(words.accepts(u, separating))
    formula.require(-words.accepts(v, separating))
    order = words.order(u, v, other, separating)
    meaning = f"sat means that two prefixes that must agree differ up to length {bound}"
    if (model := solver.least_model(formula, order, meaning)) is None:
        return None
    return FailedSplice(
        u.read(model), v.read(model), other.read(model), separating.read(model), demand
    )
