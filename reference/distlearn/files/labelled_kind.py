"""Labelled words, as a kind of example."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from distlearn.errors import InputError
from distlearn.files.samples import parse_labelled
from distlearn.languages.kind import Acceptor, Kind, Order
from distlearn.languages.word_kind import WORDS
from distlearn.text.json_data import Json
from distlearn.words.labelled import Labelled


class LabelledWords(Kind[Labelled]):
    """Pairs of a word and a truth value. What is learned from them is a language of words.

    >>> [str(each) for each in LABELLED_WORDS.all_of([("ab", True), ("", False)])]
    ['+ a b', '- ε']
    """

    noun = "labelled word"
    unit = "token"
    measure = "length"

    def of(self, value: object) -> Labelled:
        word, is_positive = _pair(value)
        return Labelled(WORDS.of(word), is_positive)

    def all_of(self, values: Iterable[object]) -> list[Labelled]:
        if isinstance(values, str | bytes) or not isinstance(values, Iterable):
            raise InputError(f"a sample is a list of pairs, as {_PAIR} is one, not {values!r:.60}")
        pairs = list(map(_pair, values))
        words = WORDS.all_of([word for word, _ in pairs])
        return list(map(Labelled, words, [is_positive for _, is_positive in pairs]))

    def parse(self, text: str) -> Sequence[Labelled]:
        return parse_labelled(text).labelled

    def order(self, example: Labelled) -> Order:
        size, spelling = WORDS.order(example.word)
        return size, (*spelling, "+" if example.is_positive else "-")

    def to_data(self, example: Labelled) -> Json:
        return {"word": example.word, "positive": example.is_positive}

    def from_data(self, data: Json) -> Labelled:
        if not (isinstance(data, dict) and isinstance(label := data.get("positive"), bool)):
            raise InputError('expected a labelled word, such as {"word": ["a"], "positive": true}')
        return Labelled(WORDS.from_data(data.get("word")), label)

    def smaller(self, example: Labelled) -> Iterator[Labelled]:
        return (Labelled(word, example.is_positive) for word in WORDS.smaller(example.word))

    def fit(self, language: Acceptor, examples: Sequence[Labelled]) -> list[bool]:
        """The language is one of words: it fits a negative example by rejecting the word."""
        answers = language.accepts([each.word for each in examples])
        return [yes == each.is_positive for yes, each in zip(answers, examples, strict=True)]

    @property
    def language_kind(self) -> Kind[Hashable]:
        return WORDS.language_kind

    def presenting(self, target: Acceptor, values: Sequence[Hashable]) -> list[Labelled]:
        return list(map(Labelled, map(WORDS.of, values), target.accepts(values)))


_PAIR = "('ab', True)"


def _pair(value: object) -> tuple[object, bool]:
    if isinstance(value, tuple | list) and len(value) == 2 and value[1] in (True, False):
        return value[0], bool(value[1])
    raise InputError(f"a labelled word is a pair such as {_PAIR}, not {value!r:.60}")


LABELLED_WORDS = LabelledWords()
