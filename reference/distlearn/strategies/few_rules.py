"""A few of a grammar's rules that still derive some examples, in any formalism."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple

from distlearn.formalisms.formalism import Decomposition, Operation, Part, Productions
from distlearn.graphs import reachable


class Step(NamedTuple, Generic[Part, Operation]):
    """One use of a rule: if the body's nonterminals derive the yields, the head derives a part."""

    item: tuple[Part, int]
    body: Decomposition[Operation, int]
    yields: tuple[Part, ...]


class _Clause(NamedTuple):
    """A `Step` as a Horn clause over numbered items. A rule is a head and a body's index."""

    conclusion: int
    premises: tuple[int, ...]
    rule: tuple[int, int]


_GOAL = 0
_FREE = -1, -1  # stands for the rule in the clauses that lead from the examples to the goal


def few_rules(
    whole: Productions[Part, Operation],
    steps: Iterable[Step[Part, Operation]],
    examples: Sequence[Part],
    spend: Callable[[int], None],
) -> Productions[Part, Operation]:
    """Drop nonterminals and then rules, for as long as the `steps` still derive the examples.

    Those that derive the fewest parts are dropped first, so the general ones tend to remain.
    """
    clauses = _clauses(whole, steps, examples)
    for owner in (lambda rule: rule[:1], lambda rule: rule):
        clauses = _least(clauses, owner, spend)
    used = {clause.rule for clause in clauses}
    heads = {head for head, _ in used}
    bodies = [
        [body for place, body in enumerate(own) if (head, place) in used]
        for head, own in enumerate(whole.bodies)
    ]
    return Productions(whole.names, [start for start in whole.starts if start in heads], bodies)


def _clauses(
    whole: Productions[Part, Operation],
    steps: Iterable[Step[Part, Operation]],
    examples: Sequence[Part],
) -> list[_Clause]:
    numbers: defaultdict[Hashable, int] = defaultdict(lambda: len(numbers) + 1)
    number = numbers.__getitem__
    places = [{body: place for place, body in enumerate(own)} for own in whole.bodies]
    clauses = [
        _Clause(
            number(item),
            tuple(map(number, zip(yields, body[1], strict=True))),
            (item[1], places[item[1]][body]),
        )
        for item, body, yields in steps
    ]
    for index, example in enumerate(examples):
        clauses += [_Clause(number(index), (number((example, s)),), _FREE) for s in whole.starts]
    return [*clauses, _Clause(_GOAL, tuple(map(number, range(len(examples)))), _FREE)]


def _least(
    clauses: list[_Clause],
    owner: Callable[[tuple[int, int]], tuple[int, ...]],
    spend: Callable[[int], None],
) -> list[_Clause]:
    """Drop the clauses of as many owners as possible. An owner is a nonterminal or a rule.

    A new proof has to be sought only when an owner of the current proof is dropped.
    """
    found = _useful(clauses)
    assert found is not None
    clauses, proof = found
    parts = Counter(own for own, _ in {(owner(each.rule), each.conclusion) for each in clauses})
    turn = {own: at for at, own in enumerate(sorted(parts, key=lambda own: (-parts[own], own)))}
    turn_of = {clause.rule: turn[owner(clause.rule)] for clause in clauses}
    kept = {turn_of[_FREE]}
    while turns := {turn_of[rule] for rule in proof} - kept:
        last = max(turns)
        spend(len(clauses))
        rest = [each for each in clauses if (own := turn_of[each.rule]) < last or own in kept]
        if (found := _useful(rest)) is None:
            kept.add(last)
        else:
            clauses, proof = found
    return [clause for clause in clauses if turn_of[clause.rule] in kept]


def _useful(clauses: list[_Clause]) -> tuple[list[_Clause], Collection[tuple[int, int]]] | None:
    """The clauses in any proof of the goal, and the rules in one proof. None if there is none."""
    waiting = defaultdict(list)
    for index, clause in enumerate(clauses):
        for premise in clause.premises:
            waiting[premise].append(index)
    missing = [len(clause.premises) for clause in clauses]
    ready = [clause for clause in clauses if not clause.premises]
    proved: dict[int, list[_Clause]] = {}
    for clause in ready:
        if clause.conclusion in proved:
            proved[clause.conclusion].append(clause)
            continue
        proved[clause.conclusion] = [clause]
        for index in waiting[clause.conclusion]:
            missing[index] -= 1
            if not missing[index]:
                ready.append(clauses[index])
    if _GOAL not in proved:
        return None
    items = reachable([_GOAL], lambda item: [p for each in proved[item] for p in each.premises])
    first = reachable([_GOAL], lambda item: proved[item][0].premises)
    return [each for item in items for each in proved[item]], {proved[i][0].rule for i in first}
