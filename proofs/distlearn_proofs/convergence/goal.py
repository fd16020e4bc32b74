"""What a learner has to reach, in a form that both engines take, whatever the formalism."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Generic, TypeAlias

from distlearn import Progress, Settings
from distlearn.formalisms.formalism import Context, Formalism, Operation, Part, Result
from distlearn.formalisms.grouping import AnyGrouping
from distlearn.strategies.substitutable import build
from distlearn_proofs.convergence.hypothesis import SymbolicHypothesis
from distlearn_proofs.solver.formula import Formula, Literal

Mistake: TypeAlias = tuple[Sequence[Part], Part]
"""A sample, and an item that it gives but should not, or should give but does not."""


@dataclass(frozen=True, kw_only=True)
class Goal(Generic[Part]):
    """A sample gives *items*, such as words or primes, and must give just the `expected` ones."""

    what: str
    window: Sequence[Part]
    """The examples that a sample may have, in order."""
    expected: Collection[Part]
    order: Callable[[Part], tuple[int, Sequence[str]]]
    learned: Callable[[Sequence[Part]], Iterable[Part]]
    """The items that the real learner gives, in order."""
    encoded: Callable[[Formula, Mapping[Part, Literal]], Mapping[Part, Literal]]
    """Literals for whether a symbolic sample gives an item.

    They cover each expected item, and at least the least unexpected one.
    """

    def gives(self, sample: Sequence[Part], item: Part) -> bool:
        """Whether the real learner gives the item from this sample."""
        last = self.order(item)
        return item in takewhile(lambda each: self.order(each) <= last, self.learned(sample))

    def missing(self, sample: Sequence[Part]) -> Part | None:
        """The least expected item that the real learner does not give."""
        return min(
            set(self.expected).difference(self.learned(sample)), key=self.order, default=None
        )

    def excess(self, sample: Sequence[Part]) -> Part | None:
        """The least unexpected item that the real learner gives."""
        return next((item for item in self.learned(sample) if item not in self.expected), None)


def language_goal(
    formalism: Formalism[Part, Context, Operation, Result],
    grouping: AnyGrouping,
    window: Iterable[Part],
    learned: Callable[[Sequence[Part]], Iterable[Part]],
    listed: Callable[[Result], Iterable[Part]],
    progress: Progress,
) -> Goal[Part]:
    """The goal that the hypothesis has exactly the window's examples.

    `learned` lists the examples of the real learner's hypothesis, and `listed` those of a grammar.
    Both list them in order, up to the window's bound.
    """
    examples = sorted(window, key=formalism.order)
    return Goal(
        what="words",
        window=examples,
        expected=frozenset(examples),
        order=formalism.order,
        learned=learned,
        encoded=partial(encoded_language, formalism, grouping, listed, progress),
    )


def encoded_language(
    formalism: Formalism[Part, Context, Operation, Result],
    grouping: AnyGrouping,
    listed: Callable[[Result], Iterable[Part]],
    progress: Progress,
    formula: Formula,
    sample: Mapping[Part, Literal],
) -> dict[Part, Literal]:
    """Whether a symbolic sample gives each example that it may have, and the least other."""
    examples = sorted(sample, key=formalism.order)
    # Outside the grammar that has every edge, no sample derives anything.
    parts = [example for example in examples if any(True for _ in formalism.cuts(example))]
    widest = build(formalism, parts, grouping, Settings(progress=progress))
    outsider = next(([each] for each in listed(widest) if each not in sample), [])
    hypothesis = SymbolicHypothesis(formula, formalism, grouping, sample)
    return hypothesis.accepts([*examples, *outsider])
