"""Precision and recall against a target: the share of one language that lies in another."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from typing import TypeAlias

from distlearn.analysis.evaluation.intervals import check_confidence
from distlearn.analysis.evaluation.measures import Measure, Omitted, share
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.word_list import WordList
from distlearn.errors import InputError, LimitError, check_natural
from distlearn.languages.draws import affordable, held_draws
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import Written, any_language
from distlearn.progress import Progress

UP_TO = 12
DRAWS = 2_000
MAX_LISTED = 20_000
"""A window with more members is sampled, if its language can be drawn from."""
_MAX_CANDIDATES = 1_000_000
# Parsing the draws costs at least the sum of their squared sizes, which this bounds.
_MAX_SPANS = 1_000_000_000

_Draw: TypeAlias = Callable[[int], Sequence[Hashable]]


@dataclass(frozen=True)
class Effort:
    """How far an evaluation looks."""

    up_to: int
    draws: int
    max_listed: int
    seed: int
    confidence: float
    progress: Progress

    def __post_init__(self) -> None:
        for name in ("up_to", "draws", "max_listed", "seed"):
            check_natural(name, getattr(self, name))
        if self.draws == 0:
            raise InputError("draws must be 1 or more")
        check_confidence(self.confidence)


def share_inside(source: object, role: str, judge: object, effort: Effort) -> Measure | Omitted:
    """The probability that `judge` accepts a member of the window of `source`."""
    kind, accepts = any_language(source).kind, any_language(judge).accepts
    window = f"{kind.noun}s up to {kind.measure} {effort.up_to}"
    if (members := _listed(source, effort)) is not None:
        if not members:
            return Omitted(f"the {role} has no {window}")
        under = f"the uniform distribution on the {role}'s {window}"
        return share(accepts(members, progress=effort.progress), under, None)
    if (found := _drawer(source, effort)) is None:
        cause = f"the {role}'s {window} are too many to list, and it cannot be drawn from"
        return Omitted(f"{cause}; lower the bound, or list more")
    draw, how = found
    drawn = _parsable(cache(draw), kind, window, effort)
    under = f"draws of the {role}'s {window}, {how}"
    return share(accepts(drawn, progress=effort.progress), under, effort.confidence)


def _parsable(draw: _Draw, kind: Kind[Hashable], window: str, effort: Effort) -> Sequence[Hashable]:
    """The draws. If they are far too large to parse, the first few show it."""

    def spans(example: Hashable) -> int:
        return kind.size(example) ** 2

    count, surely_too_many = effort.draws, 2 * _MAX_SPANS
    may_be_large = count * effort.up_to**2 > surely_too_many
    if not may_be_large or affordable(draw, count, spans, surely_too_many) == count:
        drawn = held_draws(draw, count, kind.size, kind.noun)
        if sum(map(spans, drawn)) <= _MAX_SPANS:
            return drawn
    raise InputError(f"the draws of {window} are too large to parse; lower the bound or the draws")


def _listed(source: object, effort: Effort) -> list[Hashable] | None:
    most = len(source.members) if isinstance(source, WordList) else effort.max_listed
    # A grammar only generates its own words. A predicate is tried on all strings, so it needs a far
    # higher limit.
    candidates = 4 * most + 1000 if isinstance(source, Written) else max(most, _MAX_CANDIDATES)
    with suppress(LimitError):
        found = any_language(source).examples(
            effort.up_to, max_words=candidates, progress=effort.progress
        )
        if len(members := list(islice(found, most + 1))) <= most:
            return members
    return None


def _drawer(source: object, effort: Effort) -> tuple[_Draw, str] | None:
    """What gives random members of the window, and a description of their distribution.

    None unless the language gives independent draws from a known distribution.
    """
    # These are imported late, since most evaluations list the window and draw nothing.
    from distlearn.automata.automaton import Automaton
    from distlearn.multiple.grammar import MultipleGrammar
    from distlearn.probabilistic.grammar import ProbabilisticGrammar
    from distlearn.trees.grammar import TreeGrammar

    if isinstance(source, Automaton):
        source = source.to_grammar()
    if isinstance(source, Grammar | MultipleGrammar):
        is_weighted = isinstance(source, ProbabilisticGrammar)
        how = "by its probabilities" if is_weighted else "uniform in length and then in derivation"
        return partial(source.random_words, seed=effort.seed, up_to=effort.up_to), how
    if isinstance(source, TreeGrammar):
        draw = partial(source.random_examples, seed=effort.seed, up_to=effort.up_to)
        return draw, "uniform in size and then in derivation"
    return None
