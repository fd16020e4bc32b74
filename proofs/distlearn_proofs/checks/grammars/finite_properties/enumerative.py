"""The enumeration engine: cut strings and contexts out of the language's listed words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations, compress
from operator import or_
from typing import TypeVar

from distlearn import Context, Grammar, Progress, Word
from distlearn_proofs.checks.grammars.finite_properties.trial import Member, Side, Subject, Trial
from distlearn_proofs.running.window import window_words

Item = TypeVar("Item")


class Listing:
    """Answers the questions of the search for a description, with no solver.

    Each answer is the least there is. Strings are in shortlex order, and contexts by length, left
    side and right side.
    """

    def __init__(self, grammar: Grammar, progress: Progress) -> None:
        self._grammar, self._progress = grammar, progress
        self._layer = cache(self._list_layer)
        self._around = cache(self._list_around)
        self._known: dict[Word, bool] = {}

    def candidate(
        self, subject: Subject, side: Side, trials: Sequence[Trial], longest: int, count: int
    ) -> tuple[Member, ...] | None:
        """`count` members of at most `longest` tokens that pass the trials, given no fewer do.

        Each string fits the subject's least context, and each context fits its least word. Of the
        members that fail the same trials, only the least is tried.
        """
        pool: list[Member] = []
        for length in range(longest + 1):
            if side is Side.STRINGS:
                pool += self._within(subject.least_context, length)
            else:
                pool += self._around(subject.least_word, length)
        for trial in trials:
            if trial.binds_all(side):
                pool = self._fitting(pool, trial.word)
        to_miss = [self._fit(map(each.word, pool)) for each in trials if not each.binds_all(side)]
        by_misses: dict[int, Member] = {}
        for member, *fits in zip(pool, *to_miss, strict=True):
            by_misses.setdefault(sum((not fit) << at for at, fit in enumerate(fits)), member)
        everything = (1 << len(to_miss)) - 1
        if by_misses and reduce(or_, by_misses) == everything:
            for misses in combinations(by_misses, min(count, len(by_misses))):
                self._progress("combining candidates", longest, None)
                if reduce(or_, misses) == everything:
                    return tuple(map(by_misses.__getitem__, misses))
        return None

    def rejected_word(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        """One of the words that some of the contexts rejects."""
        for length in range(bound + 1):
            layer = self._layer(words, length)
            if outcasts := layer.difference(self._accepted(list(layer), contexts)):
                return min(outcasts)
        return None

    def intruder(self, words: Grammar, contexts: Sequence[Context], bound: int) -> Word | None:
        """A string that all of the contexts accept, and that is none of the words."""
        layers = (self._intruders(words, contexts, length) for length in range(bound + 1))
        return next((layer[0] for layer in layers if layer), None)

    def rejection(
        self, words: Grammar, contexts: Sequence[Context], accepted: Sequence[Word], bound: int
    ) -> tuple[Word, Context] | None:
        """A string, and a context that rejects it but fits all that is `accepted`.

        The string is an intruder of the `contexts` or, with none, one of the words. The bound is
        on the two together. The least pair has the fewest tokens, and then the least string.
        """
        strings: list[list[Word]] = []

        @cache
        def accepting(length: int) -> list[Context]:
            found = self._around(accepted[0], length)
            for other in accepted[1:]:
                found = list(compress(found, self._fit(each.wrap(other) for each in found)))
            return found

        for total in range(bound + 1):
            if contexts:
                strings.append(self._intruders(words, contexts, total))
            else:
                strings.append(sorted(self._layer(words, total)))
            language = self._layer(self._grammar, total)
            for length, layer in enumerate(strings):
                for string in layer:
                    self._progress("trying contexts", total, bound)
                    for left, right in accepting(total - length):
                        if left + string + right not in language:
                            return string, Context(left, right)
        return None

    def _intruders(self, words: Grammar, contexts: Sequence[Context], length: int) -> list[Word]:
        derived = self._layer(words, length)
        others = [each for each in self._within(contexts[0], length) if each not in derived]
        return self._accepted(others, contexts[1:])

    def _accepted(self, strings: list[Word], contexts: Sequence[Context]) -> list[Word]:
        for context in contexts:
            strings = self._fitting(strings, context.wrap)
        return strings

    def _fitting(self, items: list[Item], word: Callable[[Item], Word]) -> list[Item]:
        return list(compress(items, self._fit(map(word, items))))

    def _fit(self, words: Iterable[Word]) -> list[bool]:
        words = list(words)
        new = [word for word in words if word not in self._known]
        self._known.update(
            zip(new, self._grammar.accepts(new, progress=self._progress), strict=True)
        )
        return list(map(self._known.__getitem__, words))

    def _within(self, context: Context, length: int) -> list[Word]:
        """The strings of one length that the context accepts, in order."""
        start, end = len(context.left), len(context.left) + length
        words = self._layer(self._grammar, end + len(context.right))
        return sorted(word[start:end] for word in words if (word[:start], word[end:]) == context)

    def _list_around(self, string: Word, length: int) -> list[Context]:
        """The contexts of one length that accept the string, in order."""
        return list(self._cuts(sorted(self._layer(self._grammar, length + len(string))), string))

    def _cuts(self, words: Sequence[Word], string: Word) -> Iterator[Context]:
        for start in range(len(words[0]) - len(string) + 1 if words else 0):
            self._progress("cutting words", start, None)
            end = start + len(string)
            yield from (Context(w[:start], w[end:]) for w in words if w[start:end] == string)

    def _list_layer(self, grammar: Grammar, length: int) -> frozenset[Word]:
        self._progress("listing words", length, None)
        words = window_words(grammar, length, self._progress)
        return frozenset(word for word in words if len(word) == length)
