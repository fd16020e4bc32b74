"""The two engines: each finds the least non-word with a word's factors, and the least such word."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from distlearn import Language, Progress, Token, Word
from distlearn_proofs.checks.regular.continuations import SplitWords
from distlearn_proofs.checks.regular.factor_sets.witness import SameFactors, padded_factors
from distlearn_proofs.running.window import window_words
from distlearn_proofs.solver.formula import FALSE, Literal
from distlearn_proofs.solver.solver import Solver


def enumerate_for_same_factors(
    language: Language, k: int, bound: int, progress: Progress
) -> SameFactors | None:
    """For each listed word's set of factors, spell every string that keeps within the set."""
    words, least = set[Word](), dict[frozenset[Word], Word]()
    for word in window_words(language, bound, progress):
        words.add(word)
        if len(word) >= k:  # a shorter word is alone with its factors
            least.setdefault(padded_factors(word, k), word)
    found: SameFactors | None = None
    for factors, inside in least.items():
        room = bound if found is None else len(found.outside)
        outside = _least_stray(factors, inside[: k - 1], words, room, progress)
        if outside and (found is None or (len(outside), outside) < (room, found.outside)):
            found = SameFactors(inside, outside, k)
    return found


def _least_stray(
    factors: frozenset[Word], start: Word, words: set[Word], room: int, progress: Progress
) -> Word | None:
    """The least string outside `words` with just these factors, and at most `room` tokens."""
    overlap, following = len(start), defaultdict[Word, list[Token]](list)
    inner = sorted(each for each in factors if all(each))
    for factor in inner:
        following[factor[:-1]].append(factor[-1])
    level = [(start, frozenset(inner))]  # with the factors that each string still lacks
    for length in range(overlap + 1, room + 1):
        longer = []
        for string, lacking in level:
            progress("spelling strings", length, room)
            for token in following[string[len(string) - overlap :]]:
                extended = (*string, token)
                rest = lacking - {extended[-overlap - 1 :]}
                is_stray = not rest and extended not in words
                if is_stray and padded_factors(extended, overlap + 1) == factors:
                    return extended
                if len(rest) <= room - length:
                    longer.append((extended, rest))
        level = longer
    return None


def solve_for_same_factors(
    language: Language, k: int, solver: Solver, bound: int, progress: Progress
) -> SameFactors | None:
    """Two unknown strings, each of whose factors stands somewhere in the other."""
    words = SplitWords(language, bound, progress)
    formula, nothing = words.formula, words.known_prefix(())
    inside, outside = words.suffix(), words.suffix()
    formula.require(words.accepts(nothing, inside))
    formula.require(-words.accepts(nothing, outside))
    # An empty slot is the marker on the right. A factor with one on the left is a short prefix.
    padding: list[Sequence[Literal]] = [[FALSE] * len(words.alphabet)] * (k - 1)
    same = [
        [words.same(one, other) for other in (*outside.slots, *padding)]
        for one in (*inside.slots, *padding)
    ]
    for place in range(k - 1):
        formula.require(same[place][place])
    equal = {
        (i, j): formula.all_of(same[i + step][j + step] for step in range(k))
        for i, j in product(range(bound), repeat=2)
    }
    for i in range(bound):
        formula.require(-inside.length.at_least(i + 1), *(equal[i, j] for j in range(bound)))
        formula.require(-outside.length.at_least(i + 1), *(equal[j, i] for j in range(bound)))
    order = words.order(outside, inside)
    meaning = f"sat means that words up to length {bound} are not {k}-testable"
    model = solver.least_model(formula, order, meaning)
    return None if model is None else SameFactors(inside.read(model), outside.read(model), k)
