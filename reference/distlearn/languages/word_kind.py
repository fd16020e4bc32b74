"""Words, as a kind of example."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from distlearn.errors import InputError
from distlearn.languages.kind import Kind, Order
from distlearn.text.json_data import Json, is_name
from distlearn.text.lines import lines_of
from distlearn.words.tokens import as_word, as_words, choose_tokens, split_all
from distlearn.words.word import Word, WordLike, shortlex, show


class Words(Kind[Word]):
    """Tuples of tokens, in shortlex order."""

    noun = "word"
    unit = "token"
    measure = "length"

    def of(self, value: object) -> Word:
        return as_word(cast(WordLike, value))

    def all_of(self, values: Iterable[object]) -> list[Word]:
        return as_words(cast(Iterable[WordLike], values))

    def parse(self, text: str) -> Sequence[Word]:
        """One word on each line. `files.samples` reads the other formats."""
        lines = list(map(str.strip, lines_of(text)))
        return split_all(list(filter(None, lines)), choose_tokens(lines))

    def order(self, example: Word) -> Order:
        return shortlex(example)

    def size(self, example: Word) -> int:
        return len(example)

    def show(self, example: Word) -> str:
        return show(example)

    def to_data(self, example: Word) -> Json:
        return example

    def from_data(self, data: Json) -> Word:
        if not (isinstance(data, list | tuple) and all(map(is_name, data))):
            raise InputError('expected a word: a list of tokens, none empty, such as ["a", "b"]')
        return tuple(data)

    def smaller(self, example: Word) -> Iterator[Word]:
        return (example[:at] + example[at + 1 :] for at in range(len(example)))


WORDS = Words()
