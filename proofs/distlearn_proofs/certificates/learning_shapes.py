"""The JSON of proofs about primes and convergence. It is imported only to read one."""

from distlearn.text.json_codec import Shape
from distlearn.text.json_shapes import Word


class SavedPrimes(Shape):
    substitutable: object
    canonical: object


class SavedConvergence(Shape):
    sample: tuple[Word, ...]
    cuts: tuple[tuple[Word, ...], ...]
    inclusion: object
    by_system: bool
