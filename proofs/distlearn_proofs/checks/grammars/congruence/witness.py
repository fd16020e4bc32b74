"""What a check of congruence compares, and the witness that two strings are not congruent."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from distlearn import Context, Grammar, Language, Nonterminal, Word, show
from distlearn_proofs.verdicts.forms import Record, membership_lines


class Family(NamedTuple):
    """Strings that should be congruent. It is enough to compare each of them with the least."""

    nonterminal: Nonterminal | None
    least: Word
    members: Grammar


@dataclass(frozen=True)
class Separation(Record):
    """A context that accepts u and rejects v. If there is a nonterminal, it derives both."""

    u: Word
    v: Word
    separating: Context
    nonterminal: Nonterminal | None = None

    @classmethod
    def of(cls, family: Family, member: Word, context: Context, member_fits: bool) -> Self:
        """The separation of a family's member from its least one."""
        u, v = (member, family.least) if member_fits else (family.least, member)
        return cls(u, v, context, family.nonterminal)

    @property
    def size(self) -> int:
        """The length of the longer of the two words."""
        return max(len(self.separating.wrap(each)) for each in (self.u, self.v))

    def refutes(self, language: Language, bound: int) -> bool:
        """Replay the witness by plain membership, on words of at most `bound` tokens."""
        parts = (self.u, self.v)
        if self.nonterminal is not None and not (
            isinstance(language, Grammar)
            and all(Grammar([self.nonterminal], language.rules).accepts(parts))
        ):
            return False
        words = list(map(self.separating.wrap, parts))
        return self.size <= bound and language.accepts(words) == [True, False]

    def __str__(self) -> str:
        inside, outside = (show(self.separating.wrap(each)) for each in (self.u, self.v))
        return (
            f"u = {show(self.u)}\nv = {show(self.v)}\n"
            + ("" if self.nonterminal is None else f"{self.nonterminal} derives both\n")
            + f"only u fits the context {self.separating}\n"
            + membership_lines([inside], [outside])
        )
