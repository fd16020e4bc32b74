"""The built-in predicates: each on minimal automata, where it is exact, and on windows."""

import math

from distlearn import Automaton, Language, Progress, Word, WordList, shortlex
from distlearn.automata.product import shortest_differences
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.comparison.difference import Difference
from distlearn_proofs.checks.substitutability.enumerative import enumerate_for_violation
from distlearn_proofs.checks.substitutability.regular import decide_regular
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.conjectures.truth import Finding, Truth
from distlearn_proofs.conjectures.windows import KnownWords
from distlearn_proofs.verdicts.verdict import require_replay


def substitutable(language: Automaton, variant: Variant, progress: Progress) -> Finding:
    """At every length, through the syntactic semigroup."""
    found = decide_regular(language, variant, progress)
    if isinstance(found, Violation):
        return _violated(found, language, variant)
    return Finding(Truth.TRUE)


def seems_substitutable(window: KnownWords, variant: Variant, progress: Progress) -> Finding:
    """A violation counts only if the window has room for its missing word."""
    found = enumerate_for_violation(WordList(window.members), int(window.bound), progress, variant)
    return _violated(found, window, variant) if found else Finding(Truth.SEEMS_TRUE)


def _violated(violation: Violation, language: Language, variant: Variant) -> Finding:
    require_replay(violation.refutes(language, violation.length, variant), "a search", violation)
    return Finding(Truth.FALSE, violation)


def compared(first: Automaton, second: Automaton, progress: Progress, both_ways: bool) -> Finding:
    """Whether the first is included in the second or, `both_ways`, equal to it."""
    words = shortest_differences(first.table, second.table, both_ways=both_ways, progress=progress)
    return _differing(next(words, None), first, Truth.TRUE)


def compared_in_window(first: KnownWords, second: KnownWords, both_ways: bool) -> Finding:
    """The same. A finite language that fits in the window is known to be included."""
    bound = min(first.bound, second.bound)
    apart = first.members ^ second.members if both_ways else first.members - second.members
    word = min((word for word in apart if len(word) <= bound), key=shortlex, default=None)
    is_whole = not both_ways and first.bound == math.inf and first.longest <= bound
    return _differing(word, first, Truth.TRUE if is_whole else Truth.SEEMS_TRUE)


def _differing(word: Word | None, first: Language, otherwise: Truth) -> Finding:
    if word is None:
        return Finding(otherwise)
    return Finding(Truth.FALSE, Difference(word, word in first))
