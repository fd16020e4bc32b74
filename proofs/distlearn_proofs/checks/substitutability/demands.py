"""Whether a window tests substitutability at all.

Words lur, lvr and l′ur′ *demand* the word l′vr′. If no demanded word fits in the window, the check
could not have failed.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import combinations_with_replacement, groupby, permutations

from distlearn import Language, LimitError, Progress
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.substitutability.representatives import PackedContext
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.vacuity import LOOK_AHEAD, too_small, vacuity
from distlearn_proofs.running.window import word_lengths

_MOST_CANDIDATES = 5_000
_MOST_WORDS = 300
_MOST_CUTS = 50_000


def untested(language: Language, variant: Variant, up_to: int, progress: Progress) -> str | None:
    """Why no violation could lie in the window, whichever words of its length the language had.

    A window with too many words to look through here is taken to test the claim.
    """
    if reason := vacuity(language, up_to, progress, variant.least_bound):
        return reason
    needed, seen = None, -1
    with suppress(LimitError):
        for seen, size in _least_demands(language, variant, up_to + LOOK_AHEAD, progress):
            if size is not None and (needed is None or size < needed):
                needed = size
            if needed is not None and needed <= max(up_to, seen):
                break
    if needed is None:
        grammar = grammar_of(language)
        if grammar is None or word_lengths(grammar).most <= seen:
            return None  # no wider window is known to have more to show
    if seen < up_to or (needed is not None and needed <= up_to):
        return None
    return too_small(f"no substitution can be tried on words up to length {up_to}", up_to, needed)


def _least_demands(
    language: Language, variant: Variant, last: int, progress: Progress
) -> Iterator[tuple[int, int | None]]:
    """Read the words by length, and yield each length that has been read in full.

    With it comes the least bound that holds a demand made by the words so far, or None.
    """
    pack, key = Alphabet(language.alphabet).pack, variant.grouping.key
    contexts: defaultdict[Packed, list[PackedContext]] = defaultdict(list)
    groups: defaultdict[Hashable, dict[Packed, list[PackedContext]]] = defaultdict(dict)
    listed = language.words(last, max_words=_MOST_CANDIDATES, progress=progress)
    words = cuts = 0
    for length, layer in groupby(listed, key=len):
        yield length - 1, None
        for word in map(pack, layer):
            words, cuts = words + 1, cuts + (length + 1) * (length + 2) // 2
            if words > _MOST_WORDS or cuts > _MOST_CUTS:
                return
            progress("looking for a substitution", length, None)
            for start, end in combinations_with_replacement(range(length + 1), 2):
                if end - start >= variant.shortest:
                    context, part = (word[:start], word[end:]), word[start:end]
                    contexts[part].append(context)
                    if (own := key(context, part)) is not None:
                        groups[own].setdefault(part, []).append(context)
        shortest = min(_demanded_lengths(groups.values(), contexts), default=None)
        yield length, None if shortest is None else max(length, shortest)
    yield last, None


def _demanded_lengths(
    groups: Iterable[Mapping[Packed, list[PackedContext]]],
    contexts: Mapping[Packed, list[PackedContext]],
) -> Iterator[int]:
    """The lengths of l′vr′, other than where that is the very word in which v was seen.

    A part's contexts come shortest first, and at most one is ruled out, so two are enough.
    """
    for group in groups:
        for u, v in permutations(group, 2):
            for left, right in contexts[u][:2]:
                if group[v] != [(left, right)]:
                    yield len(left) + len(v) + len(right)
