"""Predicates as formulas."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.primes.universe import MAX_LENGTH, MAX_WORDS
from distlearn_proofs.checks.primes.unknown_language import UnknownLanguage, has_two_decompositions
from distlearn_proofs.conjectures.symbolic_languages import NoEncodingError, Unknown, difference
from distlearn_proofs.solver.formula import FALSE, Formula, Literal

_Context: TypeAlias = tuple[Packed, Packed]
_Cut: TypeAlias = tuple[_Context, Packed, Hashable]
"""A context, the part in it, and their key, which is None if they are evidence of nothing."""


def included(formula: Formula, first: Unknown, second: Unknown) -> Literal:
    """No word is in the first alone."""
    return -formula.any_of(difference(formula, first, second).has.values())


def equal(formula: Formula, first: Unknown, second: Unknown) -> Literal:
    """Each includes the other."""
    pairs = ((first, second), (second, first))
    return formula.all_of([included(formula, *pair) for pair in pairs])


def substitutable(formula: Formula, language: Unknown, variant: Variant) -> Literal:
    """Substrings with one key have the same contexts."""

    def cuts(word: Packed) -> Iterable[_Cut]:
        for start, end in combinations_with_replacement(range(len(word) + 1), 2):
            if end - start >= variant.shortest:
                context, part = (word[:start], word[end:]), word[start:end]
                yield context, part, variant.grouping.key(context, part)

    return _rows_agree(formula, language, cuts)


def reversible(formula: Formula, language: Unknown, options: Mapping[str, int]) -> Literal:
    """Prefixes that share their last k tokens and one continuation share every continuation."""

    def cuts(word: Packed) -> Iterable[_Cut]:
        for cut in range(options["k"], len(word) + 1):
            yield ("", word[cut:]), word[:cut], (word[cut - options["k"] :],)

    return _rows_agree(formula, language, cuts)


def unique_primes(formula: Formula, language: Unknown, _: object) -> Literal:
    """A literal that can be false only if some class has two decompositions.

    It can always be true, so it must not be used as a premise.
    """
    words = language.whole("unique_primes of")
    longest, tokens = max(map(len, words), default=0), language.tokens
    if longest > MAX_LENGTH or len(tokens) ** longest > MAX_WORDS:
        raise NoEncodingError(f"unique_primes for words of {longest} tokens")
    copy = UnknownLanguage(formula, tokens, longest)
    for word, has in copy.has.items():
        formula.require_equal(has, words.get(word, FALSE))
    return -has_two_decompositions(copy)


PREDICATES: Mapping[str, Callable[..., Literal]] = {
    each.__name__: each for each in (included, equal, substitutable, reversible, unique_primes)
}


def _rows_agree(
    formula: Formula, language: Unknown, cuts: Callable[[Packed], Iterable[_Cut]]
) -> Literal:
    """Whether parts that have one key fit the same contexts, as far as the bound shows.

    A gate for each pair of parts is larger than an unknown pair, but several times quicker.
    """
    all_of, any_of, pack = formula.all_of, formula.any_of, Alphabet(language.tokens).pack
    rows: defaultdict[Packed, dict[_Context, Literal]] = defaultdict(dict)
    keyed: defaultdict[Hashable, dict[Packed, list[Literal]]] = defaultdict(dict)
    for word, has in language.has.items():
        formula.progress("encoding", len(rows), None)
        for context, part, key in cuts(pack(word)):
            rows[part][context] = has
            if key is not None:
                keyed[key].setdefault(part, []).append(has)
    sharing: defaultdict[tuple[Packed, Packed], list[Literal]] = defaultdict(list)
    for group in keyed.values():
        has_key = {part: any_of(ways) for part, ways in sorted(group.items())}
        for u, v in combinations(has_key, 2):
            sharing[u, v].append(all_of([has_key[u], has_key[v]]))

    def separating(u: Packed, v: Packed) -> list[Literal]:
        formula.progress("encoding", len(rows), None)
        fits, room = rows[v], language.bound - len(v)
        beyond = (h for c, h in rows[u].items() if c not in fits and len(c[0] + c[1]) <= room)
        return [any_of(beyond), *(all_of([h, -fits[c]]) for c, h in rows[u].items() if c in fits)]

    return -any_of(
        all_of([any_of(ways), any_of([*separating(u, v), *separating(v, u)])])
        for (u, v), ways in sharing.items()
    )
