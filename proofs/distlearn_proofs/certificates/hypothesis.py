"""Rules that the k,l-substitutable learner has from a sample, straight from its definition."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, combinations
from typing import TypeAlias

from distlearn import Grammar, Nonterminal, Rule, Word, shortlex
from distlearn.context_free.naming import named_after
from distlearn.work import COPIED_IN_A_STEP, Budget

Cut: TypeAlias = tuple[Word, ...]
"""A substring of the sample in pieces u₁, …, uₙ. It stands for the rule ⌈u₁…uₙ⌉ → ⌈u₁⌉…⌈uₙ⌉."""
_Key: TypeAlias = tuple[Word, Word, Word, Word]


def occurrences(sample: Collection[Word], budget: Budget) -> Iterator[tuple[Word, Word, Word]]:
    """Each l, u and r such that lur is in the sample, and u is not empty."""
    budget.spend(sum(len(word) ** 2 * (1 + len(word) // COPIED_IN_A_STEP) for word in sample))
    for word in sample:
        for start, end in combinations(range(len(word) + 1), 2):
            yield word[:start], word[start:end], word[end:]


def components(sample: Collection[Word], k: int, l: int, budget: Budget) -> dict[Word, Word]:
    """⌈u⌉ for each substring: the least one that a path in the substitution graph joins it to.

    An edge joins two substrings that share a context, their first k tokens and their last l.
    """
    keys: defaultdict[Word, list[_Key]] = defaultdict(list)
    sharing: defaultdict[_Key, list[Word]] = defaultdict(list)
    for left, u, right in occurrences(sample, budget):
        key = left, u[:k], u[len(u) - l :], right
        keys[u] += [key] if len(u) >= k + l else []
        sharing[key] += [u] if len(u) >= k + l else []
    least: dict[Word, Word] = {}
    for name in sorted(keys, key=shortlex):
        waiting = [name]
        while waiting:
            if (u := waiting.pop()) not in least:
                least[u] = name
                waiting += chain.from_iterable(sharing.pop(key, ()) for key in keys[u])
    return least


def hypothesis(
    sample: Collection[Word], least: Mapping[Word, Word], cuts: Collection[Cut]
) -> Grammar | None:
    """The start symbols, ⌈a⌉ → a, and the rules of the cuts; None if the sample lacks one of those.

    The learner's grammar has ⌈uv⌉ → ⌈u⌉⌈v⌉ for every cut in two, so it derives each of these rules.
    """
    if not all(joined(cut) in least and all(cut) for cut in cuts):
        return None
    names = sorted({(), *least.values()}, key=shortlex)
    named = dict(zip(names, named_after(names), strict=True))

    def of(u: Word) -> Nonterminal:
        return named[least.get(u, ())]

    rules = [Rule(of(u), u) for u in sorted({*least, *sample}) if len(u) <= 1]
    rules += [Rule(of(joined(cut)), tuple(map(of, cut))) for cut in cuts]
    return Grammar(sorted(set(map(of, sample))), rules)


def joined(pieces: Iterable[Word]) -> Word:
    """Their concatenation."""
    return tuple(chain.from_iterable(pieces))
