"""The JSON of a list of primes. It is imported only to read one."""

from distlearn.certificates.reduction_shapes import SavedRule
from distlearn.text.json_codec import Name, Shape
from distlearn.text.json_shapes import Word


class SavedPrime(Shape):
    least: Word
    context: tuple[Word, Word]
    others: tuple[Word, ...]


class SavedCanonical(Shape):
    primes: dict[Name, SavedPrime]
    letters: dict[Name, Name]
    rules: list[SavedRule]
    axioms: tuple[Word, ...]
    forms: dict[Name, tuple[Word, ...]]
