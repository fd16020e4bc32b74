"""Substitutability within a window, for the formalism of a learner."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from distlearn import Progress, Settings
from distlearn.languages.of_examples import AnyLanguage
from distlearn.learners.learner import CuttingFor
from distlearn_proofs.checks.substitutability.table.engines import (
    enumerate_for_pair,
    solve_for_pair,
)
from distlearn_proofs.checks.substitutability.table.table import Pair, Table
from distlearn_proofs.checks.substitutability.table.violation import PartViolation, violation_of
from distlearn_proofs.running.examples import ExampleWindow, search_windows
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.running.window import Lengths
from distlearn_proofs.verdicts.verdict import Verdict


def check_table(
    language: AnyLanguage, cutting: CuttingFor, settings: Settings, sizes: Lengths, run: Run
) -> Verdict[PartViolation[Hashable]]:
    """Whether parts that share one context share all, in examples that fit the bound."""
    window = ExampleWindow(language, run.up_to, run.keep_time)

    def find(
        engine: Callable[[Table, Progress], Pair | None], bound: int, progress: Progress
    ) -> PartViolation[Hashable] | None:
        if not (examples := window.up_to(bound)):
            return None
        formalism = cutting(examples, replace(settings, progress=progress))
        table = Table.of(formalism, examples, bound, progress)
        pair = engine(table, progress)
        return pair and violation_of(pair, table, formalism, language.kind)

    def vacuity() -> str | None:
        examples, kind = window.up_to(run.up_to), language.kind
        formalism = cutting(examples, settings)
        if any(True for each in examples for _ in formalism.cuts(formalism.part_of(each))):
            return None
        return f"no {kind.noun} up to {kind.measure} {run.up_to} has a part that is narrow enough"

    return search_windows(
        run,
        [window],
        solve=partial(find, partial(solve_for_pair, run.solver)),
        enumerate=partial(find, enumerate_for_pair),
        replay=lambda witness: witness.refutes(language, cutting(witness.examples, settings)),
        sizes=sizes,
        vacuity=vacuity,
    )
