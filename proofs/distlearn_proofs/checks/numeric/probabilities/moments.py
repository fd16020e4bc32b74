"""The expectation matrix of a probabilistic grammar (Booth and Thompson 1973)."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TypeAlias

from distlearn import InputError, Nonterminal, ProbabilisticAutomaton, ProbabilisticGrammar
from distlearn.graphs import reachable
from distlearn.probabilistic.automaton import Model
from distlearn_proofs.solver.algebra import ask_sympy

Vector: TypeAlias = Mapping[Nonterminal, Fraction]
Matrix: TypeAlias = Mapping[Nonterminal, Vector]

_SCRIPT = Path(__file__).with_name("sympy_process.py")


def grammar_of(model: Model) -> ProbabilisticGrammar:
    """An automaton's state q becomes the nonterminal Qq."""
    if not isinstance(model, Model):
        raise InputError(f"this needs probabilities, and a {type(model).__name__} has none")
    return model.to_grammar() if isinstance(model, ProbabilisticAutomaton) else model


def expectation_matrix(grammar: ProbabilisticGrammar) -> Matrix:
    """M[A][B] is the expected number of B in a body of A, for each A that can be reached."""
    rows: defaultdict[Nonterminal, dict[Nonterminal, Fraction]] = defaultdict(dict)
    for (head, body), probability in grammar.rule_probabilities.items():
        for symbol in body:
            if isinstance(symbol, Nonterminal):
                rows[head][symbol] = rows[head].get(symbol, 0) + probability
    return {each: rows[each] for each in sorted(reachable(grammar.starts, rows.__getitem__))}


def dot(row: Vector, vector: Vector) -> Fraction:
    """What the vector leaves out is 0."""
    return sum((value * vector.get(each, 0) for each, value in row.items()), Fraction(0))


def solve(matrix: Matrix, systems: Sequence[Vector], timeout: float | None) -> list[Vector]:
    """For each b, on its own nonterminals: x = M x + b or, if that is singular, x = M x ≠ 0."""

    def spelt(value: Fraction) -> list[str]:
        return [f"{value.numerator:x}", f"{value.denominator:x}"]

    def rows(heads: Collection[Nonterminal]) -> list[list[tuple[int, list[str]]]]:
        place = {head: at for at, head in enumerate(heads)}
        return [[(place[b], spelt(v)) for b, v in matrix[a].items() if b in place] for a in heads]

    request = [(rows(each), list(map(spelt, each.values()))) for each in systems]
    answers = json.loads(ask_sympy(_SCRIPT, request, timeout)) if systems else []
    return [
        {head: Fraction(int(p, 16), int(q, 16)) for head, (p, q) in zip(own, found, strict=True)}
        for own, found in zip(systems, answers, strict=True)
    ]
