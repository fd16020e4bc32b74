"""A language's words of one length at a time, as sets that are never sorted or unpacked."""

from collections.abc import Set

from distlearn import Grammar, Language, LimitError, Progress
from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.context_free.enumeration import split_lengths
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.bounded.window import window_words


class Layers:
    """Keeps a grammar's shorter layers, so that a deeper bound repeats no work."""

    def __init__(self, language: Language, alphabet: Alphabet) -> None:
        self._language, self._alphabet = language, alphabet
        self._words: dict[int, dict[int, Set[Packed]]] = {}
        self._finished = 0

    def of_length(self, length: int, max_words: int, progress: Progress) -> Set[Packed]:
        """The words of `length` > 0 tokens. A grammar refuses more than `max_words`."""
        if not isinstance(self._language, Grammar):
            words = window_words(self._language, length, progress)
            return {self._alphabet.pack(word) for word in words if len(word) == length}
        form = self._language.acyclic_form
        if form.root is None:
            return set()
        around = form.shortest_context
        if not self._words:
            self._words = {symbol: {} for symbol in sorted(around, key=lambda s: (-around[s], s))}
            for token, symbol in form.terminals.items():
                if symbol in around:
                    self._words[symbol][1] = {self._alphabet.letter_of[token]}
        while self._finished < length:
            for symbol in self._words:
                if (room := self._finished + 1 - around[symbol]) >= form.shortest[symbol]:
                    self._extend(form, symbol, room, max_words, progress)
            self._finished += 1
        return self._words[form.root].get(length, set())

    def _extend(
        self, form: AcyclicForm, symbol: int, length: int, max_words: int, progress: Progress
    ) -> None:
        words = self._words
        inherited = [words[child][length] for child in form.units[symbol] if length in words[child]]
        if len(inherited) == 1 and not form.pairs[symbol]:
            words[symbol][length] = inherited[0]
            return
        made = set[Packed]().union(*inherited)
        for left, right in form.pairs[symbol]:
            for first in split_lengths(words[left], words[right], length):
                progress("listing words", length, None)
                prefixes, suffixes = words[left][first], words[right][length - first]
                if fits := len(prefixes) * len(suffixes) <= max_words:
                    made.update([prefix + suffix for suffix in suffixes for prefix in prefixes])
                if not fits or len(made) > max_words:
                    raise LimitError("there are too many words to list", max_words, "max_words")
        if made:
            words[symbol][length] = made
