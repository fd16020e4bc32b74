"""The Z3 engine: two unknown substrings, in unknown contexts.

One query that finds nothing clears every smaller bound, so a solver can skip most of them.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from distlearn import Grammar, Language, Progress
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.variant import PLAIN, Scope, Variant
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.running.procedure import Find, Witness
from distlearn_proofs.running.window import window_grammar
from distlearn_proofs.solver.formula import FALSE, TRUE, Choice, Formula, Literal, Model
from distlearn_proofs.solver.membership import UnknownContext
from distlearn_proofs.solver.pieces import Length, Piece, new_piece
from distlearn_proofs.solver.solver import Solver

_MEANING = "sat means that words up to length {} are not {}"
_FIRST_STRIDE = 10  # smaller bounds cost too little to matter


def solve_for_violation(
    solver: Solver, language: Language, bound: int, progress: Progress, variant: Variant = PLAIN
) -> Violation | None:
    """The least violation whose four words have at most `bound` tokens."""
    grammar = window_grammar(language, bound, progress)
    if not grammar.alphabet or bound < variant.least_bound:
        return None
    formula = Formula(progress)
    order, read = _encode(formula, grammar, bound, variant)
    model = solver.least_model(formula, order, _MEANING.format(bound, variant))
    return None if model is None else read(model)


def has_violation(
    solver: Solver, grammar: Grammar, bound: int, progress: Progress, variant: Variant
) -> bool:
    """Whether there is one, which takes a single query."""
    if not grammar.alphabet or bound < variant.least_bound:
        return False
    formula = Formula(progress)
    _encode(formula, grammar, bound, variant)
    return solver.any_model(formula, [TRUE], _MEANING.format(bound, variant)) is not None


def _encode(
    formula: Formula, grammar: Grammar, bound: int, variant: Variant
) -> tuple[list[Choice], Callable[[Model], Violation]]:
    """Require a violation. Returns the order of violations, and how to read one."""
    greater, lesser = (new_piece(formula, grammar.alphabet, bound) for _ in range(2))
    _require_reduced_pair(formula, greater, lesser, variant)

    def around(part: Piece, shortest: int) -> UnknownContext:
        return UnknownContext(formula, grammar.alphabet, bound - shortest, bound, part)

    def fits(context: UnknownContext, part: Piece) -> Literal:
        return context.fits(grammar, part, may_be_empty=variant.shortest == 0 and part is lesser)

    shared = other = around(greater, 1)
    if variant.scope is not Scope.GLOBAL:
        other = around(lesser, variant.shortest)
        _require_same_neighbours(formula, shared, other, variant)
    formula.require(fits(shared, greater))
    formula.require(fits(other, lesser))
    separating = around(greater, 1)
    greater_fits, lesser_fits = fits(separating, greater), fits(separating, lesser)
    formula.require_equal(greater_fits, -lesser_fits)

    order = [
        *greater.order(formula),
        *lesser.order(formula),
        *shared.order(formula),
        *other.order(formula),
        *separating.order(formula),
        [greater_fits, -greater_fits],
    ]

    def read(model: Model) -> Violation:
        pair = [(shared.read(model), greater.read(model)), (other.read(model), lesser.read(model))]
        fitting, failing = pair if greater_fits in model else reversed(pair)
        return Violation.between(fitting, failing, separating.read(model))

    return order, read


def _require_same_neighbours(
    formula: Formula, one: UnknownContext, other: UnknownContext, variant: Variant
) -> None:
    """An empty slot is the mark that pads a word."""
    k, l = variant.outside
    for own, others, width in ((one.left, other.left, k), (one.right, other.right, l)):
        for piece in (own, others):
            if not variant.padded:
                formula.require(piece.length.at_least(width))
        shared = min(width, len(own.slots), len(others.slots))
        _require_equal(formula, zip(own.slots[:shared], others.slots[:shared], strict=True))
        if shared < width:
            formula.require(-others.length.at_least(shared + 1))


def _require_equal(
    formula: Formula, slots: Iterable[tuple[Sequence[Literal], Sequence[Literal]]]
) -> None:
    for pair in slots:
        for one, other in zip(*pair, strict=True):
            formula.require_equal(one, other)


def _from_end(formula: Formula, piece: Piece, distance: int) -> list[Literal]:
    """The token that has `distance` more after it."""
    slots, steps = piece.slots[: len(piece.slots) - distance], piece.length.steps[distance:]
    return Piece(piece.alphabet, slots, Length(steps), piece.backward).far_letter(formula)


def _require_reduced_pair(
    formula: Formula, greater: Piece, lesser: Piece, variant: Variant
) -> None:
    """In shortlex order, with the ends in common that the variant asks for, and no more.

    With more, a first or last letter could move into the contexts, which gives a lesser
    violation, unless the lesser substring is already as short as it may be.
    """
    k, l = variant.inside
    formula.require(lesser.length.at_least(variant.shortest))
    cannot_shrink = -lesser.length.at_least(variant.shortest + 1)
    starts = [(greater.slots[at], lesser.slots[at]) for at in range(k + 1)]
    ends = [
        (_from_end(formula, greater, at), _from_end(formula, lesser, at)) for at in range(l + 1)
    ]
    for *common, first_different in (starts, ends):
        _require_equal(formula, common)
        for one, other in zip(*first_different, strict=True):
            formula.require(cannot_shrink, -one, -other)
    steps = list(zip(greater.length.steps, lesser.length.steps, strict=True))
    for own, other in steps:
        formula.require(own, -other)
    formula.require(greater.length.at_least(1))
    longer = formula.any_of(formula.all_of([own, -other]) for own, other in steps)
    lesser_starts_lower = FALSE
    for own, other in zip(*starts[k], strict=True):
        formula.require(longer, -own, lesser_starts_lower)
        lesser_starts_lower = formula.any_of([lesser_starts_lower, other])


def in_strides(
    find: Find[Witness],
    exists: Callable[[int, Progress], bool],
    final: int,
) -> Find[Witness]:
    """`find` for rising bounds, which first asks whether any witness exists up to a third further.

    The strides end on `final`. After one that is not clear, each bound is searched in turn.
    """
    cleared, striding = -1, True

    def search(bound: int, progress: Progress) -> Witness | None:
        nonlocal cleared, striding
        if bound <= cleared:
            return None
        ahead = final
        while ahead * 3 // 4 >= bound >= _FIRST_STRIDE:
            ahead = ahead * 3 // 4
        if striding and _FIRST_STRIDE <= bound < ahead:
            with suppress(UndecidedError):  # the formula for `bound` may still be small enough
                if not exists(ahead, progress):
                    cleared = ahead
                    return None
            striding = False
        return find(bound, progress)

    return search
