"""Windows of any kind of example, listed no further than a check asks, and the search of them."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Generic, Protocol, TypeVar

from distlearn import LanguageOf, LimitError, Predicate, Progress
from distlearn.languages.kind import Example
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.of_examples import OfWords
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.giving_up import GIVING_UP
from distlearn_proofs.running.procedure import Find, Run
from distlearn_proofs.running.vacuity import LOOK_AHEAD, too_small, vacuity
from distlearn_proofs.running.window import MAX_GRAMMAR_WORDS, Lengths
from distlearn_proofs.verdicts.verdict import Evidence, Verdict

_LOOK_AHEAD_EXAMPLES = 10_000
ANY_SIZE = Lengths(0, inf)


def window_examples(
    language: LanguageOf[Example], bound: int, progress: Progress
) -> Iterator[Example]:
    """The examples of size at most `bound`, in their kind's order."""
    # A predicate's limit counts the strings that it tries, and not those that it accepts.
    is_tried = isinstance(language, OfWords) and isinstance(language.language, Predicate)
    limit = MAX_WORDS if is_tried else MAX_GRAMMAR_WORDS
    for example in language.examples(bound, max_words=limit, progress=progress):
        progress("listing examples", 0, None)
        yield example


class ExampleWindow(Generic[Example]):
    """The examples of a language, up to any bound that is at most `final`."""

    def __init__(self, language: LanguageOf[Example], final: int, progress: Progress) -> None:
        self.language, self.final, self._progress = language, final, progress
        self._rest: Iterator[Example] | None = window_examples(language, final, progress)
        self._examples: list[Example] = []
        self._sizes: list[int] = []

    def up_to(self, bound: int) -> Sequence[Example]:
        """The examples of size at most `bound`."""
        while not self._sizes or self._sizes[-1] <= bound:
            if not self._grows():
                if self._rest is None:
                    return list(window_examples(self.language, bound, self._progress))
                break
        return self._examples[: bisect_right(self._sizes, bound)]

    def stride(self, bound: int) -> int:
        """The largest bound that has at most twice the examples of this one."""
        most = 2 * len(self.up_to(bound))
        while len(self._sizes) <= most:
            if not self._grows():
                return bound if self._rest is None else self.final
        return max(bound, self._sizes[most] - 1)

    def vacuity(self) -> str | None:
        """Why the whole window says nothing, if it is empty."""
        language, final = self.language, self.final
        if isinstance(language, OfWords):
            return vacuity(language.language, final, self._progress)
        if self.up_to(final):
            return None
        needed = None
        with suppress(LimitError):
            further = language.examples(
                final + LOOK_AHEAD, max_words=_LOOK_AHEAD_EXAMPLES, progress=self._progress
            )
            if (first := next(iter(further), None)) is not None:
                needed = language.kind.size(first)
        found = f"no {language.kind.noun} was found up to {language.kind.measure} {final}"
        return too_small(found, final, needed)

    def _grows(self) -> bool:
        """List one more example, and say whether there was one.

        If the listing hits a limit, it is dropped, and `up_to` lists each smaller bound afresh.
        """
        rest, self._rest = self._rest, None
        if rest is None:
            return False
        try:
            example = next(rest, None)
        except LimitError:
            return False
        self._rest = rest
        if example is not None:
            self._examples.append(example)
            self._sizes.append(self.language.kind.size(example))
        return example is not None


class SizedEvidence(Evidence, Protocol):
    """A witness that stays one in every window that it fits."""

    @property
    def size(self) -> int:
        """The size of its largest example."""


Witness = TypeVar("Witness", bound=SizedEvidence)


def search_windows(
    run: Run,
    windows: Sequence[ExampleWindow[Example]],
    *,
    solve: Find[Witness],
    enumerate: Find[Witness],
    replay: Callable[[Witness], bool],
    sizes: Lengths = ANY_SIZE,
    vacuity: Callable[[], str | None] = lambda: None,
) -> Verdict[Witness]:
    """Search for the least of the smallest witnesses.

    `solve` and `enumerate` each give the least witness that fits a bound. A pass is `unknown` if a
    window is empty, or if `vacuity` gives another reason why it tested nothing.
    """
    engine = listing_engine(run.engine)
    find = _doubling(solve if engine is Engine.Z3 else enumerate, windows)
    verdict = run.search(
        lambda *_: (engine, find),
        sizes=sizes,
        replay=lambda witness, bound: witness.size <= bound and replay(witness),
        vacuity=lambda _: (
            next(filter(None, map(ExampleWindow.vacuity, windows)), None) or vacuity()
        ),
    )
    return replace(verdict, measure=windows[0].language.kind.measure)


def _doubling(find: Find[Witness], windows: Sequence[ExampleWindow[Example]]) -> Find[Witness]:
    """Wrap `find`, which is called with rising bounds, so that it makes few searches.

    Each search looks ahead to the bound at which a window has twice as many examples. If it finds
    nothing, the bounds in between need no search.
    """
    cleared, striding = -1, True

    def search(bound: int, progress: Progress) -> Witness | None:
        nonlocal cleared, striding
        if bound <= cleared:
            return None
        if striding and (ahead := min(window.stride(bound) for window in windows)) > bound:
            with suppress(*GIVING_UP):  # `bound` itself may still be within the limits
                witness = find(ahead, progress)
                while witness is not None and bound < witness.size <= ahead:
                    ahead, striding = witness.size - 1, False
                    witness = find(ahead, progress)
                cleared = ahead
                return witness
            striding = False
        return find(bound, progress)

    return search
