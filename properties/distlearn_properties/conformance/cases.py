"""The golden cases and the small ones. No sample is empty, which the papers exclude."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, combinations, permutations, product

from distlearn import Family, Grammar, Language, LanguageClass, Needs, Word
from distlearn.languages.of_examples import Written
from distlearn.languages.word_kind import WORDS
from distlearn_properties.conformance.plan import AnyCase, Case, Mode, Plan
from distlearn_properties.presentations import languages_of
from distlearn_properties.vectors.samples import PUBLISHED, TRAPS, letters

SAMPLE_SIZE = 20_000
"""The draws that a learner of distributions gets."""
MOST_WORDS = 60
"""A target whose characteristic sample is larger is left out: a paper's learner may be slow."""

_LONGEST, _LONGEST_IF_COSTLY = 13, 7
_MOST_COSTLY_TOKENS = 20
_MOST_QUERY_TOKENS = 4
_COST_OF_DRAWS = 400  # each distribution gets one random sample for so many of the plan's examples
_SAMPLES = (
    "a",
    "a aa ab",  # components, not neighbours
    "ad ddd",
    "aaa bba",
    "acb c c acb",
    "abcdefghi j",
    "abcdefghix abcdefghiy xz",
    "xabcdefghi yabcdefghi zx",
    "xabcdefghijy xky zk",
    "aaaba aaba ba bb",  # a loop must keep the words that it accepted
)
_TOKEN_SAMPLES = (
    (("ab", "c"), ("a", "bc"), ("c", "c")),
    (("ab",), ("a", "b", "c")),
    (("ab", "x"), ("a", "b", "y"), ("x", "x")),
    (("a b", "x"), ("a", "b", "y"), ("x", "x")),
    (("a,b", "x"), ("a", "b", "y"), ("x", "x")),
    (("S",), ("a", "S", "b")),
    (("0",), ("1", "0", "2")),
    (("a",), ("A", "b")),
    (("λ",), ('"', "λ", "\\"), ("'", "λ", "😀")),
    (("constructor",), ("__proto__", "constructor", "|")),
    ((" a", "x"), ("a", "y"), ("x", "x")),
    tuple((f"a{number}", f"b{number}") for number in range(24)),
)
_STRONG_TARGETS = (
    "S -> X c | e\nX -> a b | d",  # S → a b c is correct, and pleonastic
    "S -> X d | e\nX -> a b c | f",
    "S -> a b c d S e f | g",
    "S -> c X | e\nX -> a b | d",
    "S -> 'ab' S 'a' 'b' | 'S'",
)


def size(plan: Plan, sample: Sequence[Hashable]) -> tuple[int, int, list[tuple[str, ...]]]:
    """The order in which one failure is smaller than another."""
    keys = list(map(plan.kind.order, sample))
    return len(keys), sum(each for each, _ in keys), [spelling for _, spelling in keys]


def is_usable(plan: Plan, target: Written) -> bool:
    """Whether a target suits: a text never holds ε, and queries grow fast with the alphabet."""
    if plan.asks_queries:
        return not isinstance(target, Language) or len(target.alphabet) <= _MOST_QUERY_TOKENS
    return not plan.has_empty(target)


def targets(plan: Plan) -> list[Written]:
    """Known languages of the learner's class, those with the smallest samples first."""
    known: list[Written] = [each.language for each in plan.targets]
    if LanguageClass(Family.FINITELY_MANY_PRIMES).is_within(plan.language_class):
        known += map(Grammar.from_text, _STRONG_TARGETS)
    usable = (each for each in known if is_usable(plan, each))
    ordered = sorted(usable, key=lambda each: size(plan, plan.starting_sample(each)))
    if _has_costly_queries(plan):
        return [t for t in ordered if size(plan, plan.starting_sample(t))[1] <= _MOST_COSTLY_TOKENS]
    return [each for each in ordered if len(plan.starting_sample(each)) <= MOST_WORDS]


def case_for(plan: Plan, sample: Sequence[Hashable], target: Written) -> AnyCase:
    """A case. Where the reference judges, the target is left out, so a failure shrinks further."""
    return Case(tuple(sample), None if plan.demands_reference else target)


def is_short(plan: Plan, example: Hashable) -> bool:
    """Whether an implementation that follows the paper can learn from the example quickly."""
    is_costly = cuts_tuples(plan) or _has_costly_queries(plan)
    return plan.kind.size(example) <= (_LONGEST_IF_COSTLY if is_costly else _LONGEST)


def cuts_tuples(plan: Plan) -> bool:
    """Whether words are cut into something other than substrings."""
    return plan.language_class.dimension is not None


def _has_costly_queries(plan: Plan) -> bool:
    """Whether it asks about tuples or trees, so that one case may take it seconds."""
    return plan.asks_queries and plan.language_class.rank is not None


def short_examples(plan: Plan, target: Written, count: int) -> list[Hashable]:
    """The least example, and the short ones after it."""
    first = plan.first_examples(target, count)[:count]
    return first[:1] + [each for each in first[1:] if is_short(plan, each)]


def pools(plan: Plan, count: int) -> list[list[Hashable]]:
    """Where examples are not words: a few from each catalogue language, in the class or not.

    Two languages may disagree on a label or on a symbol's rank, so their examples are not mixed.
    Text also gets the examples that are a step simpler, which lead out of the language.
    """
    kind, found = plan.kind, []
    for target in languages_of(kind.language_kind):
        pool = short_examples(plan, target, count)
        if plan.entry.needs is Needs.TEXT:
            near = {*chain.from_iterable(map(kind.smaller, pool))}.difference(pool)
            pool += sorted(near, key=kind.order, reverse=True)[:count]
        found.append(pool)
    return list(filter(None, found))


def golden_cases(plan: Plan) -> Iterator[AnyCase]:
    """Samples from the papers, traps, and each target's characteristic sample."""
    if plan.demands_sample and plan.kind == WORDS:
        fixed = map(letters, _SAMPLES)
        for words in (*fixed, *_TOKEN_SAMPLES, *(each.words for each in (*TRAPS, *PUBLISHED))):
            if not cuts_tuples(plan) or all(is_short(plan, each) for each in words):
                yield Case(words)
    for target in targets(plan):
        sample = plan.starting_sample(target)
        yield case_for(plan, sample, target)
        if _has_costly_queries(plan):
            continue
        yield case_for(plan, sample[::-1], target)
        more = dict.fromkeys([*sample, *short_examples(plan, target, 6)])
        yield case_for(plan, list(more), target)


def small_cases(plan: Plan) -> Iterator[AnyCase]:
    """Every small sample that a law says something about; in every order, if order counts."""
    is_batch = plan.mode is Mode.BATCH
    arrange = combinations if is_batch else permutations
    most = max(plan.small if is_batch else plan.small - 1, 0)
    if plan.demands_sample and plan.kind == WORDS:
        for alphabet, tokens in (("ab", most), ("abc", plan.small - 3)):
            for words in _samples(alphabet, tokens - 2 * cuts_tuples(plan), ()):
                yield from map(AnyCase, arrange(words, len(words)))
    elif plan.demands_sample:
        for count, pool in product((1, 2), pools(plan, most)):
            yield from map(AnyCase, arrange(pool, count))
    if not plan.demands_reference:
        for target in targets(plan):
            first, sample = short_examples(plan, target, most), plan.starting_sample(target)
            if plan.asks_queries:  # each case costs a whole run to convergence
                count = 1 if _has_costly_queries(plan) else 2
                yield from (Case((each,), target) for each in first[:count])
                continue
            yield from (Case((*sample, each), target) for each in first if each not in sample)
            for count in (1, 2, 3):
                yield from (Case(each, target) for each in arrange(first, count))


def drawn_cases(plan: Plan, *, are_golden: bool) -> Iterator[AnyCase]:
    """Each distribution of the class. A golden sample is sorted, since order must not matter."""
    for turn in [0] if are_golden else range(1, 1 + plan.examples // _COST_OF_DRAWS):
        for each in plan.distributions:
            words = each.model.random_words(SAMPLE_SIZE, seed=turn and turn + 1000 * plan.seed)
            yield Case(tuple(sorted(words) if are_golden else words), each.model)


def _samples(alphabet: str, tokens: int, last: Word) -> Iterator[tuple[Word, ...]]:
    """The sets of words after `last`, in shortlex, with at most that many tokens in all."""
    for length in range(max(len(last), 1), tokens + 1):
        for word in product(alphabet, repeat=length):
            if length > len(last) or word > last:
                yield (word,)
                yield from ((word, *rest) for rest in _samples(alphabet, tokens - length, word))
