"""Cases drawn by Hypothesis. They are shrunk like the others, not by Hypothesis."""

from collections.abc import Hashable, Iterator

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings, strategies as st

from distlearn import Family, LanguageClass, WordList
from distlearn.languages.of_examples import Written
from distlearn.languages.word_kind import WORDS
from distlearn_properties import strategies
from distlearn_properties.conformance import cases
from distlearn_properties.conformance.plan import AnyCase, Case, Plan
from distlearn_properties.presentations import first_members

_COST_OF_QUERIES, _COST_OF_CUTTING = 40, 8
_DRAWN_FROM = 12
_BATCH = 200  # the time limit is looked at between batches


def generated_cases(plan: Plan) -> Iterator[AnyCase]:
    """The same cases for the same seed and version of Hypothesis."""
    kinds: list[st.SearchStrategy[AnyCase]] = []
    if plan.demands_sample and plan.kind == WORDS:
        kinds.append(_arbitrary_cases([4] if cases.cuts_tuples(plan) else [5, 9]))
    elif plan.demands_sample and plan.examples and (pooled := cases.pools(plan, _DRAWN_FROM)):
        kinds.append(_pooled_cases(pooled))
    if not plan.demands_reference and (known := _targets(plan)):
        kinds.append(_target_cases(plan, st.one_of(known)))
    cost = _COST_OF_QUERIES if plan.asks_queries else _COST_OF_CUTTING if plan.entry.cutting else 1
    count = plan.examples // cost
    for done in range(0, count if kinds else 0, _BATCH):
        yield from _draw(st.one_of(kinds), min(_BATCH, count - done), f"{plan.seed}/{done}")


def _draw(strategy: st.SearchStrategy[AnyCase], count: int, key: str) -> list[AnyCase]:
    drawn: list[AnyCase] = []

    @seed(key)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def collect(case: AnyCase) -> None:
        drawn.append(case)

    collect()
    return drawn


@st.composite
def _arbitrary_cases(draw: st.DrawFn, lengths: list[int]) -> AnyCase:
    alphabet = draw(st.sampled_from(["abc", "ab", "abcde"]))
    sample = draw(strategies.samples(alphabet, max_length=draw(st.sampled_from(lengths))))
    if draw(st.integers(0, 3)) == 3:
        renaming = draw(strategies.renamings(alphabet))
        sample = [tuple(map(renaming.__getitem__, word)) for word in sample]
    return Case(tuple(sample))


@st.composite
def _pooled_cases(draw: st.DrawFn, pooled: list[list[Hashable]]) -> AnyCase:
    examples = st.sampled_from(draw(st.sampled_from(pooled)))
    return Case(tuple(draw(st.lists(examples, min_size=1, max_size=6))))


def _targets(plan: Plan) -> list[st.SearchStrategy[Written]]:
    known = [st.sampled_from(each)] if (each := cases.targets(plan)) else []
    if LanguageClass(Family.SUBSTITUTABLE).is_within(plan.language_class):
        known.append(
            strategies.substitutable_targets().filter(lambda each: cases.is_usable(plan, each))
        )
    elif LanguageClass(Family.FINITELY_MANY_PRIMES).is_within(plan.language_class):
        known.append(strategies.finite_substitutable_languages().map(WordList.to_grammar))
    return known


@st.composite
def _target_cases(draw: st.DrawFn, plan: Plan, known: st.SearchStrategy[Written]) -> AnyCase:
    def is_small(target: Written) -> bool:
        return len(plan.starting_sample(target)) <= cases.MOST_WORDS

    target = draw(known.filter(lambda each: first_members(each, 1) and is_small(each)))
    first = cases.short_examples(plan, target, _DRAWN_FROM)
    words = draw(st.lists(st.sampled_from(first), min_size=1, max_size=4))
    if plan.asks_queries or draw(st.booleans()):
        words = draw(st.permutations([*words, *plan.starting_sample(target)]))
    return cases.case_for(plan, list(dict.fromkeys(words)), target)
