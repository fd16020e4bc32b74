"""What a claim is about. Nothing is built before its check runs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations, product
from typing import Generic, TypeAlias, TypeVar

from distlearn import Grammar, Language, Predicate, Progress, Word, WordList
from distlearn.catalogue import find_target, notation
from distlearn.languages.of_examples import AnyLanguage, any_language
from distlearn_proofs.checks.substitutability.check import check_substitutable

Value_co = TypeVar("Value_co", covariant=True)
Value = TypeVar("Value")
Checkable: TypeAlias = Language | AnyLanguage


@dataclass(frozen=True)
class Given(Generic[Value_co]):
    """A value, and the words that say which."""

    text: str
    make: Callable[[Progress], Value_co]
    languages: frozenset[str] = frozenset()
    """The names of the catalogue's languages that it comes from, and the grammars written out."""

    def then(self, what: str, step: Callable[[Value_co], Value]) -> "Given[Value]":
        """Something that is computed from this value."""
        text = f"{what} of {self.text}"
        return Given(text, lambda progress: step(self.make(progress)), self.languages)

    def of_type(self, wanted: type[Value]) -> "Given[Value]":
        """The same value, which is asserted to have that type."""

        def make(progress: Progress) -> Value:
            value = self.make(progress)
            assert isinstance(value, wanted), f"{self.text} is no {wanted.__name__}"
            return value

        return Given(self.text, make, self.languages)


def call(function: str, arguments: Iterable[object], options: Mapping[str, object]) -> str:
    """A call, as a claim's text shows it."""
    keywords = (f"{key}={value}" for key, value in options.items())
    return f"{function}({', '.join((*map(str, arguments), *keywords))})"


def split(words: str) -> list[Word]:
    """Words of one-letter tokens, with spaces between them. ε is the empty one."""
    return [tuple(word.strip("ε")) for word in words.split()]


def spelt(words: Iterable[Word]) -> str:
    """The inverse of `split`."""
    return " ".join("".join(word) or "ε" for word in words)


def named(name: str) -> Given[Checkable]:
    """A language of the catalogue, of any kind."""
    return Given(name, lambda _: find_target(name).language, frozenset([name]))


def grammar(name: str) -> Given[Grammar]:
    """The context-free grammar that the catalogue has for a language."""
    return Given(name, lambda _: find_target(name).grammar, frozenset([name]))


def defined(name: str) -> Given[Predicate]:
    """A language of the catalogue by its definition, which shares nothing with its grammar."""
    text = f"the definition of {name}"
    return Given(text, lambda _: find_target(name).predicate, frozenset([name]))


def rules(text: str) -> Given[Grammar]:
    """A grammar, with semicolons between its lines."""
    lines = text.replace("; ", "\n")
    return Given(f"⟨{text}⟩", lambda _: Grammar.from_text(lines), frozenset([text]))


def matching(pattern: str) -> Given[Predicate]:
    """The words over a regular expression's letters that match it."""
    return Given(f"/{pattern}/", lambda _: notation.matching(pattern))


def sample(words: str) -> Given[list[Word]]:
    """Some words, in the order given."""
    return Given(f"{{{', '.join(words.split())}}}", lambda _: split(words))


def listed(words: str) -> Given[WordList]:
    """A finite language."""
    return Given(sample(words).text, lambda _: WordList(split(words)))


def window(name: str, up_to: int) -> Given[Iterable[object]]:
    """The examples of a language of the catalogue, up to a size."""
    return named(name).then(f"the {up_to}-window", lambda it: any_language(it).examples(up_to))


def small_sets(
    alphabet: str, longest: int, most: int, *, substitutable: bool = False
) -> Given[Iterable[str]]:
    """A universe of finite languages, or of samples, each as `split` reads it."""

    def make(progress: Progress) -> Iterable[str]:
        words = [each for n in range(longest) for each in product(alphabet, repeat=n + 1)]
        for chosen in (each for n in range(most) for each in combinations(words, n + 1)):
            if not substitutable or check_substitutable(
                WordList(chosen), longest, progress=progress
            ):
                yield spelt(chosen)

    kind = "substitutable sets" if substitutable else "sets"
    size = f"1 to {most} words" if most > 1 else "one word"
    return Given(f"the {kind} of {size} of 1 to {longest} letters over {alphabet}", make)
