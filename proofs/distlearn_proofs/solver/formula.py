"""Propositional formulas as plain clauses over numbers, and their SMT-LIB text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from distlearn import Progress
from distlearn.progress import silent
from distlearn.work import UndecidedError

Literal: TypeAlias = int
"""A variable's number, or minus that for its negation."""
Model: TypeAlias = frozenset[Literal]
"""The literals that are true."""
Choice: TypeAlias = Sequence[Literal]
"""Alternatives, best first. One is true, unless earlier choices have ruled them all out."""
TRUE: Literal = 1
FALSE: Literal = -TRUE

MAX_CLAUSES = 3_000_000
_BATCH = 4096


def term(literal: Literal) -> str:
    """A literal in SMT-LIB. Only numbers appear there, never a user's text."""
    return f"x{literal}" if literal > 0 else f"(not x{-literal})"


def chosen(choice: Choice, model: Model) -> int:
    """The number of the alternative that is true."""
    return next(index for index, literal in enumerate(choice) if literal in model)


class Formula:
    """A growing set of clauses. A gate is equivalent to its definition, so it can be negated.

    Equal gates are one variable, so whatever two encodings have in common is shared.

    >>> formula = Formula()
    >>> p, q = formula.variable(), formula.variable()
    >>> formula.all_of([p, q, TRUE]) == -formula.any_of([-q, -p])
    True
    """

    def __init__(self, progress: Progress = silent) -> None:
        self.variables = TRUE
        self.clauses: list[tuple[Literal, ...]] = [(TRUE,)]
        self.progress = progress
        self._gates: dict[tuple[Literal, ...], Literal] = {}

    def variable(self) -> Literal:
        """A new unknown."""
        self.variables += 1
        return self.variables

    def require(self, *literals: Literal) -> None:
        """Add the clause that at least one of the literals is true."""
        if TRUE in literals:
            return
        self.clauses.append(literals or (FALSE,))
        if len(self.clauses) % _BATCH == 0:
            self.progress("encoding", len(self.clauses), None)
            if len(self.clauses) > MAX_CLAUSES:
                raise UndecidedError(f"the formula has more than {MAX_CLAUSES:,} clauses")

    def require_equal(self, one: Literal, other: Literal) -> None:
        """Require that both are true or both are false."""
        self.require(one, -other)
        self.require(-one, other)

    def all_of(self, literals: Iterable[Literal]) -> Literal:
        """The conjunction."""
        inputs = tuple(sorted({*literals} - {TRUE}))
        if FALSE in inputs:
            return FALSE
        if len(inputs) < 2:
            return inputs[0] if inputs else TRUE
        if inputs not in self._gates:
            gate = self._gates[inputs] = self.variable()
            self.require(gate, *[-literal for literal in inputs])
            for literal in inputs:
                self.require(-gate, literal)
        return self._gates[inputs]

    def any_of(self, literals: Iterable[Literal]) -> Literal:
        """The disjunction."""
        return -self.all_of([-literal for literal in literals])

    def equivalent(self, one: Literal, other: Literal) -> Literal:
        """Whether both are true or both are false."""
        return self.all_of([self.any_of([-one, other]), self.any_of([one, -other])])

    def at_most_one(self, literals: Iterable[Literal]) -> Literal:
        """Require that no two are true, in linear size, and return their disjunction."""
        earlier = FALSE
        for literal in literals:
            self.require(-earlier, -literal)
            earlier = self.any_of([earlier, literal])
        return earlier

    def commands(self) -> Iterator[str]:
        """The SMT-LIB declarations and assertions, a batch of lines at a time."""
        terms = {}
        for first in range(1, self.variables + 1, _BATCH):
            self.progress("writing the formula", 0, len(self.clauses))
            batch = range(first, min(first + _BATCH, self.variables + 1))
            terms.update({sign * each: term(sign * each) for each in batch for sign in (1, -1)})
            yield "".join([f"(declare-const x{each} Bool)\n" for each in batch])
        for first in range(0, len(self.clauses), _BATCH):
            self.progress("writing the formula", first, len(self.clauses))
            yield "".join(
                [
                    f"(assert (or {' '.join(map(terms.__getitem__, clause))}))\n"
                    if len(clause) > 1
                    else f"(assert {terms[clause[0]]})\n"
                    for clause in self.clauses[first : first + _BATCH]
                ]
            )
