"""The Z3 engine: every finite language of one level in one query."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import cast

from distlearn import Progress, Word
from distlearn.work import UndecidedError
from distlearn_proofs.conjectures.conjecture import CONSTANT, VARIABLE, Conjecture, Node
from distlearn_proofs.conjectures.judging import Judge
from distlearn_proofs.conjectures.symbolic import OPERATIONS, PREDICATES, NoEncodingError, Unknown
from distlearn_proofs.conjectures.truth import CONNECTIVES, Truth
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.conjectures.universes.universe import Case
from distlearn_proofs.conjectures.verdict import Findings
from distlearn_proofs.conjectures.vocabulary import Sort
from distlearn_proofs.conjectures.windows import listed
from distlearn_proofs.running.giving_up import GIVING_UP, why
from distlearn_proofs.solver.formula import TRUE, Formula, Literal, Model
from distlearn_proofs.solver.pieces import fewest_true
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import require_replay

FiniteCase = Case[tuple[Word, ...]]

_GATES: Mapping[str, Callable[..., Literal]] = {
    "not": lambda formula, p: -p,
    "and": lambda formula, p, q: formula.all_of([p, q]),
    "or": lambda formula, p, q: formula.any_of([p, q]),
    "implies": lambda formula, p, q: formula.any_of([-p, q]),
    "iff": Formula.equivalent,
}
MAX_DOUBTS = 10
"""After so many models that are no refutation, as a window misled the solver, it gives up."""


class Encoding:
    """`fails` can be true in just the cases of this level that are false, or seem so."""

    def __init__(
        self, conjecture: Conjecture, universe: FiniteLanguages, level: int, progress: Progress
    ) -> None:
        self.formula = formula = Formula(progress)
        self._level, self._window = level, universe.window

        def unknowns(sort: Sort, words: list[Word]) -> dict[object, dict[Word, Literal]]:
            return {n: {w: formula.variable() for w in words} for n in conjecture.variables(sort)}

        self.languages = unknowns(Sort.LANGUAGE, universe.words(level))
        self.words = unknowns(Sort.WORD, universe.strings)
        for choice in self.words.values():
            formula.require(formula.at_most_one(choice.values()))
        self.facts = [has for each in self.languages.values() for has in each.values()]

        values: list[Unknown | Literal] = []
        for node, is_assumed in zip(conjecture.nodes, _may_help_if_true(conjecture), strict=True):
            if is_assumed and node.name == "unique_primes":
                raise NoEncodingError("unique_primes as a premise")
            values.append(self._value(node, [values[each] for each in node.arguments]))
        self.uses_window = any(isinstance(v, Unknown) and v.bound < math.inf for v in values)
        literals = cast(list[Literal], values)
        self.premises = formula.all_of(literals[each] for each in conjecture.premises)
        longest = (
            h for each in self.languages.values() for w, h in each.items() if len(w) == level
        )
        self.fails = formula.all_of([-literals[-1], formula.any_of(longest) if level else TRUE])

    def _value(self, node: Node, given: list[Unknown | Literal]) -> Unknown | Literal:
        if node.name == VARIABLE:
            return Unknown((self.languages | self.words)[node.prepared[0]])
        if node.name == CONSTANT:
            window = listed(node.constant, self._window, self.formula.progress)
            return Unknown(dict.fromkeys(sorted(window.members), TRUE), window.bound)
        if node.name in CONNECTIVES:
            return _GATES[node.name](self.formula, *given)
        if node.name in OPERATIONS:
            return OPERATIONS[node.name](self.formula, *given, *node.prepared)
        if node.name in PREDICATES:
            return PREDICATES[node.name](self.formula, *given, *node.prepared)
        raise NoEncodingError(node.name)

    @property
    def unknowns(self) -> list[Literal]:
        """The literals that make a case. There is always one, as Z3 must be asked for a value."""
        return [TRUE, *self.facts, *(has for each in self.words.values() for has in each.values())]

    def case(self, model: Model) -> FiniteCase:
        """The values of the variables."""
        languages = [[w for w in each if each[w] in model] for each in self.languages.values()]
        words = [w for each in self.words.values() for w in each if each[w] in model]
        return Case(self._level, tuple(map(tuple, languages)), tuple(words))


def _may_help_if_true(conjecture: Conjecture) -> list[bool]:
    """For each statement, whether its truth can help to make the claim false."""
    helpful = [set[bool]() for _ in conjecture.nodes]
    helpful[-1].add(False)
    for node, own in zip(reversed(conjecture.nodes), reversed(helpful), strict=True):
        for place, argument in enumerate(node.arguments):
            is_denied = node.name == "not" or (node.name, place) == ("implies", 0)
            helpful[argument] |= (
                {True, False} if node.name == "iff" else {v != is_denied for v in own}
            )
    return [True in each for each in helpful]


def obstacle_to_solving(
    conjecture: Conjecture, universe: FiniteLanguages, progress: Progress
) -> str | None:
    """Why the conjecture must be enumerated, if it must."""
    try:
        Encoding(conjecture, replace(universe, up_to=0, look_to=0), 0, progress)
    except GIVING_UP as error:
        return why(error) if isinstance(error, NoEncodingError) else None
    return None


def solve(
    conjecture: Conjecture, universe: FiniteLanguages, progress: Progress, solver: Solver
) -> Findings[tuple[Word, ...]]:
    """Deepen by the longest word. Plain code judges every model."""
    judge = Judge(conjecture, universe, progress).judge
    first: dict[Truth, FiniteCase] = {}
    is_vacuous, used_window, doubts, finished, obstacle = True, False, 0, None, None
    try:
        for level in range(universe.up_to + 1):
            progress("checking lengths", level, universe.up_to)
            encoding = Encoding(conjecture, universe, level, progress)
            used_window = encoding.uses_window
            if is_vacuous and (example := _with_premises(solver, encoding)):
                is_vacuous = not judge(example).has_premises
                require_replay(used_window or not is_vacuous, "z3", example)
            for case in _failures(solver, encoding):
                truth = judge(case).truth
                require_replay(used_window or truth <= Truth.UNDECIDED, "z3", case)
                if truth <= Truth.UNDECIDED:
                    first.setdefault(truth, case)
                if truth is Truth.FALSE:
                    return Findings(
                        method="z3", first=first, is_vacuous=False, used_window=used_window
                    )
                if (doubts := doubts + 1) == MAX_DOUBTS:
                    raise UndecidedError(f"Z3 stopped after {doubts} models that refute nothing")
            finished = level
    except GIVING_UP as error:
        obstacle = why(error)
    return Findings(
        method="z3",
        first=first,
        is_vacuous=is_vacuous,
        used_window=used_window,
        cases=None if obstacle else universe.total(*conjecture.counts),
        obstacle=obstacle,
        finished=finished,
    )


def solver_finds_failure(
    conjecture: Conjecture, universe: FiniteLanguages, progress: Progress, solver: Solver
) -> bool:
    """Whether some case is false or seems so. Plain code judges every model."""
    judge, doubts = Judge(conjecture, universe, progress).judge, 0
    for level in range(universe.up_to + 1):
        encoding = Encoding(conjecture, universe, level, progress)
        for case in _failures(solver, encoding):
            if judge(case).truth < Truth.UNDECIDED:
                return True
            require_replay(encoding.uses_window, "z3", case)
            if (doubts := doubts + 1) == MAX_DOUBTS:
                raise UndecidedError(f"Z3 stopped after {doubts} models that test nothing")
    return False


def _with_premises(solver: Solver, encoding: Encoding) -> FiniteCase | None:
    formula = encoding.formula
    formula.require(encoding.premises)  # which every failure has too
    model = solver.any_model(formula, encoding.unknowns, "sat means that the premises can hold")
    return None if model is None else encoding.case(model)


def _failures(solver: Solver, encoding: Encoding) -> Iterator[FiniteCase]:
    """The models, the smallest first."""
    formula, facts, unknowns = encoding.formula, encoding.facts, encoding.unknowns
    formula.require(encoding.fails)
    meaning = "sat means that the conjecture fails, or seems to within a window"
    while (model := solver.any_model(formula, unknowns, meaning)) is not None:
        order = fewest_true(formula, facts, len(model.intersection(facts)))
        order += ([each, -each] for each in unknowns if each not in facts)
        least = solver.least_model(formula, order, "the same, with the words counted")
        assert least is not None
        yield encoding.case(least)
        formula.require(*(-each if each in least else each for each in unknowns))
