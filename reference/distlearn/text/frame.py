"""The frame of a file of rules: its directives and comments, and a rule's alternatives."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from distlearn.errors import InputError
from distlearn.text.lines import Numbered
from distlearn.text.notation import LINE_END
from distlearn.text.scanner import Scanner, lexeme

Symbol = TypeVar("Symbol")
Left = TypeVar("Left")
Body = TypeVar("Body")
Head: TypeAlias = tuple[str, Left]
"""A nonterminal's name, and what stands in its brackets."""
LineReader: TypeAlias = Callable[[Scanner, Head[Left] | None], Iterable[tuple[Head[Left], Body]]]
"""It gives the rules on a line. It also gets the head of the rule above, if there is one."""

_BAR = lexeme(r"\|")


class RuleFile(NamedTuple, Generic[Left, Body]):
    """What a file says. Each start symbol and each rule comes after the number of its line."""

    starts: list[tuple[int, str]]
    ruleless: set[str]
    rules: list[tuple[int, tuple[Head[Left], Body]]]


@dataclass(frozen=True, kw_only=True)
class Frame:
    """A format whose first head is the start symbol, unless `%start` lines name any number."""

    directives: tuple[str, ...]
    """The first names the format. The others list names: `%start`, and perhaps `%ruleless`."""
    listing: re.Pattern[str]
    """Matches a line that lists names. Its groups are the keyword and the names."""
    skipped: re.Pattern[str]
    """Matches a blank line, a comment, or the directive that names the format."""
    name: str
    """The pattern of a name as it is spelt, which `read_name` takes."""
    read_name: Callable[[str], str]
    example: str

    def read(self, lines: Iterable[str], read_line: LineReader[Left, Body]) -> RuleFile[Left, Body]:
        """Obey the directives, and give each other line to `read_line`."""
        listed: dict[str, list[tuple[int, str]]] = {}
        rules: list[tuple[int, tuple[Head[Left], Body]]] = []
        with Numbered(enumerate(lines, start=1)) as numbered:
            for line in numbered:
                if self.skipped.match(line):
                    continue
                if not line.lstrip().startswith("%"):
                    for rule in read_line(Scanner(line), rules[-1][1][0] if rules else None):
                        rules.append((numbered.line, rule))
                elif listing := self.listing.match(line):
                    names = map(self.read_name, re.findall(self.name, listing[2]))
                    listed.setdefault(listing[1], []).extend((numbered.line, x) for x in names)
                else:
                    raise InputError(
                        f"{line.strip()[:40]!r} is not understood; the directives are "
                        f"{', '.join(self.directives)}, each on its own line; comments start with #"
                    )
        if not (rules or "start" in listed):
            raise InputError(f"the grammar is empty: it has no rules, such as {self.example}")
        first = [(number, name) for number, ((name, _), _) in rules[:1]]
        ruleless = {name for _, name in listed.get("ruleless", ())}
        return RuleFile(listed.get("start", first), ruleless, rules)

    def write(
        self,
        starts: Sequence[Symbol],
        heads: Sequence[Symbol],
        spell: Callable[[Symbol], str],
        lines: Sequence[str],
    ) -> str:
        """The lines, under the directives that they need. `heads` are theirs, in order."""
        if not starts or list(starts) != list(heads[:1]):
            lines = [" ".join(("%start", *map(spell, starts))), *lines]
        return "\n".join((self.directives[0], *lines, ""))


def alternatives(
    read_head: Callable[[Scanner], Head[Left]], read_body: Callable[[Scanner], Body]
) -> LineReader[Left, Body]:
    """A reader of `head -> body | body`. A line that opens with | continues the rule above."""

    def read_line(line: Scanner, above: Head[Left] | None) -> Iterator[tuple[Head[Left], Body]]:
        head = above if above and line.take(_BAR) else read_head(line)
        yield head, read_body(line)
        while line.take(_BAR):
            yield head, read_body(line)
        line.expect(LINE_END, "| or the end of the line")

    return read_line
