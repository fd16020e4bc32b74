"""The congruence that a sample shows, when the weak grammar's language is provably substitutable.

Two strings then fit one context exactly if the short grammar reduces them alike, so nothing has to
be parsed.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from distlearn.formalisms.grouping import same_context
from distlearn.formalisms.short_grammar.cancellation import is_cancellative
from distlearn.formalisms.short_grammar.certified import certified_grammar
from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.formalisms.short_grammar.equations import generating_equations
from distlearn.formalisms.string_size import check_size
from distlearn.formalisms.strings import Strings
from distlearn.primes.observed import SampleClasses, substrings_of
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.strategies.substitutable import classes_by_size
from distlearn.words.alphabet import Packed, packed_shortlex
from distlearn.words.word import Word
from distlearn.work import Budget


def cancellative_grammar(
    strings: Strings, words: Sequence[Packed], settings: Settings
) -> Completed | None:
    """The certified short grammar, if its reduced forms are the classes of its language."""
    if not words:
        return None
    progress = settings.progress
    classes = classes_by_size(strings, words, same_context(), progress, settings.max_size)
    short = certified_grammar(words, generating_equations(words, progress), classes, progress)
    return short if short and len(short.axioms) == 1 and is_cancellative(short) else None


class ReducedCongruence(SampleClasses):
    """The classes and the answers of `ObservedCongruence`, from a `cancellative_grammar`."""

    def __init__(self, sample: Collection[Word], short: Completed, settings: Settings) -> None:
        check_size(sample, settings, splits=True)
        strings, words = Strings.of(sample)
        self._packing, self._short, self._settings = strings.alphabet, short, settings
        self._reduce = cache(short.reduce)
        parts = substrings_of(words, settings.max_size)
        form_of, alike = {"": ""}, defaultdict[Packed, list[Word]](list)
        for part in counting(sorted(parts, key=packed_shortlex), "reducing", settings.progress):
            form_of[part] = form = self._reduce(form_of[part[:-1]] + part[-1])
            alike[form].append(self._packing.unpack(part))
        self._class_with = {form: members[0] for form, members in alike.items()}
        self._form_of = {name: form for form, name in self._class_with.items()}
        super().__init__(sample, {members[0]: members for members in alike.values()})

    def _classes_of_unseen(self, words: list[Word], among: Collection[Word]) -> dict[Word, Word]:
        forms = {word: self._reduce(self._packing.pack(word)) for word in words}
        return {w: self._class_with[form] for w, form in forms.items() if form in self._class_with}

    def products(self, primes: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
        """A prime's form is one symbol, so some body must span the join of M and Q."""
        prime_with = {self._form_of[prime]: prime for prime in primes}
        beginning_with = defaultdict(list)
        for form in self._class_with:
            beginning_with[form[0]].append(form)
        budget = Budget(self._settings.max_size, "the sample has too many classes to multiply")
        for first, second in sorted({(body[0], body[1]) for body in self._short.head_of}):
            rests = beginning_with[second] if first in prime_with else []
            budget.spend(sum(map(len, rests)))
            for rest in counting(rests, "multiplying classes", self._settings.progress):
                if head := prime_with.get(self._short.reduce(first + rest)):
                    yield head, prime_with[first], self._class_with[rest]
