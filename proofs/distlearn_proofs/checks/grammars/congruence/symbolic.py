"""The Z3 engine: an unknown member of an unknown family, and an unknown context."""

from collections.abc import Sequence

from distlearn import Language, Progress
from distlearn.progress import counting
from distlearn_proofs.checks.grammars.congruence.enumerative import tokens_of
from distlearn_proofs.checks.grammars.congruence.witness import Family, Separation
from distlearn_proofs.running.window import window_grammar
from distlearn_proofs.solver.encodings.membership import membership
from distlearn_proofs.solver.encodings.pieces import new_piece
from distlearn_proofs.solver.encodings.selection import new_selection
from distlearn_proofs.solver.encodings.unknown_context import UnknownContext
from distlearn_proofs.solver.formula import TRUE, Formula
from distlearn_proofs.solver.solver import Solver


class _Comparison:
    """A context that accepts a family's least member, or another member, or both."""

    def __init__(
        self, language: Language, families: Sequence[Family], bound: int, progress: Progress
    ) -> None:
        grammar, alphabet = window_grammar(language, bound, progress), tokens_of(language, families)
        self.formula = formula = Formula(progress)
        self.family = new_selection(formula, len(families))
        watched = counting(families, "encoding", progress, every=1)
        longest = max(each.members.acyclic_form.longest_word for each in watched)
        self.member = member = new_piece(formula, alphabet, int(min(bound, longest)))
        formula.require(member.length.at_least(1))  # ε is the least of any family that has it
        nothing = new_piece(formula, alphabet, 0, backward=True)
        for chosen, family in zip(self.family.literals, families, strict=True):
            formula.require(-chosen, membership(formula, family.members, (nothing, member), bound))
            spelt = zip(member.slots, family.least, strict=False)
            differences = [-slot[alphabet.index(token)] for slot, token in spelt]
            formula.require(-chosen, member.length.at_least(len(family.least) + 1), *differences)
        self.context = UnknownContext(formula, alphabet, bound - 1, bound, around=member)
        least = self.family.piece(alphabet, [each.least for each in families])
        self.member_fits = self.context.fits(grammar, member, may_be_empty=False)
        self.least_fits = self.context.accepts(grammar, least)
        formula.require(self.member_fits, self.least_fits)


def solve_for_separation(
    language: Language, families: Sequence[Family], solver: Solver, bound: int, progress: Progress
) -> Separation | None:
    """The least separation whose two words have at most `bound` tokens."""
    if not (families := _within(families, bound)):
        return None
    unknown = _Comparison(language, families, bound, progress)
    formula, member, fits = unknown.formula, unknown.member, unknown.member_fits
    formula.require(-fits, -unknown.least_fits)
    order = [unknown.family.literals, *member.order(formula)]
    order += [*unknown.context.order(formula), [fits, -fits]]
    meaning = f"sat means that a context separates two strings up to length {bound}"
    if (model := solver.least_model(formula, order, meaning)) is None:
        return None
    family = families[unknown.family.read(model)]
    return Separation.of(family, member.read(model), unknown.context.read(model), fits in model)


def solves_a_comparison(
    language: Language, families: Sequence[Family], solver: Solver, bound: int, progress: Progress
) -> bool:
    """Whether some context in the window accepts one of two strings that are compared."""
    for length in range(1, bound + 1):
        if fitting := _within(families, length):
            formula = _Comparison(language, fitting, length, progress).formula
            meaning = f"sat means that the window of length {length} is not vacuous"
            if solver.any_model(formula, [TRUE], meaning) is not None:
                return True
    return False


def _within(families: Sequence[Family], bound: int) -> list[Family]:
    return [family for family in families if len(family.least) <= bound]
