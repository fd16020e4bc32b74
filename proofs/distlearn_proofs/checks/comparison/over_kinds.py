"""A comparison of two languages of trees, graphs or any other kind, within a window."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeAlias

from distlearn import Progress
from distlearn.languages.of_examples import AnyLanguage
from distlearn_proofs.checks.comparison.difference import Difference
from distlearn_proofs.running.examples import ExampleWindow, search_windows
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.solver.formula import Formula
from distlearn_proofs.solver.pieces import new_selection
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Verdict

Memberships: TypeAlias = Mapping[Hashable, tuple[bool, bool]]
"""Examples in order, each with whether the first language has it and whether the second has."""


def compare_examples(
    first: AnyLanguage, second: AnyLanguage, both_ways: bool, run: Run
) -> Verdict[Difference[Hashable]]:
    """The least example that just one language has. An inclusion lists only the first language."""
    kind = first.kind
    windows = [
        ExampleWindow(each, run.up_to, run.keep_time) for each in (first, second)[: 1 + both_ways]
    ]

    def memberships(bound: int, progress: Progress) -> Memberships:
        own = windows[0].up_to(bound)
        if not both_ways:
            answers = second.accepts(own, progress=progress)
            return {example: (True, answer) for example, answer in zip(own, answers, strict=True)}
        others = windows[1].up_to(bound)
        in_first, in_second = set(own), set(others)
        either = own if in_first == in_second else sorted(in_first | in_second, key=kind.order)
        return {example: (example in in_first, example in in_second) for example in either}

    def find(
        engine: Callable[[Memberships, Progress], Hashable | None], bound: int, progress: Progress
    ) -> Difference[Hashable] | None:
        table = memberships(bound, progress)
        example = engine(table, progress) if table else None
        return None if example is None else Difference(example, table[example][0], kind)

    def replay(witness: Difference[Hashable]) -> bool:
        answers = [each.accepts([witness.word])[0] for each in (first, second)]
        is_claimed = witness.in_first or both_ways
        return is_claimed and answers == [witness.in_first, not witness.in_first]

    return search_windows(
        run,
        windows,
        solve=partial(find, partial(solve_for_example, run.solver)),
        enumerate=partial(find, enumerate_for_example),
        replay=replay,
    )


def enumerate_for_example(table: Memberships, progress: Progress) -> Hashable | None:
    """The least example that just one language has."""
    return next((example for example, (one, other) in table.items() if one != other), None)


def solve_for_example(solver: Solver, table: Memberships, progress: Progress) -> Hashable | None:
    """The same, as an unknown row on which the two columns differ."""
    formula = Formula(progress)
    chosen = new_selection(formula, len(table))
    rows = list(zip(chosen.literals, table.values(), strict=True))
    one, other = (formula.any_of(row for row, has in rows if has[side]) for side in (0, 1))
    formula.require_equal(one, -other)
    meaning = "sat means that just one of the languages has some listed example"
    model = solver.least_model(formula, [chosen.literals], meaning)
    return None if model is None else list(table)[chosen.read(model)]
