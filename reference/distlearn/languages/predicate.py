"""A language given by a Python function."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from distlearn.errors import InputError, LimitError, check_natural
from distlearn.languages.answers import is_a_false_yes
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.of_words import OverAlphabet
from distlearn.progress import Progress, silent
from distlearn.words.tokens import as_word, check_batch
from distlearn.words.word import Token, Word, WordLike, show


@dataclass(frozen=True, init=False)
class Predicate(OverAlphabet):
    """The words over `alphabet` for which `test` is true. It receives a tuple of tokens.

    >>> equal = Predicate(lambda word: word.count("a") == word.count("b"), "ab")
    >>> list(equal.words(up_to=2))
    [(), ('a', 'b'), ('b', 'a')]
    """

    test: Callable[[Word], object]
    alphabet: tuple[Token, ...]

    def __init__(self, test: Callable[[Word], object], alphabet: WordLike) -> None:
        if not callable(test):
            raise InputError(f"a predicate must be callable, not {test!r}")
        object.__setattr__(self, "test", test)
        object.__setattr__(self, "alphabet", tuple(sorted(set(as_word(alphabet)))))

    def __contains__(self, word: WordLike) -> bool:
        return self.accepts([word])[0]

    def accepts(self, words: Iterable[WordLike], *, progress: Progress = silent) -> list[bool]:
        """Membership for a batch of words. `test` never sees a token outside the alphabet."""
        check_batch(words)
        known, split = set(self.alphabet), map(self._split, words)
        return [known.issuperset(word) and self._holds_for(word) for word in split]

    def words(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Word]:
        """Try every string of at most `up_to` tokens, in shortlex order."""
        check_natural("a length", up_to)
        for length in range(up_to + 1):
            if len(self.alphabet) ** length > max_words:
                cause = f"there are too many strings of length {length} to try the predicate on"
                raise LimitError(cause, max_words, "max_words")
            for word in product(self.alphabet, repeat=length):
                progress("listing words", length, up_to)
                if self._holds_for(word):
                    yield word

    def _holds_for(self, word: Word) -> bool:
        try:
            answer = self.test(word)
            if not is_a_false_yes(answer):
                return bool(answer)
        except MemoryError:
            raise  # a limit on memory raises it wherever the work happens to be
        except Exception as error:
            raise InputError(f"the predicate raised {error!r} on the word {show(word)}") from error
        raise InputError(f"the predicate gave {answer!r:.60} for {show(word)}, not true or false")
