"""The congruence that a sample shows: steps 1 and 2 of Clark (2013, section 6)."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, compress

from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.formalisms.grouping import same_context
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import Strings
from distlearn.primes.by_sets import BySets
from distlearn.primes.fitting import Fitting, check_weak_grammar, parsing_cost
from distlearn.primes.partition import Partition
from distlearn.primes.weights import inverse, product
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size, grammar_of_classes
from distlearn.words.alphabet import Packed
from distlearn.words.word import Context, Word, context_order, shortlex
from distlearn.work import Budget

# For each substring: the steps on pairs past which sets are quicker, and the usual steps on sets.
_STEPS_ON_PAIRS, _STEPS_ON_SETS = 30, 750
_STEPS_IN_A_UNIT = 1.5  # of one stage's work on sets, in a unit of max_size
_UNITS_FOR_A_SUBSTRING = 16  # of max_size, for all that is stored about it
_FEW_SUBSTRINGS = 50_000  # so many take little time, and are not counted


def substrings_of(words: Iterable[Packed], max_size: int) -> set[Packed]:
    """Sub⁺ of the words, unless it is too large to sort into classes."""
    found: set[Packed] = set()
    for word in words:
        found.update([word[start:end] for start, end in combinations(range(len(word) + 1), 2)])
        if (len(found) - _FEW_SUBSTRINGS) * _UNITS_FOR_A_SUBSTRING > max_size:
            raise LimitError("the sample has too many distinct substrings", max_size, "max_size")
    return found


def least_contexts_in(sample: Collection[Word]) -> dict[Word, Context]:
    """For each non-empty substring, its least context in the sample."""
    found: dict[Word, Context] = {}
    for word in sorted(sample, key=shortlex):
        for start in range(len(word)):
            left = word[:start]
            for end in range(start + 1, len(word) + 1):
                part, context = word[start:end], Context(left, word[end:])
                known = found.setdefault(part, context)
                if known is not context and context_order(context) < context_order(known):
                    found[part] = context
    return found


class SampleClasses(ABC):
    """A partition of Sub⁺(D): from each name to its members, all in shortlex order."""

    exact = False

    def __init__(self, sample: Collection[Word], members: dict[Word, list[Word]]) -> None:
        self.examples = tuple(sorted(set(sample), key=shortlex))
        self.alphabet = tuple(sorted(set(chain.from_iterable(sample))))
        self.members, self.names = members, tuple(members)
        self._lengths = {name: set(map(len, words)) for name, words in members.items()}
        self._name_of = {word: name for name, words in members.items() for word in words}

    def classes_of(
        self, words: Sequence[Word], among: Collection[Word] | None = None
    ) -> list[Word | None]:
        """A string that the sample lacks is in the least class whose least context takes it."""
        allowed = self.members if among is None else among
        found = {word: self._name_of[word] for word in words if word in self._name_of}
        if unseen := [word for word in dict.fromkeys(words) if word and word not in found]:
            spelt = list(filter(set(self.alphabet).issuperset, unseen))
            found |= self._classes_of_unseen(spelt, allowed)
        return [name if name and name in allowed else None for name in map(found.get, words)]

    @abstractmethod
    def _classes_of_unseen(self, words: list[Word], among: Collection[Word]) -> dict[Word, Word]:
        """The classes of words that the sample lacks. Those not `among` these may be omitted."""

    def outside(self, whole: Word, factors: Sequence[Word]) -> Word | None:
        """The least member outside the product. Only substrings of the sample count as members."""
        return next((w for w in self.members[whole] if not self._in_product(w, factors)), None)

    def _in_product(self, word: Word, factors: Sequence[Word]) -> bool:
        name_of = self._name_of
        starts = {0}
        for factor in factors[:-1]:
            starts = {
                end
                for start in starts
                for length in self._lengths[factor]
                if (end := start + length) < len(word) and name_of[word[start:end]] == factor
            }
        return any(name_of[word[start:]] == factors[-1] for start in starts)


class ObservedCongruence(SampleClasses):
    """Sub⁺(D), with v put with u when the weak grammar accepts v in u's least context.

    If the weak grammar generates a substitutable language, these are that language's classes, cut
    down to the substrings of the sample.
    """

    def __init__(self, sample: Collection[Word], settings: Settings) -> None:
        # Every substring is stored in full, so memory grows with the number of splits.
        check_size(sample, settings, splits=True)
        check_size(sample, settings)
        strings, words = Strings.of(sample)
        substrings_of(words, settings.max_size)
        classes_of_first = classes_by_size(
            strings, words, same_context(), settings.progress, settings.max_size
        )
        weak = grammar_of_classes(strings, words, classes_of_first, True, settings, literal=False)
        check_weak_grammar(weak, settings)
        blocks = classes_of_first(len(words)).members.values()
        components = [list(map(strings.alphabet.unpack, block)) for block in blocks]
        self._context = least_contexts_in(sample)
        self._fitting = Fitting(weak, sorted(self._context, key=shortlex), components, settings)
        self._by_sets: BySets | None = None
        self._stage = int(_STEPS_IN_A_UNIT * settings.max_size)
        self._steps = Budget(self._stage, progress=settings.progress, step="filling contexts")
        partition = Partition(self._fitting, self._context, components)
        self._join_what_fits(partition, weak, settings.max_size)
        super().__init__(sample, partition.classes())

    def _join_what_fits(self, partition: Partition, weak: Grammar, max_size: int) -> None:
        """Parse pairs if they are few or soon join up. Otherwise multiply sets of substrings."""
        count, refusal = len(self._context), self._fitting.budget()
        shares: Iterable[int] = partition.forecast()
        if _STEPS_ON_SETS * count <= self._stage:
            shares = list(shares)
            if sum(shares) > min(_STEPS_ON_PAIRS * count, max_size):
                with self._steps:
                    by_sets = BySets(weak, self._fitting, self._steps)
                    partition.join(by_sets.groups(partition.contexts))
                    self._by_sets = by_sets
                    return
        for share in shares:
            refusal.spend(share)
        partition.try_pairs()

    def _classes_of_unseen(self, words: list[Word], among: Collection[Word]) -> dict[Word, Word]:
        by_weight = defaultdict(list)
        for name in sorted(among, key=shortlex):
            by_weight[self._fitting.weight(name)].append(name)
        names = [by_weight[self._fitting.weight(word)] for word in words]
        self._fitting.budget().spend(sum(map(len, names)))
        pairs = ((name, word) for word, own in zip(words, names, strict=True) for name in own)
        return {word: name for name, word in reversed(self._congruent(pairs))}

    def products(self, primes: Sequence[Word]) -> list[tuple[Word, Word, Word]]:
        """M·Q ⊆ N is tried on the least words of M and Q."""
        if self._by_sets:
            self._steps.limit = self._steps.spent + self._stage
            with self._steps:
                found = self._by_sets.products(primes, self._context)
                return [(head, m, q) for head, m, q in found if q in self.members]
            self._fitting.budget().give_up()
        triples = list(self._possible_products(primes))
        congruent = set(self._congruent((head, m + q) for head, m, q in triples))
        return [(head, m, q) for head, m, q in triples if (head, m + q) in congruent]

    def _possible_products(self, primes: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
        fitting, budget = self._fitting, self._fitting.budget()
        budget.spend(len(primes) ** 2)
        inverses = [inverse(fitting.weight(first)) for first in primes]
        for head in primes:
            (left, right), weight = self._context[head], fitting.weight(head)
            for first, undone in zip(primes, inverses, strict=True):
                if fitting.may_follow(left, first):
                    places = fitting.candidates(left + first, product([undone, weight]), right)
                    budget.spend(len(places))
                    rests = (fitting.substrings[place] for place in places)
                    yield from ((head, first, rest) for rest in rests if rest in self.members)

    def _congruent(self, pairs: Iterator[tuple[Word, Word]]) -> list[tuple[Word, Word]]:
        """The pairs of a class and a string that the weak grammar accepts in its least context."""
        budget, tried, words = self._fitting.budget(), [], []
        for name, word in pairs:
            if self._fitting.may_fit(self._context[name], word):
                tried.append((name, word))
                words.append(self._context[name].wrap(word))
                budget.spend(parsing_cost(words[-1]))
        return list(compress(tried, self._fitting.accepts(words)))
