"""The search for a proof by cases about the words that several languages share."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, permutations, product

from distlearn import Automaton, Grammar, LimitError, Nonterminal, Token, automaton_of
from distlearn.certificates.inclusion import InclusionProof
from distlearn.graphs import grouped, reachable
from distlearn.inclusion.proving import QUICK, prove_inclusion
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.constructions import Part
from distlearn_proofs.certificates.contexts.containment import ByAcceptor
from distlearn_proofs.certificates.contexts.covering import (
    Covering,
    Goal,
    Leaf,
    Proof,
    Restriction,
    Step,
    Unfolding,
    Weighing,
    cases,
    unmet,
)
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.inside import inside_flaw
from distlearn_proofs.checks.grammars.congruence.samples import sample_words

STEPS = 1_000_000
"""The budget of one search for a proof. It is spent on building grammars, and on failures."""
_FAILURE = STEPS // 2
_CASE = STEPS // 100
_DEEPEST = 8
_MOST_STATES = 500
_COEFFICIENTS = {1: 1, 2: 6, 3: 2}
"""How large a weight is tried, by the number of tokens that have one."""


def included(
    smaller: Grammar, larger: Grammar, budget: Budget, *, quick: bool = False
) -> InclusionProof | None:
    """A proof of inclusion. A search that fails in spite of the sample is charged for."""
    if not all(larger.accepts(sample_words(smaller, budget.progress), progress=budget.progress)):
        return None
    if (automaton := regular(larger, budget)) is not None:
        is_inside = inside_flaw(smaller, automaton, budget.progress) is None
        return ByAcceptor(Acceptor(automaton)) if is_inside else None
    steps = QUICK if quick else None
    if not (proof := prove_inclusion(smaller, larger, max_steps=steps, progress=budget.progress)):
        budget.spend(steps or _FAILURE)
    return proof


def regular(grammar: Grammar, budget: Budget) -> Automaton | None:
    """The automaton of a grammar without self-embedding, if it is small."""
    with suppress(LimitError):
        return automaton_of(grammar, max_states=_MOST_STATES, progress=budget.progress)
    return None


def cover(
    goal: Goal, prove: Callable[[Part], Proof | None], budget: Budget
) -> Covering[Proof] | None:
    """`prove` tries to show that all the words of one language have the property."""
    steps: list[Step[Proof]] = []
    goals = [(each, 0) for each in unmet([goal], budget)]
    tried: dict[Part, Proof | None] = {}

    def leaf(goal: Goal) -> Leaf[Proof] | None:
        for number, part in enumerate(goal):
            if part not in tried:
                tried[part] = prove(part)
            if (proof := tried[part]) is not None:
                return Leaf(number, proof)
        return None

    while goals:
        goal, depth = goals.pop()
        if found := leaf(goal):
            steps.append(found)
            continue
        if len(goal) == 1 or depth > _DEEPEST:
            return None
        budget.spend(_CASE)
        tries = ((step, cases(goal, step, budget)) for step in _steps(goal, budget))
        if (taken := next(((s, left) for s, left in tries if left is not None), None)) is None:
            return None
        steps.append(taken[0])
        goals += [(each, depth + isinstance(taken[0], Unfolding)) for each in taken[1]]
    return Covering(tuple(steps))


def _steps(goal: Goal, budget: Budget) -> Iterator[Restriction | Weighing | Unfolding]:
    """Those worth trying, with the ones that end a case soonest first."""
    languages = [part.words() for part in goal]
    for number, language in enumerate(languages):
        if (automaton := regular(language, budget)) is not None:
            yield Restriction(number, automaton, keep=False)
    counts = [list(map(Counter, sample_words(each, budget.progress))) for each in languages]
    for heavier, lighter in permutations(range(len(goal)), 2):
        for weights in _weights(counts[heavier], counts[lighter], budget):
            yield Weighing(heavier, lighter, weights)
    places = [
        (_is_recursive(part.grammar, symbol), len(part.form), number, place)
        for number, part in enumerate(goal)
        for place, symbol in enumerate(part.form)
        if isinstance(symbol, Nonterminal)
    ]
    yield from (Unfolding(number, place) for *_, number, place in sorted(places))


def _weights(
    heavier: list[Counter[Token]], lighter: list[Counter[Token]], budget: Budget
) -> Iterator[dict[Token, int]]:
    """Small weights under which each word of one sample is heavier than each of the other."""
    tokens = sorted({token for counts in heavier + lighter for token in counts})
    for size, largest in _COEFFICIENTS.items() if heavier and lighter else ():
        values = sorted((n for n in range(-largest, largest + 1) if n), key=abs)
        for chosen in combinations(tokens, size):
            above, below = (
                {tuple(map(c.__getitem__, chosen)) for c in s} for s in (heavier, lighter)
            )
            gaps = {tuple(map(int.__sub__, x, y)) for x in above for y in below}
            budget.spend(len(values) ** size + len(gaps))
            for weights in product(values, repeat=size):
                if all(sum(map(int.__mul__, weights, gap)) > 0 for gap in gaps):
                    yield dict(zip(chosen, weights, strict=True))


def _is_recursive(grammar: Grammar, nonterminal: Nonterminal) -> bool:
    children = grouped((h, s) for h, body in grammar.rules for s in body if not isinstance(s, str))
    return nonterminal in reachable(children[nonterminal], children.__getitem__)
