"""A comparison within a window, and the choice of an engine for each length."""

from functools import partial
from math import gcd

from distlearn import Automaton, Grammar, Progress
from distlearn_proofs.checks.comparison.difference import Comparison, Difference
from distlearn_proofs.checks.comparison.enumerative import MAX_LAYER, Enumerator
from distlearn_proofs.checks.comparison.symbolic import solve_for_difference
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.lengths import Lengths, word_lengths
from distlearn_proofs.running.procedure import Chooser, Find, Run
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Verdict

# Z3 is slow on dense languages, which have few strings to a word, and quick on sparse ones.
_FEW_STRINGS = 2**24
_SPARSE_LAYER = 100_000


def compare_windows(comparison: Comparison, run: Run) -> Verdict[Difference]:
    """Search each length up to the bound in turn."""
    first, second = (
        each.to_grammar() if isinstance(each, Automaton) else each for each in comparison[:2]
    )
    comparison = comparison._replace(first=first, second=second)
    reasons = (vacuity(each, run.up_to, run.keep_time) for each, _ in comparison.inclusions)
    return run.search(
        _chooser(comparison, run.engine, run.solver),
        sizes=_sizes(comparison),
        replay=comparison.replays,
        vacuity=lambda _: next(filter(None, reasons), None),
    )


def _sizes(comparison: Comparison) -> Lengths:
    """The lengths that a counterexample can have, 0 among them."""
    spans = [word_lengths(smaller) for smaller, _ in comparison.inclusions]
    step = gcd(*(each.least for each in spans), *(each.step for each in spans))
    return Lengths(0, max(each.most for each in spans), step)


def _chooser(comparison: Comparison, engine: Engine, solver: Solver) -> Chooser[Difference]:
    """`auto` enumerates until two grammars have too many words, and then turns to Z3."""
    enumerator = Enumerator(comparison)
    may_turn = engine is Engine.AUTO and all(isinstance(each, Grammar) for each in comparison[:2])
    chosen = Engine.Z3 if engine is Engine.Z3 else Engine.ENUMERATE

    def choose(length: int, watch: Progress) -> tuple[Engine, Find[Difference]]:
        nonlocal chosen
        if length == 0:
            return chosen, lambda *_: comparison.difference_at(())
        if may_turn and chosen is Engine.ENUMERATE:
            dense = len(comparison.alphabet) ** length <= _FEW_STRINGS
            if not enumerator.can_list(length, MAX_LAYER if dense else _SPARSE_LAYER, watch):
                chosen = Engine.Z3
        solve = partial(solve_for_difference, solver, comparison)
        return chosen, solve if chosen is Engine.Z3 else enumerator.find

    return choose
