"""The enumeration engine. It never compares all pairs of words, or of substrings.

If each substring behaves like the least one that has the same key, then any two that have it
behave alike. So a key gives one pair for each of its substrings, and most of those follow
from a few others.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple

from distlearn import Context, Language, Progress
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.words.word import context_order
from distlearn_proofs.certificates.variant import PLAIN, Scope, Variant
from distlearn_proofs.checks.substitutability.representatives import PackedContext
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.running.window import window_words


class Pair(NamedTuple):
    """Two substrings that should be congruent. `greater` is the later one in shortlex order."""

    greater: Packed
    lesser: Packed


class ListedWindow:
    """All the words of at most `bound` tokens, in shortlex order."""

    def __init__(self, words: Sequence[Packed], bound: int, progress: Progress) -> None:
        self.words = words
        self.bound = bound
        self.progress = progress
        self._members = set(words)

    @cached_property
    def margins(self) -> list[tuple[Packed, int, int]]:
        """Each word, with the longest prefix and suffix that it has in common with other words.

        No context that reaches further into the word is shared.
        """
        prefixes = self._shared_prefixes(self.words)
        suffixes = self._shared_prefixes([word[::-1] for word in self.words])
        return list(zip(self.words, prefixes, suffixes, strict=True))

    def first_separated(self, pairs: Collection[Pair]) -> tuple[Pair, list[PackedContext]] | None:
        """The first pair that some context tells apart within the bound, and all such contexts."""
        places = self._places({part for pair in pairs for part in pair})
        for pair in pairs:
            separating = [
                context
                for old, new in (pair, pair[::-1])
                for context in self._failed_swaps(places[old], old, new)
            ]
            if separating:
                return pair, separating
        return None

    def contexts(self, part: Packed) -> list[PackedContext]:
        """Every context of the part in the window."""
        return list(self._contexts(self.words, part, self.bound))

    def _failed_swaps(
        self, words: Sequence[Packed], old: Packed, new: Packed
    ) -> Iterator[PackedContext]:
        for left, right in self._contexts(words, old, self.bound + len(old) - len(new)):
            if left + new + right not in self._members:
                yield left, right

    def _contexts(
        self, words: Sequence[Packed], part: Packed, longest: int
    ) -> Iterator[PackedContext]:
        for word in words:
            if len(word) > longest:
                return
            self.progress("swapping substrings", 0, None)
            start = -1
            while (start := word.find(part, start + 1)) >= 0:
                yield word[:start], word[start + len(part) :]

    def _places(self, parts: set[Packed]) -> dict[Packed, list[Packed]]:
        """For each part, the words in which it occurs."""
        places: dict[Packed, list[Packed]] = {part: [] for part in parts}
        sizes = set(map(len, parts))
        for word in self.words if parts else ():
            self.progress("finding substrings", 0, None)
            for part in occurring(parts, sizes, word):
                places[part].append(word)
        return places

    def _shared_prefixes(self, words: Sequence[Packed]) -> list[int]:
        shared = dict.fromkeys(words, 0)
        for earlier, later in pairwise(sorted(words)):
            self.progress("comparing words", 0, None)
            differences = compress(count(), map(ne, earlier, later))
            shared[later] = length = next(differences, len(earlier))
            shared[earlier] = max(shared[earlier], length)
        return list(shared.values())


def occurring(
    parts: Collection[Packed], sizes: Collection[int], word: Packed
) -> Collection[Packed]:
    """The parts that occur in a word, found from whichever side is smaller."""
    if len(parts) <= len(sizes) * len(word):
        return [part for part in parts if part in word]
    factors = {word[start : start + size] for size in sizes for start in range(len(word) + 1)}
    return [factor for factor in factors if factor in parts]


def enumerate_for_violation(
    language: Language, bound: int, progress: Progress, variant: Variant = PLAIN
) -> Violation | None:
    """The least violation whose four words have at most `bound` tokens."""
    alphabet = Alphabet(language.alphabet)
    listed = window_words(language, bound, progress)
    words = [alphabet.pack(word) for word in listed if len(word) >= variant.shortest]
    window = ListedWindow(words, bound, progress)
    by_rewriting = variant.scope is Scope.GLOBAL and variant.shortest > 0
    if by_rewriting and window.first_separated(_generating_pairs(window, variant)) is None:
        return None
    separated = next(filter(None, map(window.first_separated, _pairs(window, variant))), None)
    if separated is None:
        return None

    def unpack(context: PackedContext) -> Context:
        return Context(*map(alphabet.unpack, context))

    def least_contexts(part: Packed) -> dict[Hashable, Context]:
        """For each of the part's keys, the least context that gives it. The least comes first."""
        least: dict[Hashable, Context] = {}
        for context in sorted(window.contexts(part), key=lambda each: context_order(unpack(each))):
            least.setdefault(variant.grouping.key(context, part), unpack(context))
        return least

    pair, contexts = separated
    separating = min(map(unpack, contexts), key=context_order)
    of_greater, of_lesser = map(least_contexts, pair)
    key = next(key for key in of_greater if key is not None and key in of_lesser)
    greater = of_greater[key], alphabet.unpack(pair.greater)
    lesser = of_lesser[key], alphabet.unpack(pair.lesser)
    if alphabet.pack(separating.wrap(greater[1])) in words:
        return Violation.between(greater, lesser, separating)
    return Violation.between(lesser, greater, separating)


def _generating_pairs(window: ListedWindow, variant: Variant) -> list[Pair]:
    """Pairs that share a context, such that if none of them is separated then no pair is.

    Read them as rewriting rules, greater → lesser. Rules that are never separated keep a word in
    the window, so it is enough to cut words into three parts that no rule rewrites. The rules
    leave no context with two such substrings, so those that share a context rewrite to the same.
    """
    rules: dict[Packed, Packed] = {}
    sizes: set[int] = set()
    least: dict[Hashable, Packed] = {}
    key, shortest = variant.grouping.key, variant.shortest
    for word, prefix, suffix in window.margins:
        window.progress("pairing substrings", len(word), window.bound)
        redexes = _redexes(word, rules, sizes)
        last_start = min(prefix, len(word) - 1, *(end - 1 for end in redexes.values()))
        first_end = max(len(word) - suffix, max(redexes, default=-1) + 1)
        stop = min((end for at, end in redexes.items() if at > last_start), default=len(word) + 1)
        for start in range(last_start, -1, -1):
            stop = min(stop, redexes.get(start, stop))
            if stop <= first_end:
                break
            window.progress("pairing substrings", len(word), window.bound)
            left = word[:start]
            for end in range(max(first_end, start + shortest), stop):
                part = word[start:end]
                if (lesser := least.setdefault(key((left, word[end:]), part), part)) != part:
                    rules[part] = lesser
                    sizes.add(len(part))
                    stop = end
                    break
    return [Pair(*rule) for rule in rules.items()]


def _redexes(word: Packed, rules: dict[Packed, Packed], sizes: set[int]) -> dict[int, int]:
    """From each position at which a rule applies, to where the shortest such rule ends."""
    ends = {}
    for part in sorted(occurring(rules, sizes, word), key=len, reverse=True):
        start = -1
        while (start := word.find(part, start + 1)) >= 0:
            ends[start] = start + len(part)
    return ends


def _pairs(window: ListedWindow, variant: Variant) -> Iterator[list[Pair]]:
    """For each size in turn, its substrings paired with the least one of each of their keys.

    The pairs come in the order of violations.
    """
    least: dict[Hashable, Packed] = {}
    key_of = variant.grouping.key
    whole = ((word, len(word), len(word)) for word in window.words)
    margins = window.margins if variant.scope is Scope.GLOBAL else list(whole)
    for size in range(variant.shortest, window.bound + 1):
        keyed = set()
        for word, prefix, suffix in margins:
            window.progress("pairing substrings", size, window.bound)
            for start in range(
                max(0, len(word) - suffix - size), min(prefix, len(word) - size) + 1
            ):
                part = word[start : start + size]
                if (key := key_of((word[:start], word[start + size :]), part)) is not None:
                    keyed.add((key, part))
                    lesser = least.setdefault(key, part)
                    if len(lesser) == size and part < lesser:
                        least[key] = part
        pairs = {Pair(part, least[key]) for key, part in keyed if part != least[key]}
        yield sorted(pairs, key=lambda pair: (pair.greater, packed_shortlex(pair.lesser)))
