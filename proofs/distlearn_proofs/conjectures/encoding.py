"""A conjecture about the finite languages of one level, as a formula."""

import math
from collections.abc import Callable, Mapping
from typing import cast

from distlearn import Progress, Word
from distlearn_proofs.conjectures.conjecture import CONSTANT, VARIABLE, Conjecture, Node
from distlearn_proofs.conjectures.symbolic_languages import OPERATIONS, NoEncodingError, Unknown
from distlearn_proofs.conjectures.symbolic_predicates import PREDICATES
from distlearn_proofs.conjectures.truth import CONNECTIVES
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.conjectures.universes.universe import Case
from distlearn_proofs.conjectures.vocabulary import Sort
from distlearn_proofs.conjectures.windows import listed
from distlearn_proofs.solver.formula import TRUE, Formula, Literal, Model

FiniteCase = Case[tuple[Word, ...]]

_GATES: Mapping[str, Callable[..., Literal]] = {
    "not": lambda formula, p: -p,
    "and": lambda formula, p, q: formula.all_of([p, q]),
    "or": lambda formula, p, q: formula.any_of([p, q]),
    "implies": lambda formula, p, q: formula.any_of([-p, q]),
    "iff": Formula.equivalent,
}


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
