"""Languages as formulas: a literal for each word that they may hold."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from distlearn import Token, Word
from distlearn.formalisms.strings import Strings
from distlearn.progress import counting
from distlearn.words.alphabet import Alphabet
from distlearn.work import UndecidedError
from distlearn_proofs.checks.primes.unknown_language import strings
from distlearn_proofs.conjectures.learning import ChosenLearner
from distlearn_proofs.conjectures.windows import check_pairs, image
from distlearn_proofs.convergence.hypothesis import SymbolicHypothesis
from distlearn_proofs.solver.formula import FALSE, Formula, Literal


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
