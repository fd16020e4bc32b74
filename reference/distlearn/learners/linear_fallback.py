"""A linear grammar from the primal or dual definition, for where the search falls short.

The search looks for recursion by pumping, and loses its way in a dense regular language. There the
definition is cheap at rank 1, but gives thousands of rules, most of them redundant.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import chain, compress, pairwise, product
from typing import TypeVar

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Nonterminal, Rule
from distlearn.errors import LimitError
from distlearn.settings import Settings
from distlearn.teachers.consultation import Consultation
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.report import Tested
from distlearn.teachers.window import affordable_length, asked_window
from distlearn.teachers.wrappers import Cached
from distlearn.words.word import Word, shortlex

Item = TypeVar("Item")

_LONGEST, _MOST_STRINGS = 10, 2500  # of the window in which every string is compared
_MOST_WORDS, _MOST_RULES, _DRAWN = 40, 1_000_000, 200
_DENSE = 8  # a dense language has one short string in so many
_LEAST_TELLING = 4  # a wide alphabet affords only strings too short to show a recursion
_TRIED_FIRST = 40  # a loss nearly always shows in one of the shortest words


def missed_if_dense(grammar: Grammar, oracle: Oracle[Word]) -> Word | None:
    """The least accepted word among the short strings that the grammar lacks, if it has many."""
    alphabet = grammar.alphabet
    length = affordable_length(len(alphabet), _LONGEST, _MOST_STRINGS // 2)
    own = set(grammar.words(length))
    strings = [word for size in range(length + 1) for word in product(alphabet, repeat=size)]
    if length < _LEAST_TELLING or _DENSE * len(own) < len(strings):
        return None
    others = [word for word in strings if word not in own]
    return next(compress(others, oracle.accepts(others)), None)


def linear_grammar(
    define: Callable[[Consultation[Word], Collection[Word], Settings], Grammar],
    cache: Cached[Word],
    sample: Collection[Word],
    settings: Settings,
) -> tuple[Grammar, Tested] | None:
    """A small part of what `define` gives, if it agrees with every answer and is within limits."""
    alphabet = sorted(set(chain(*sample)))
    length = affordable_length(len(alphabet), _LONGEST, _MOST_STRINGS)
    up_to = max(length, settings.up_to or 0)
    limits = replace(
        settings,
        rank=min(1, settings.rank),
        up_to=up_to,
        max_rules=min(settings.max_rules, _MOST_RULES),
    )
    oracle = Consultation(cache, limits)

    def has_all(grammar: Grammar, words: Collection[Word]) -> bool:
        return all(grammar.accepts(words, max_length=settings.max_length))

    short = sorted((word for word in sample if len(word) <= length), key=shortlex)
    known = {*sample, *(word for word, yes in cache.answers.items() if yes)}
    try:
        whole = define(oracle, short[:_MOST_WORDS], limits)
        if whole.is_empty() or not has_all(whole, known):
            return None
        known.update(asked_window(oracle, alphabet, length).words)
        drawn = sorted(set(whole.random_words(_DRAWN, seed=settings.seed, up_to=3 * length)))
        if not all(oracle.accepts(drawn)):
            return None
        # A linear grammar can match brackets in a whole window, yet lack two long words joined.
        joined = [left + right for left, right in pairwise(drawn)]
        known.update(compress(joined, oracle.accepts(joined)))
        if not has_all(whole, known):
            return None
    except LimitError:
        return None
    # Thinning only takes words away, so the part is sound as far as the whole was.
    grammar = thinned(whole, sorted(known.union(drawn), key=shortlex), settings)
    if grammar.accepts(cache.answers, max_length=settings.max_length) != [*cache.answers.values()]:
        return None
    sizes = [len(word) for word in drawn if len(word) > up_to]
    return grammar, Tested(
        sound_up_to=up_to,
        sampled=len(sizes),
        sampled_up_to=max(sizes, default=None),
        seed=settings.seed,
    )


def thinned(grammar: Grammar, words: Sequence[Word], settings: Settings) -> Grammar:
    """Some of the rules, which still generate the words. None of them can go without losing one.

    The words must be the grammar's own, shortest first.
    """

    def is_enough(starts: Sequence[Nonterminal], rules: Sequence[Rule]) -> bool:
        smaller = Grammar(starts, rules)
        batches = words[:_TRIED_FIRST], words[_TRIED_FIRST:]
        return all(all(smaller.accepts(each, max_length=settings.max_length)) for each in batches)

    def size(rule: Rule) -> tuple[int, int]:
        terminals = sum(isinstance(symbol, str) for symbol in rule.body)
        return terminals, len(rule.body)

    def within(names: Sequence[Nonterminal]) -> list[Rule]:
        gone = set(grammar.nonterminals).difference(names)
        return [rule for rule in rules if gone.isdisjoint((rule.head, *rule.body))]

    starts, rules = list(grammar.starts), sorted(grammar.rules, key=size)
    by_name = sorted(grammar.nonterminals, key=lambda name: len(str(name)))
    rules = within(_needed(by_name, lambda some: is_enough(starts, within(some))))
    starts = _needed(starts, lambda some: is_enough(some, rules))
    return trim(Grammar(starts, _needed(rules, lambda some: is_enough(starts, some))))


def _needed(items: Sequence[Item], is_enough: Callable[[Sequence[Item]], bool]) -> list[Item]:
    """A minimal subset that is enough. The last items go first, in runs of halving length."""
    kept, run = list(items), len(items)
    while run:
        for end in range(len(kept), 0, -run):
            if is_enough(rest := kept[: max(0, end - run)] + kept[end:]):
                kept = rest
        run //= 2
    return kept
