"""Words on which a learner with a slip in it is likely to differ from a correct one.

Each family is a list in a fixed order, of words in the language and outside it alike.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product

from distlearn import Context, Token, Word, shortlex
from distlearn.languages.kind import Kind
from distlearn.words.word import context_order
from distlearn_properties.presentations import first_members, languages_of

_MOST_IN_A_GROUP = 5

_EVIDENCE: tuple[Callable[[Word, Word, Word], Hashable], ...] = (
    lambda l, u, r: (l, r),
    lambda l, u, r: l,
    lambda l, u, r: r,
    lambda l, u, r: (l[-1:], r[:1]),
    lambda l, u, r: (u[:1], u[-1:]),
    lambda l, u, r: (l, r, u[:1]),
    lambda l, u, r: (l, r, u[-1:]),
    lambda l, u, r: l + r,
    lambda l, u, r: ("".join(l), "".join(r)),
    lambda l, u, r: "".join(u),
)
"""What a learner, right or wrong, may take as evidence that u in l□r is like another substring."""


def substitutions(sample: Collection[Word]) -> Iterator[list[Word]]:
    """For each kind of evidence, the sample's words with a substring swapped for a like one."""
    occurrences = [
        (word[:start], word[start:end], word[end:])
        for word in sample
        for start, end in combinations_with_replacement(range(len(word) + 1), 2)
    ]
    contexts: defaultdict[Word, list[Context]] = defaultdict(list)
    for left, part, right in occurrences:
        contexts[part].append(Context(left, right))
    for each in contexts.values():
        each.sort(key=context_order)
    # The first family counts the empty string as a substring; the others, rightly, do not.
    non_empty = [each for each in occurrences if each[1]]
    for evidence, seen in [(_EVIDENCE[0], occurrences), *((e, non_empty) for e in _EVIDENCE)]:
        groups = defaultdict(set)
        for left, part, right in seen:
            groups[evidence(left, part, right)].add(part)
        pairs = {
            pair
            for group in groups.values()
            if len(group) > 1
            for pair in product(_ordered(group)[:_MOST_IN_A_GROUP], repeat=2)
        }
        swapped = {each.wrap(v) for u, v in pairs for each in contexts[u][:_MOST_IN_A_GROUP]}
        yield _ordered(swapped.difference(sample))


def edits(word: Word, alphabet: Sequence[Token]) -> Iterator[list[Word]]:
    """The word with a token dropped, added or replaced, with two exchanged, and cut short."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    yield _ordered(left + right[1:] for left, right in cuts if right)
    yield _ordered((*left, token, *right) for left, right in cuts for token in alphabet)
    yield _ordered((*left, a, *right[1:]) for left, right in cuts if right for a in alphabet)
    yield _ordered(left + right[1::-1] + right[2:] for left, right in cuts)
    yield _ordered(side for cut in cuts for side in cut)


def pumpings(sample: Sequence[Word], classes: Iterable[Sequence[Word]]) -> list[Word]:
    """For each class, a long word: in the sample's last word, the class's least member is replaced
    by its greatest, up to three times.
    """
    found = []
    for word, members in product(sample[-1:], classes):
        least, greatest = members[0], members[-1]
        for _ in range(3):
            places = (i for i in range(len(word)) if word[i : i + len(least)] == least)
            if (place := next(places, None)) is not None:
                word = word[:place] + greatest + word[place + len(least) :]
        found.append(word)
    return _ordered(found)


def neighbours(
    kind: Kind[Hashable], sample: Sequence[Hashable], members: Sequence[Hashable]
) -> Iterator[list[Hashable]]:
    """Examples near the sample: itself, those one step simpler, and those of the catalogue."""
    yield from ([each] for each in sample)
    for example in {*sample, *members[:_MOST_IN_A_GROUP]}:
        yield sorted(set(kind.smaller(example)), key=kind.order, reverse=True)
    yield from (first_members(each, _MOST_IN_A_GROUP) for each in languages_of(kind))


def _ordered(words: Iterable[Word]) -> list[Word]:
    return sorted(set(words), key=shortlex)
