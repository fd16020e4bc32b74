"""The frame of a file of rules: comments, directives, heads and alternatives."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from distlearn.errors import InputError
from distlearn.text.lines import Numbered
from distlearn.text.notation import LINE_END, header
from distlearn.text.scanner import Scanner, lexeme

Head = TypeVar("Head")
Body = TypeVar("Body")

_BAR = lexeme(r"\|")


@dataclass(frozen=True)
class Frame(Generic[Head, Body]):
    """A format of lines `head -> body | body`, in which a line that opens with | continues a rule.

    Blank lines, comments and the `directive` are skipped, and `%start` lines name start symbols.
    """

    directive: str
    start_line: re.Pattern[str]
    """Its first group holds the names."""
    name: str
    """The pattern of one of those names."""
    read_head: Callable[[Scanner], Head]
    """It takes the arrow too."""
    read_body: Callable[[Scanner], Body]

    def read(
        self, lines: Iterable[str]
    ) -> tuple[list[tuple[int, str]] | None, list[tuple[int, tuple[Head, Body]]]]:
        """The start symbols, or None without a `%start`, and the rules. Each has its line."""
        starts: list[tuple[int, str]] | None = None
        rules: list[tuple[int, tuple[Head, Body]]] = []
        skipped = header(f"(?:{self.directive})?")
        with Numbered(enumerate(lines, start=1)) as numbered:
            for line in map(Scanner, numbered):
                if line.sees(skipped):
                    continue
                if named := line.sees(self.start_line):
                    starts = starts or []
                    starts += [(numbered.line, name) for name in re.findall(self.name, named[1])]
                    continue
                if line.text.lstrip().startswith("%"):
                    directives = f"the directives are {self.directive} and %start NAME"
                    raise InputError(f"{directives}; comments start with #")
                if not (rules and line.take(_BAR)):
                    head = self.read_head(line)
                rules.append((numbered.line, (head, self.read_body(line))))
                while line.take(_BAR):
                    rules.append((numbered.line, (head, self.read_body(line))))
                line.expect(LINE_END, "| or the end of the line")
        return starts, rules
