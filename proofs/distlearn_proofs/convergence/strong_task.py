"""The strong learner's task: the target's language, and the primes of its canonical grammar."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from distlearn import Grammar, InputError, Progress, Word, show
from distlearn.formalisms.formalism import Context, Formalism, Operation, Part, Result
from distlearn.learners.learner import Hypothesis
from distlearn.learners.substitutable.strings import SUBSTITUTABLE
from distlearn.primes.canonical import CanonicalGrammar
from distlearn.primes.congruence import Congruence
from distlearn.primes.factors import prime_classes
from distlearn.primes.observed import ObservedCongruence
from distlearn.primes.samples import (
    NoCanonicalGrammarError,
    find_primes,
    published_sample,
    repaired_sample,
    sample_showing,
)
from distlearn.words.alphabet import Packed
from distlearn.words.word import shortlex
from distlearn_proofs.convergence.failure import Failure, Fault
from distlearn_proofs.convergence.goal import Goal
from distlearn_proofs.convergence.task import AssumptionError, Finder, Task
from distlearn_proofs.solver.formula import FALSE, Formula, Literal


@dataclass(frozen=True)
class StrongTask(Task):
    """The weak grammar and the prime test are encoded. The other steps are run at both ends.

    Those are the partition, which is taken to be the window's, cut down to the sample's
    substrings, and the writing of rules from the primes.
    """

    is_wholly_encoded = False

    def __post_init__(self) -> None:
        if self.grammar is None:
            raise InputError("the target's primes need a grammar, an automaton or a word list")

    def characteristic_sample(self) -> Sequence[Word]:
        """Without a canonical grammar there is none, and the weak learner's stands in for it."""
        if not isinstance(self._found_primes, tuple):
            return self._weak.characteristic_sample()
        if self.learner.characteristic_sample is repaired_sample:
            return sample_showing(*self._found_primes, self.settings)  # without a second search
        return super().characteristic_sample()

    def published_sample(self) -> Sequence[Word]:
        """Clark's (2013, Definition 24), which can fail to show a prime."""
        return published_sample(self._grammar, self.settings)

    @property
    def lacks_primes(self) -> bool:
        """Whether the search for the target's primes did not end."""
        return isinstance(self._found_primes, NoCanonicalGrammarError)

    @property
    def congruence(self) -> Congruence | None:
        """The target's classes, if it was found to have a canonical grammar."""
        return self._found_primes[0] if isinstance(self._found_primes, tuple) else None

    def hypothesis(self, sample: Iterable[Word], progress: Progress) -> Hypothesis:
        """The paper's own construction, whatever the size of the sample."""
        settings = replace(self.settings, literal=True, progress=progress)
        return self.learner.build(set(sample), settings)

    def last_bound(self, longest: int) -> float:
        return max(super().last_bound(longest), self._weak.last_bound(longest))

    def goals(self, bound: int, progress: Progress) -> list[Goal[Packed]]:
        words = self._weak.words_goal(bound, progress)
        return [words, self.primes_goal(self.unpack(words.window), progress)]

    def primes_goal(self, window: Sequence[Word], progress: Progress) -> Goal[Packed]:
        """The prime test finds just the target's primes."""
        pack = self.strings.alphabet.pack
        expected = self.pack(self._canonical[1].primes)

        def encoded(formula: Formula, sample: Mapping[Packed, Literal]) -> dict[Packed, Literal]:
            classes = self._observed(window, progress).members
            name_of = {
                pack(member): pack(name)
                for name, members in zip(self._renamed(classes), classes.values(), strict=True)
                for member in members
            }
            unseen = dict.fromkeys(expected, FALSE)
            return unseen | looks_prime(formula, self.strings, name_of, sample)

        return Goal(
            what="primes",
            window=self.pack(window),
            expected=frozenset(expected),
            order=self.strings.order,
            learned=lambda sample: self.pack(self._primes(self.unpack(sample), progress)),
            encoded=encoded,
        )

    def least_failure(
        self, find: Finder[Packed], base: Collection[Word], bound: int, progress: Progress
    ) -> Failure | None:
        words = self.words_goal(bound, progress)
        window = self.unpack(words.window)
        if weak := self._weak.least_failure(find, base, bound, progress):
            doubt = f"the weak grammar is wrong about {show(weak.word)} on some sample"
            return self._failure_among([weak.sample, base, window], words, doubt, progress)
        doubt = "the window's longer words join substrings that a sample keeps apart"
        if not self._partitions_alike(base, window, progress):
            return self._failure_among([base, window], words, doubt, progress)
        primes = self.primes_goal(window, progress)
        if (mistake := find(primes, self.pack(base), progress)) is None:
            return self._wrong_word(base, words) or self._wrong_word(window, words)
        failure = self.failure(primes, mistake, Fault.MISSING_PRIME, Fault.EXCESS_PRIME)
        if not self._partitions_alike(failure.sample, window, progress):
            return self._failure_among([failure.sample], words, doubt, progress)
        # A class outside the target's primes goes by the least member that this sample shows.
        return next(iter(self._wrong_primes(failure.sample, progress)), failure)

    def replays(self, failure: Failure, progress: Progress) -> bool:
        if failure.fault in (Fault.MISSING_WORD, Fault.EXCESS_WORD):
            return super().replays(failure, progress)
        if failure.fault is Fault.UNSETTLED:
            samples = failure.sample, (*failure.sample, failure.word)
            before, after = (self.outline(sample, progress) for sample in samples)
            return failure.word in self.target and before != after
        return failure in self._wrong_primes(failure.sample, progress)

    def outline(self, sample: Iterable[Word], progress: Progress) -> list[int]:
        """The lengths of the learner's rules. Grammars that differ only in their names agree."""
        grammar = self.learner.build(set(sample), replace(self.settings, progress=progress))
        assert isinstance(grammar, Grammar)
        return sorted(len(body) for _, body in grammar.rules)

    def _failure_among(
        self, samples: Sequence[Collection[Word]], words: Goal[Packed], doubt: str, watch: Progress
    ) -> Failure:
        """Where the encoding does not apply, only the real learner's own mistakes count."""
        for sample in samples:
            if failure := self._wrong_word(sample, words):
                return failure
        for sample in samples:
            for failure in self._wrong_primes(sample, watch):
                return failure
        raise AssumptionError(f"{doubt}, so the prime test cannot be encoded")

    def _wrong_word(self, sample: Collection[Word], words: Goal[Packed]) -> Failure | None:
        packed = sorted(self.pack(sample), key=words.order)
        for look in (words.excess, words.missing):
            if (word := look(packed)) is not None:
                return self.failure(words, (packed, word), Fault.MISSING_WORD, Fault.EXCESS_WORD)
        return None

    def _wrong_primes(self, sample: Collection[Word], progress: Progress) -> list[Failure]:
        found, words = self._primes(sample, progress), tuple(sorted(sample, key=shortlex))
        return [
            Failure(words, prime, Fault.EXCESS_PRIME if prime in found else Fault.MISSING_PRIME)
            for prime in sorted({*found} ^ {*self._canonical[1].primes}, key=shortlex)
        ]

    def _partitions_alike(
        self, sample: Collection[Word], window: Collection[Word], progress: Progress
    ) -> bool:
        own, whole = self._observed(sample, progress), self._observed(window, progress)
        names = [{*whole.classes_of(members)} for members in own.members.values()]
        return sum(map(len, names)) == len(names) == len(set().union(*names))

    def _primes(self, sample: Collection[Word], progress: Progress) -> list[Word]:
        return sorted(self._renamed(prime_classes(self._observed(sample, progress))), key=shortlex)

    def _renamed(self, names: Iterable[Word]) -> list[Word]:
        """The first of the classes that lies in a prime of the target takes that prime's name."""
        congruence, canonical = self._canonical
        names = list(names)
        renamed: dict[Word, None] = {}
        for name, prime in zip(names, congruence.classes_of(names, canonical.primes), strict=True):
            renamed[name if prime is None or prime in renamed else prime] = None
        return list(renamed)

    def _observed(self, sample: Collection[Word], progress: Progress) -> ObservedCongruence:
        return ObservedCongruence(sample, replace(self.settings, progress=progress))

    @cached_property
    def _weak(self) -> Task:
        return Task(self.target, SUBSTITUTABLE, self.settings, self.grouping)

    @cached_property
    def _found_primes(self) -> tuple[Congruence, CanonicalGrammar] | NoCanonicalGrammarError | None:
        try:
            return find_primes(self._grammar, self.settings)
        except NoCanonicalGrammarError as error:
            return error

    @property
    def _grammar(self) -> Grammar:
        assert self.grammar is not None
        return self.grammar

    @property
    def _canonical(self) -> tuple[Congruence, CanonicalGrammar]:
        if self._found_primes is None:
            raise AssumptionError(
                "the target is not substitutable, so it has no canonical grammar; "
                "a larger bound may show a wrong word"
            )
        if isinstance(self._found_primes, NoCanonicalGrammarError):
            raise AssumptionError(str(self._found_primes))
        return self._found_primes


def looks_prime(
    formula: Formula,
    formalism: Formalism[Part, Context, Operation, Result],
    name_of: Mapping[Part, Part],
    sample: Mapping[Part, Literal],
) -> dict[Part, Literal]:
    """For each class, whether the sample shows it, and shows it to lie within no product Y·Z.

    This is the strong learner's prime test (Clark 2013, section 6) on a symbolic sample.
    `name_of` gives the classes, of which a sample is taken to show those members that it has.
    With a member come all its pieces, so whether it is in Y·Z does not depend on the sample.
    """
    examples_with: defaultdict[Part, list[Literal]] = defaultdict(list)
    for example, given in sample.items():
        for _, part in formalism.cuts(example):
            examples_with[part].append(given)
    members: defaultdict[Part, list[tuple[Literal, Collection[Hashable]]]] = defaultdict(list)
    for part, examples in examples_with.items():
        formula.progress("encoding", len(members), None)
        products = dict.fromkeys(
            (operation, tuple(name_of[piece] for piece in pieces))
            for operation, pieces in formalism.decompositions(part)
            if pieces
        )
        members[name_of[part]].append((formula.any_of(examples), products))
    verdicts: dict[Part, Literal] = {}
    for name, own in members.items():
        formula.progress("encoding", len(verdicts), len(members))
        escapes = [
            formula.any_of(occurs for occurs, within in own if product not in within)
            for product in dict.fromkeys(each for _, within in own for each in within)
        ]
        verdicts[name] = formula.all_of([formula.any_of(occurs for occurs, _ in own), *escapes])
    return verdicts
