"""What a checker is given, and how it is described to `verify`."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from distlearn import (
    Automaton,
    Grammar,
    InputError,
    Kind,
    Language,
    LanguageOf,
    Progress,
    Word,
    WordList,
    any_language,
)
from distlearn.progress import silent
from distlearn_proofs.certificates.membership import membership

Value = TypeVar("Value")
Read = TypeVar("Read")


@dataclass(frozen=True)
class Obligation:
    """A claim that was read from a file, which a certificate must prove or a witness refute."""

    check: str
    operands: Mapping[str, object]
    options: Mapping[str, object]
    progress: Progress = silent
    trusted: list[str] = field(default_factory=list)
    """What the checker has relied on so far, and did not re-check."""
    _tests: dict[str, Callable[[Hashable], bool]] = field(default_factory=dict, repr=False)

    def operand(self, name: str) -> object:
        """A language, a word, a sample or a number."""
        return self.operands[name]

    def typed(self, name: str, wanted: type[Value]) -> Value:
        """An operand, where only this class will do."""
        if not isinstance(value := self.operands[name], wanted):
            found = type(value).__name__
            raise InputError(f"the claim's {name} must be of type {wanted.__name__}, not {found}")
        return value

    def grammar(self, name: str) -> Grammar:
        """A context-free grammar. A word list has a rule for each word, an automaton each arc."""
        if isinstance(value := self.operands[name], WordList | Automaton):
            return value.to_grammar()
        return self.typed(name, Grammar)

    def language(self, name: str) -> Language:
        """A language of words, however it is described."""
        if not isinstance(value := self.operands[name], Language) or isinstance(value, LanguageOf):
            raise InputError(f"the claim's {name} must be a language of words")
        return value

    def kind(self, name: str) -> Kind[Hashable]:
        """What a language's members are."""
        return any_language(self.operands[name]).kind

    def word(self, name: str) -> Word:
        """An operand that is a word."""
        return cast(Word, self.typed(name, tuple))

    def has(self, name: str, example: Hashable) -> bool:
        """Whether a language has the example, by the plainest test that there is for it."""
        if name not in self._tests:
            self._tests[name] = membership(self.operands[name], self.trust, self.progress)
        return self._tests[name](example)

    def number(self, name: str) -> int:
        """An option that is a whole number."""
        if type(value := self.options[name]) is not int or value < 0:
            raise InputError(f"the claim's {name} must be a whole number, 0 or more")
        return value

    def flag(self, name: str) -> bool:
        """An option that is true or false."""
        if not isinstance(value := self.options[name], bool):
            raise InputError(f"the claim's {name} must be true or false")
        return value

    def trust(self, what: str) -> None:
        """Name something on which the answer rests, and which was not re-checked."""
        if what not in self.trusted:
            self.trusted.append(what)


@dataclass(frozen=True)
class Checker(Generic[Read]):
    """How one kind of certificate or witness is read, and re-checked against a claim."""

    read: Callable[[object], Read]
    """Raises `InputError` for data of another shape."""
    flaw: Callable[[Obligation, Read], str | None]
    """Why the evidence does not settle the claim, or None if it does."""
    options: tuple[str, ...] = ()
    """Those that `flaw` takes into account. A claim that sets any other is refused."""
