"""Languages and predicates as formulas. A language has a literal for each word that it may hold."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple, TypeAlias

from distlearn import Token, Word
from distlearn.formalisms.strings import Strings
from distlearn.progress import counting
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.primes.universe import MAX_LENGTH, MAX_WORDS
from distlearn_proofs.checks.primes.unknown_language import (
    UnknownLanguage,
    has_two_decompositions,
    strings,
)
from distlearn_proofs.checks.substitutability.representatives import PackedContext
from distlearn_proofs.conjectures.learning import ChosenLearner
from distlearn_proofs.conjectures.windows import check_pairs, image
from distlearn_proofs.convergence.hypothesis import SymbolicHypothesis
from distlearn_proofs.solver.formula import FALSE, Formula, Literal

_Cut: TypeAlias = tuple[PackedContext, Packed, Hashable]
"""A context, the part in it, and their key, which is None if they are evidence of nothing."""


class NoEncodingError(UndecidedError):
    """Z3 cannot be given what the argument names."""

    def __str__(self) -> str:
        return f"Z3 has no encoding of {self.args[0]}"


class Unknown(NamedTuple):
    """Up to `bound` tokens, a word without a literal is not in the language."""

    has: Mapping[Word, Literal]
    bound: float = math.inf

    @property
    def tokens(self) -> list[Token]:
        """Those that its words may use, sorted."""
        return sorted({token for word in self.has for token in word})

    def whole(self, purpose: str) -> Mapping[Word, Literal]:
        """Its literals, where a window will not do."""
        if self.bound < math.inf:
            raise NoEncodingError(f"{purpose} an infinite language")
        return self.has


def _gathered(formula: Formula, ways: Iterable[tuple[Word, Literal]], *bounds: float) -> Unknown:
    bound, reasons = min(bounds), defaultdict(list)
    for word, way in counting(ways, "encoding", formula.progress):
        if len(word) <= bound and way != FALSE:
            reasons[word].append(way)
    return Unknown({word: formula.any_of(each) for word, each in reasons.items()}, bound)


def union(formula: Formula, first: Unknown, second: Unknown) -> Unknown:
    """The words of either."""
    return _gathered(formula, [*first.has.items(), *second.has.items()], first.bound, second.bound)


def intersection(formula: Formula, first: Unknown, second: Unknown, sign: int = 1) -> Unknown:
    """The words of both."""
    both = ((w, [has, sign * second.has.get(w, FALSE)]) for w, has in first.has.items())
    return _gathered(formula, ((w, formula.all_of(b)) for w, b in both), first.bound, second.bound)


def difference(formula: Formula, first: Unknown, second: Unknown) -> Unknown:
    """The words of the first that the second lacks."""
    return intersection(formula, first, second, -1)


def concatenation(formula: Formula, first: Unknown, second: Unknown) -> Unknown:
    """Of finite languages, it has all of its longer words."""
    check_pairs(len(first.has), len(second.has))
    bound = min(first.bound, second.bound)
    pairs = ((u, v) for u in first.has for v in second.has if len(u) + len(v) <= bound)
    ways = ((u + v, formula.all_of([first.has[u], second.has[v]])) for u, v in pairs)
    return _gathered(formula, ways, bound)


def reversal(formula: Formula, language: Unknown) -> Unknown:
    """Each word read backwards."""
    return Unknown({word[::-1]: has for word, has in language.has.items()}, language.bound)


def left_quotient(formula: Formula, language: Unknown, prefixes: Unknown) -> Unknown:
    """What follows one of the prefixes."""
    words, starts = language.whole("a quotient of"), prefixes.whole("a quotient by")
    ways = (
        (word[cut:], formula.all_of([has, starts.get(word[:cut], FALSE)]))
        for word, has in words.items()
        for cut in range(len(word) + 1)
    )
    return _gathered(formula, ways, math.inf)


def quotient(formula: Formula, language: Unknown, suffixes: Unknown) -> Unknown:
    """The mirror image of the left quotient."""
    backwards = reversal(formula, language), reversal(formula, suffixes)
    return reversal(formula, left_quotient(formula, *backwards))


def morphism(formula: Formula, language: Unknown, images: Mapping[Token, Word]) -> Unknown:
    """Each token replaced by its image."""
    words = language.has if all(images.values()) else language.whole("erasing tokens of")
    return _gathered(formula, ((image(w, images), has) for w, has in words.items()), language.bound)


def hypothesis(formula: Formula, sample: Unknown, chosen: ChosenLearner) -> Unknown:
    """The window on what a learner builds by the substitutable strategy."""
    words = sample.whole("the hypothesis for")
    if (grouping := chosen.learner.grouping) is None:
        raise NoEncodingError(f"the hypothesis of the {chosen.name} learner")
    alphabet = Alphabet(sample.tokens)
    given = {alphabet.pack(word): has for word, has in words.items() if word}
    learned = SymbolicHypothesis(formula, Strings(alphabet), grouping(chosen.settings()), given)
    accepted = learned.accepts(map(alphabet.pack, strings(alphabet.tokens, chosen.window)))
    ways = [(alphabet.unpack(word), has) for word, has in accepted.items()]
    return _gathered(formula, [((), words.get((), FALSE)), *ways], chosen.window)


OPERATIONS: Mapping[str, Callable[..., Unknown]] = {
    each.__name__: each
    for each in (
        union,
        intersection,
        difference,
        concatenation,
        reversal,
        left_quotient,
        quotient,
        morphism,
        hypothesis,
    )
}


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
    rows: defaultdict[Packed, dict[PackedContext, Literal]] = defaultdict(dict)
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
