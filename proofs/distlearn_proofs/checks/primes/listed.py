"""Classes, primes and decompositions in a list of words: a whole language, or a window on one."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from distlearn import Progress, Word, shortlex
from distlearn.primes.factors import Factors, factors_order
from distlearn.work import Budget
from distlearn_proofs.checks.primes.cuts import two_decompositions
from distlearn_proofs.checks.primes.verdicts import Factorisation
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal
from distlearn_proofs.solver.solver import Solver

MAX_TOKENS = 50_000_000
"""Each occurrence of a substring is held with its context, so it costs the length of its word."""
_OVERHEAD = 20  # of one occurrence, in tokens

_Row = set[tuple[Word, Word]]


class ListedClasses:
    """Each substring goes with the least one that the words cannot tell from it.

    With a `window`, u and a lesser v are compared on the contexts in which u has room. Without
    one the words are the whole language, and these are its congruence classes. Either way, the
    pieces of a class's least word are the least words of their own classes.

    With a `core`, only the substrings of words that short are classified.
    """

    def __init__(
        self, words: Iterable[Word], window: int | None, progress: Progress, core: int | None = None
    ) -> None:
        self.exact, self._progress = window is None, progress
        self.name_of: dict[Word, Word] = {}
        self.members: dict[Word, list[Word]] = {}
        rows = _contexts(words, progress)
        if core is not None:
            rows = {u: row for u, row in rows.items() if len(u) + min(map(_size, row)) <= core}
        names_in: defaultdict[tuple[Word, Word], list[Word]] = defaultdict(list)
        sizes = cache(lambda name: sorted(map(_size, rows[name])))

        def agree(u: Word, v: Word) -> bool:
            """Whether u and v have the same contexts, among those that leave room for u.

            It is enough that v has all of u's contexts, and the same number of roomy ones.
            """
            roomy = len(rows[v]) if window is None else bisect(sizes(v), window - len(u))
            return roomy == len(rows[u]) and rows[u] <= rows[v]

        for u in sorted(rows, key=shortlex):
            progress("comparing classes", len(self.name_of), len(rows))
            rivals = min((names_in.get(context, []) for context in rows[u]), key=len)
            alike = (v for v in rivals if agree(u, v))
            name = self.name_of[u] = next(alike, u)
            self.members.setdefault(name, []).append(u)
            if name == u:
                for context in rows[u]:
                    names_in[context].append(u)
        self.looks_substitutable = all(len(names) == 1 for names in names_in.values())
        self.primes = {
            name: [each for each in outside if each]
            for name in self.members
            if all(outside := self._outside_cuts(name))
        }
        """For each prime and each cut of its least word, its least word outside that product."""

    def _outside_cuts(self, name: Word) -> list[Word | None]:
        """For each cut, the class's least word outside that product, until a cut has none."""
        found = []
        for cut in range(1, len(name)):
            found.append(self._outside(name, (name[:cut], name[cut:])))
            if found[-1] is None:
                break
        return found

    def _outside(self, name: Word, factors: Factors) -> Word | None:
        for word in self.members[name][1:]:
            self._progress("multiplying classes", 0, None)
            ends = {0}
            for factor in factors:
                ends = {
                    end
                    for start in ends
                    for end in range(start + len(factor), len(word) + 1)
                    if self.name_of[word[start:end]] == factor
                }
            if len(word) not in ends:
                return word
        return None

    def prime_spans(self, name: Word) -> list[tuple[int, int]]:
        """Where the pieces of a least word are primes, by start and then by end."""
        self._progress("finding primes", 0, None)
        spans = combinations(range(len(name) + 1), 2)
        return [(start, end) for start, end in spans if name[start:end] in self.primes]

    def has_room(self, name: Word) -> bool:
        """Whether the words that show a piece to be prime are also seen in the piece's place.

        If not, the class looks smaller than it is, and so like more products than it is.
        """
        return (
            self.exact
            or name in self.primes
            or all(
                name[:start] + word + name[end:] in self.name_of
                for start, end in self.prime_spans(name)
                for word in self.primes[name[start:end]]
            )
        )

    def decompositions(self, name: Word) -> tuple[Factors, ...]:
        """The cuts of the least word into primes whose product covers the class, fewest first."""
        if name in self.primes:
            return ((name,),)
        reaching: defaultdict[int, list[Factors]] = defaultdict(list, {0: [()]})
        for start, end in self.prime_spans(name):
            rest = (name[end:],) if end < len(name) else ()
            paths = ((*path, name[start:end]) for path in reaching[start])
            reaching[end] += [path for path in paths if not self._outside(name, (*path, *rest))]
        return tuple(sorted(reaching[len(name)], key=factors_order))

    def factorisation(self) -> Factorisation:
        """The decompositions of every class that has room."""
        judged = {name: self.decompositions(name) for name in self.members if self.has_room(name)}
        unjudged = tuple(name for name in self.members if name not in judged)
        return Factorisation(tuple(judged.items()), self.exact, unjudged)


def _contexts(words: Iterable[Word], progress: Progress) -> dict[Word, _Row]:
    rows, budget = (
        defaultdict(set),
        Budget(MAX_TOKENS, "the words have too many substrings to hold"),
    )
    for word in words:
        budget.spend((len(word) + _OVERHEAD) * len(word) * (len(word) + 1) // 2)
        lefts = [word[:at] for at in range(len(word))]
        for end in range(1, len(word) + 1):
            progress("listing substrings", 0, None)
            right = word[end:]
            for start in range(end):
                rows[word[start:end]].add((lefts[start], right))
    return rows


def _size(context: tuple[Word, Word]) -> int:
    return len(context[0]) + len(context[1])


@dataclass(frozen=True)
class _KnownWord:
    classes: ListedClasses
    word: Word

    def members(self, start: int, end: int) -> Mapping[Word, Literal]:
        return dict.fromkeys(self.classes.members[self.word[start:end]], TRUE)

    def is_prime(self, start: int, end: int) -> Literal:
        return TRUE if self.word[start:end] in self.classes.primes else FALSE


def solve_for_class(
    solver: Solver, classes: ListedClasses, bound: int, progress: Progress
) -> Word | None:
    """The least class with room that has two decompositions. Only the cuts are unknown to Z3."""
    formula = Formula(progress)
    twice = {
        name: two_decompositions(formula, _KnownWord(classes, name), len(name))
        for name in classes.members
        if classes.has_room(name)
    }
    chosen = {name: formula.variable() for name in twice}
    formula.require(formula.at_most_one(chosen.values()))
    for name, literal in chosen.items():
        formula.require(-literal, twice[name])
    meaning = f"sat means that words up to length {bound} show two decompositions"
    model = solver.least_model(formula, [list(chosen.values())], meaning)
    return None if model is None else next(name for name in chosen if chosen[name] in model)
