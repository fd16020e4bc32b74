"""What the grammars of all formalisms have in common, as values."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.printed import Printed
from distlearn.text.plural import plural

AnyRule = TypeVar("AnyRule", bound=Hashable)


@dataclass(frozen=True, init=False, eq=False)
class RuleSet(Printed, Generic[AnyRule]):
    """A set of start symbols and a set of rules, kept in the order given."""

    starts: Starts
    rules: tuple[AnyRule, ...]

    @property
    @abstractmethod
    def nonterminals(self) -> tuple[Nonterminal, ...]:
        """Each once, with the start symbols first."""

    def describe_size(self) -> str:
        """How many rules and nonterminals it has."""
        nonterminals = plural(len(self.nonterminals), "nonterminal")
        return f"{plural(len(self.rules), 'rule')} over {nonterminals}"

    def _hold(self, starts: Iterable[Nonterminal], rules: Iterable[AnyRule], noun: str) -> None:
        """Set the fields. `noun` is the name of the rules' type."""
        try:
            object.__setattr__(self, "starts", tuple(dict.fromkeys(starts)))
            object.__setattr__(self, "rules", tuple(dict.fromkeys(rules)))
        except TypeError as error:
            cause = f"a grammar takes Nonterminals and {noun}s of tuples: {error}"
            raise InputError(cause) from None

    def __eq__(self, other: object) -> bool:
        """The same start symbols and rules, in any order. This does not compare languages."""
        if not isinstance(other, type(self)):
            return NotImplemented
        return set(self.starts) == set(other.starts) and set(self.rules) == set(other.rules)

    def __hash__(self) -> int:
        return hash((frozenset(self.starts), frozenset(self.rules)))

    def _arguments(self) -> tuple[object, ...]:
        return self.starts, self.rules
