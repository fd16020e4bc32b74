"""A language given by a Python function."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from distlearn.errors import InputError, LimitError, check_natural
from distlearn.languages.answers import is_a_false_yes
from distlearn.languages.limits import MAX_WORDS
from distlearn.languages.of_words import OneByOne
from distlearn.progress import Progress, silent
from distlearn.words.tokens import as_word
from distlearn.words.word import Token, Word, WordLike, show


@dataclass(frozen=True, init=False)
class Predicate(OneByOne):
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
        """`test` never sees a token outside the alphabet."""
        tokens = self._split(word)
        return self._known.issuperset(tokens) and self._holds_for(tokens)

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

    @cached_property
    def _known(self) -> frozenset[Token]:
        return frozenset(self.alphabet)

    def _holds_for(self, word: Word) -> bool:
        try:
            answer = self.test(word)
            if not is_a_false_yes(answer):
                return bool(answer)
        except Exception as error:
            raise InputError(f"the predicate raised {error!r} on the word {show(word)}") from error
        raise InputError(f"the predicate gave {answer!r:.60} for {show(word)}, not true or false")
