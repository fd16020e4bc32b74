"""The enumeration engine. It never compares all pairs of words, or of substrings.

If each substring behaves like the least one that fits the same context, then any two that fit it
behave alike. So a context gives one pair for each of its substrings, and most of those follow
from a few others.
"""

from collections.abc import Iterator

from distlearn import Context, Language, Progress
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.words.word import context_order
from distlearn_proofs.bounded.window import window_words
from distlearn_proofs.substitutability.listed_window import (
    ListedWindow,
    PackedContext,
    Pair,
    occurring,
)
from distlearn_proofs.substitutability.violation import Violation


def enumerate_for_violation(language: Language, bound: int, progress: Progress) -> Violation | None:
    """The least violation whose four words have at most `bound` tokens."""
    alphabet = Alphabet(language.alphabet)
    words = [alphabet.pack(word) for word in window_words(language, bound, progress) if word]
    window = ListedWindow(words, bound, progress)
    if window.first_separated(_generating_pairs(window)) is None:
        return None

    def least(contexts: list[PackedContext]) -> Context:
        return min((Context(*map(alphabet.unpack, each)) for each in contexts), key=context_order)

    (pair, contexts), shared = next(
        (separated, shared)
        for shared in _pairs_by_size(window)
        if (separated := window.first_separated(shared))
    )
    separating = least(contexts)
    u, v = map(alphabet.unpack, pair)
    if alphabet.pack(separating.wrap(u)) not in words:
        u, v = v, u
    return Violation(u, v, least(shared[pair]), separating)


def _generating_pairs(window: ListedWindow) -> list[Pair]:
    """Pairs that share a context, such that if none of them is separated then no pair is.

    Read them as rewriting rules, greater → lesser. Rules that are never separated keep a word in
    the window, so it is enough to cut words into three parts that no rule rewrites. The rules
    leave no context with two such substrings, so those that share a context rewrite to the same.
    """
    rules: dict[Packed, Packed] = {}
    sizes: set[int] = set()
    least: dict[PackedContext, Packed] = {}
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
            for end in range(max(first_end, start + 1), stop):
                part = word[start:end]
                if (lesser := least.setdefault((left, word[end:]), part)) != part:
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


def _pairs_by_size(window: ListedWindow) -> Iterator[dict[Pair, list[PackedContext]]]:
    """For each size in turn, its substrings paired with the least one of each of their contexts.

    The pairs come in the order of violations, with the contexts that gave them.
    """
    least: dict[PackedContext, Packed] = {}
    for size in range(1, window.bound + 1):
        shared: dict[Pair, list[PackedContext]] = {}
        for word, prefix, suffix in window.margins:
            window.progress("pairing substrings", size, window.bound)
            for start in range(
                max(0, len(word) - suffix - size), min(prefix, len(word) - size) + 1
            ):
                part, context = word[start : start + size], (word[:start], word[start + size :])
                if (lesser := least.setdefault(context, part)) != part:
                    shared.setdefault(Pair(part, lesser), []).append(context)
        order = sorted(shared, key=lambda pair: (pair.greater, packed_shortlex(pair.lesser)))
        yield {pair: shared[pair] for pair in order}
