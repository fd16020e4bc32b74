"""The golden cases and the small ones. No sample is empty, which the papers exclude."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, permutations, product
from typing import TypeAlias

from distlearn import Family, Grammar, LanguageClass, Word
from distlearn.catalogue import TARGETS
from distlearn.context_free.characteristic import rule_witnesses
from distlearn_properties.conformance.plan import Case, Mode, Plan
from distlearn_properties.vectors.samples import PUBLISHED, TRAPS

Characteristic: TypeAlias = Callable[[Grammar], tuple[Word, ...]]

MOST_WORDS = 60
"""A target whose characteristic sample is larger is left out: a paper's learner may be slow."""

_LONGEST_WORD = 13
_MOST_QUERY_TOKENS = 4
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


def starting_sample(plan: Plan, target: Grammar) -> tuple[Word, ...]:
    """The learner's characteristic sample or, if it has none, a word for each rule."""
    if plan.entry.characteristic_sample is None:
        return rule_witnesses(target, plan.settings.max_length)
    return plan.entry.sample_for(target, plan.settings)


def size(case: Case) -> tuple[int, int, tuple[Word, ...]]:
    """The order in which one failure is smaller than another."""
    return len(case.sample), sum(map(len, case.sample)), case.sample


def is_usable(plan: Plan, target: Grammar) -> bool:
    """A text never holds ε. The queries that test a hypothesis grow fast with the alphabet."""
    return len(target.alphabet) <= _MOST_QUERY_TOKENS if plan.asks_queries else () not in target


def targets(plan: Plan, characteristic: Characteristic) -> list[Grammar]:
    """Known languages of the learner's class, those with the smallest samples first."""
    known = [
        each.grammar
        for each in TARGETS.values()
        if each.is_context_free and each.is_in(plan.language_class)
    ]
    if LanguageClass(Family.FINITELY_MANY_PRIMES).is_within(plan.language_class):
        known += map(Grammar.from_text, _STRONG_TARGETS)
    usable = (each for each in known if is_usable(plan, each))
    ordered = sorted(usable, key=lambda each: size(Case(characteristic(each))))
    return [each for each in ordered if len(characteristic(each)) <= MOST_WORDS]


def case_for(plan: Plan, sample: Sequence[Word], target: Grammar) -> Case:
    """The reference needs no target, and without one a failure shrinks further."""
    return Case(tuple(sample), None if plan.demands_reference else target)


def first_words(target: Grammar, count: int) -> list[Word]:
    """The least words of a target."""
    return list(islice(target.words(), count))


def short_words(target: Grammar, count: int) -> list[Word]:
    """The least word, and those after it that a literal copy of a paper learns from quickly."""
    words = first_words(target, count)
    return words[:1] + [word for word in words[1:] if len(word) <= _LONGEST_WORD]


def golden_cases(plan: Plan, characteristic: Characteristic) -> Iterator[Case]:
    """Samples from the papers, traps, and each target's characteristic sample."""
    if plan.demands_sample:
        yield from (Case(tuple(map(tuple, text.split()))) for text in _SAMPLES)
        yield from map(Case, _TOKEN_SAMPLES)
        yield from (Case(each.words) for each in (*TRAPS, *PUBLISHED))
    for target in targets(plan, characteristic):
        sample = characteristic(target)
        yield case_for(plan, sample, target)
        yield case_for(plan, sample[::-1], target)
        yield case_for(plan, list(dict.fromkeys([*sample, *short_words(target, 6)])), target)


def small_cases(plan: Plan, characteristic: Characteristic) -> Iterator[Case]:
    """Every small sample that a law says something about; in every order, if order counts."""
    is_batch = plan.mode is Mode.BATCH
    arrange = combinations if is_batch else permutations
    most = plan.small if is_batch else plan.small - 1
    if plan.demands_sample:
        for alphabet, tokens in (("ab", most), ("abc", plan.small - 3)):
            for sample in _samples(alphabet, tokens, ()):
                yield from map(Case, arrange(sample, len(sample)))
    if not plan.demands_reference:
        for target in targets(plan, characteristic):
            words, sample = short_words(target, max(most, 0)), characteristic(target)
            if plan.asks_queries:  # each case costs a whole run to convergence
                yield from (Case((word,), target) for word in words[:2])
                continue
            yield from (Case((*sample, word), target) for word in words if word not in sample)
            for count in (1, 2, 3):
                yield from (Case(each, target) for each in arrange(words, count))


def _samples(alphabet: str, tokens: int, last: Word) -> Iterator[tuple[Word, ...]]:
    """The sets of words after `last`, in shortlex, with at most that many tokens in all."""
    for length in range(max(len(last), 1), tokens + 1):
        for word in product(alphabet, repeat=length):
            if length > len(last) or word > last:
                yield (word,)
                yield from ((word, *rest) for rest in _samples(alphabet, tokens - length, word))
