"""The Z3 engine: unknown members that pass known trials, and unknown trials of known members."""

from collections.abc import Iterator, Sequence

from distlearn import Context, Grammar, Progress, Word
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
    Subject,
    Trial,
    size,
)
from distlearn_proofs.solver.formula import FALSE, Choice, Formula, Literal, Model
from distlearn_proofs.solver.membership import UnknownContext, generates, membership
from distlearn_proofs.solver.pieces import Piece, known_piece, new_piece
from distlearn_proofs.solver.solver import Solver

_FIRST_BOUND = 3


class Unknowns:
    """One formula, and membership of words that are partly known."""

    def __init__(self, grammar: Grammar, alphabet: Sequence[str], progress: Progress) -> None:
        self.grammar, self.alphabet, self.formula = grammar, alphabet, Formula(progress)

    def known(self, word: Word, *, backward: bool = False) -> Piece:
        """The piece that spells a word."""
        return known_piece(self.alphabet, word, backward=backward)

    def string(self, longest: int) -> Piece:
        """Any string."""
        return new_piece(self.formula, self.alphabet, longest)

    def context(self, longest: int) -> UnknownContext:
        """Any context. With an unknown string in it, the whole word has that bound."""
        return UnknownContext(self.formula, self.alphabet, longest, longest)

    def fits_in(self, context: Context, string: Piece) -> Literal:
        """Whether a known context accepts an unknown string."""
        formula, filled = self.formula, string.length.at_least(1)
        pieces = (self.known(context.left, backward=True), string, self.known(context.right))
        inside = membership(formula, self.grammar, pieces, size(context) + len(string.slots))
        empty = -filled if context.wrap(()) in self.grammar else FALSE
        return formula.any_of([formula.all_of([filled, inside]), empty])

    def fits_around(self, context: UnknownContext, string: Word) -> Literal:
        """Whether an unknown context accepts a known string."""
        pieces = (context.left, *[self.known(string)] * bool(string), context.right)
        return membership(self.formula, self.grammar, pieces, context.bound + len(string))

    def least(self, solver: Solver, order: Sequence[Choice], meaning: str) -> Model | None:
        """The least model. `meaning` says what there is if there is one."""
        return solver.least_model(self.formula, order, f"sat means that {meaning}")


class Solving:
    """Gives the answers that `Listing` gives, and lists no words."""

    def __init__(self, grammar: Grammar, solver: Solver, progress: Progress) -> None:
        self._grammar, self._solver, self._progress = grammar, solver, progress

    def candidate(
        self, subject: Subject, side: Side, trials: Sequence[Trial], longest: int, count: int
    ) -> tuple[Member, ...] | None:
        """The least set that passes. Order does not matter to a trial, so it comes out sorted."""
        unknowns = self._new()
        new = unknowns.string if side is Side.STRINGS else unknowns.context
        members = [new(longest) for _ in range(count)]

        def fit(string: Word, context: Context | None) -> Literal:
            return unknowns.formula.all_of(
                unknowns.fits_around(each, string)
                if isinstance(each, UnknownContext)
                else unknowns.fits_in(context or subject.least_context, each)
                for each in members
            )

        unknowns.formula.require(fit(subject.least_word, None))
        for trial in trials:
            all_fit = fit(trial.string, trial.rejecting)
            unknowns.formula.require(all_fit if trial.binds_all(side) else -all_fit)
        order = [choice for each in members for choice in each.order(unknowns.formula)]
        meaning = f"a set of {count}, up to length {longest}, passes the trials so far"
        model = unknowns.least(self._solver, order, meaning)
        return None if model is None else tuple(each.read(model) for each in members)

    def rejected_word(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        return self._misjudged(words, contexts, bound, derived=True)

    def intruder(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        return self._misjudged(words, contexts, bound, derived=False)

    def rejection(
        self, words: Grammar, contexts: Sequence[Context], accepted: Sequence[Word], bound: int
    ) -> tuple[Word, Context] | None:
        for length in _strides(bound):
            unknowns = self._new()
            formula, context = unknowns.formula, unknowns.context(length)
            string = unknowns.string(length)
            derived = generates(formula, words, string)
            formula.require(-derived if contexts else derived)
            formula.require(formula.all_of(unknowns.fits_in(each, string) for each in contexts))
            formula.require(formula.all_of(unknowns.fits_around(context, w) for w in accepted))
            formula.require(-context.accepts(self._grammar, string))
            total = string.length.plus(context.length, formula, length).values(formula)
            order = [total, *string.order(formula), *context.order(formula)]
            meaning = f"a context tells a string from the accepted ones, up to length {length}"
            if (model := unknowns.least(self._solver, order, meaning)) is not None:
                return string.read(model), context.read(model)
        return None

    def _misjudged(
        self, words: Grammar, contexts: Sequence[Context], bound: int, *, derived: bool
    ) -> Word | None:
        sign = 1 if derived else -1
        for length in _strides(bound):
            unknowns = self._new()
            formula, string = unknowns.formula, unknowns.string(length)
            formula.require(sign * generates(formula, words, string))
            formula.require(-sign * formula.all_of(unknowns.fits_in(c, string) for c in contexts))
            fault = "reject a derived string" if derived else "accept a string that is not derived"
            meaning = f"the contexts {fault}, up to length {length}"
            if (model := unknowns.least(self._solver, string.order(formula), meaning)) is not None:
                return string.read(model)
        return None

    def _new(self) -> Unknowns:
        return Unknowns(self._grammar, self._grammar.alphabet, self._progress)


def _strides(bound: int) -> Iterator[int]:
    """Rising bounds to try in turn. Most answers are short, and a short formula is far cheaper."""
    length = _FIRST_BOUND
    while 3 * length < 2 * bound:
        yield length
        length *= 2
    yield bound
