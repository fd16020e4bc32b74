"""Choice and repetition as plain rules, in a size that is linear in the text and the counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal

Body: TypeAlias = tuple[Symbol, ...]
Choice: TypeAlias = Sequence[Body]

MOST_REPEATS = 1000


@dataclass
class Expander:
    """Collects the rules of added nonterminals, which are named `stem`-1, `stem`-2, and so on."""

    stem: str = ""
    rules: list[Rule] = field(default_factory=list)
    _added: Counter[str] = field(default_factory=Counter)

    def sequence(self, parts: Sequence[Choice]) -> Choice:
        """The concatenation of the parts."""
        if len(parts) == 1:
            return parts[0]
        bodies = (part[0] if len(part) == 1 else (self._named(part),) for part in parts)
        return [tuple(symbol for body in bodies for symbol in body)]

    def repeat(self, part: Choice, least: int, most: int | None) -> Choice:
        """From `least` to `most` times, or without end."""
        if most is not None and most < least:
            raise InputError(f"the range {least}..{most} is empty")
        if least < 0 or max(least, most or 0) > MOST_REPEATS:
            raise InputError(f"a count of repeats must be from 0 to {MOST_REPEATS:,}")
        if (least, most) == (0, 1):
            return [*part, ()]
        once = part[0] if len(part) == 1 and len(part[0]) == 1 else (self._named(part),)
        rest: Body = ()
        if most is None:
            rest = (loop := self._named([()]),)
            self.rules.append(Rule(loop, once + rest))
        for _ in range(least, most or 0):
            rest = (self._named([(), once + rest]),)
        return [once * least + rest]

    def define(self, head: Nonterminal, bodies: Iterable[Body]) -> None:
        """Add a rule for each body."""
        self.rules += (Rule(head, body) for body in bodies)

    def _named(self, bodies: Choice) -> Nonterminal:
        self._added[self.stem] += 1
        head = Nonterminal(f"{self.stem}-{self._added[self.stem]}")
        self.define(head, bodies)
        return head
