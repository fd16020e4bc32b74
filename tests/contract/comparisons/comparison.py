"""How an engine is held to its specification."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hypothesis import Phase, given, settings
from hypothesis.strategies import SearchStrategy


class Comparison(NamedTuple):
    inputs: SearchStrategy
    check: Callable
    """Runs the engine and the specification on one input, and asserts that they agree."""
    faults: Mapping[str, Callable]
    """Each takes pytest's `monkeypatch`, and plants a fault inside the engine."""
    quick: int = 20
    deep: int = 400
    """How many inputs a quick run and a deep run try."""

    def run(self, count, *, is_seeded=True, shrinks=True):
        phases = [Phase.generate, Phase.shrink] if shrinks else [Phase.generate]

        @settings(
            max_examples=count, derandomize=is_seeded, phases=phases, report_multiple_bugs=False
        )
        @given(self.inputs)
        def agrees(case):
            self.check(case)

        agrees()
