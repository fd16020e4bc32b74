"""What a checker is given, and how it is described to `verify`."""

from collections.abc import Callable, Hashable, Iterable, Mapping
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
from distlearn.work import Budget
from distlearn_proofs.certificates.statements import STATEMENTS

Value = TypeVar("Value")
Read = TypeVar("Read")

MAX_STEPS = 2_000_000
"""The most steps of one plain test of membership, or of one replay that tries every case."""


@dataclass(frozen=True)
class Obligation:
    """A claim that was read from a file, which a certificate must prove or a witness refute."""

    check: str
    operands: Mapping[str, object]
    options: Mapping[str, object]
    progress: Progress = silent
    trusted: list[str] = field(default_factory=list)
    """What the checker has relied on so far, and did not re-check."""
    facts: list[str] = field(default_factory=list)
    """What the replay of a witness has confirmed so far, for a person to read."""
    bound: int | None = None
    """The verdict's bound, if the claim depends on it."""

    def about(self, check: str, operands: Mapping[str, object], **options: object) -> "Obligation":
        """Another claim on which this one rests. What is trusted for it is trusted for this."""
        options = {**STATEMENTS[check].defaults, **options}
        return Obligation(check, operands, options, self.progress, self.trusted)

    def budget(self) -> Budget:
        """A limit on work that the size of the file does not bound."""
        return Budget(MAX_STEPS, "the replay takes too many steps", progress=self.progress)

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
        return self.is_in(self.operands[name], example)

    def is_in(self, language: object, example: Hashable) -> bool:
        """The same for any language. Where no plain test answers, its own parser is trusted."""
        from distlearn_proofs.certificates.membership import plainly_in  # loads every formalism

        listed = any_language(language)
        with self.budget() as budget:
            if (answer := plainly_in(language, example, budget)) is not None:
                return answer
        self.trust(f"the optimised parser of {type(language).__name__}")
        return listed.accepts([example], progress=self.progress)[0]

    def misplaced(
        self, name: str, inside: Iterable[Hashable] = (), outside: Iterable[Hashable] = ()
    ) -> str | None:
        """The flaw, unless a language has all the examples `inside` and none of those `outside`."""
        noun = f"{name} language" if name in ("first", "second") else "language"
        for is_expected, examples in ((True, inside), (False, outside)):
            for example in examples:
                is_member = self.has(name, example)
                fact = f"{self.kind(name).show(example)} is {'not ' * (not is_member)}in the {noun}"
                if is_member != is_expected:
                    return fact
                self.facts.append(fact)
        return None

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
