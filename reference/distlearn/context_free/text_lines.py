"""The layout of a grammar's text: comments, continued lines, heads, and the pieces of bodies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from distlearn.context_free.text_notes import Notes
from distlearn.errors import InputError
from distlearn.text.lines import Numbered, check_text
from distlearn.text.notation import ARROW
from distlearn.words.characters import normalise

NLTK_NAME = re.compile(r"[\w/][\w/^<>-]*+")
ANGLE_NAME = re.compile(r"<\w[^<>|'\"]*+(?<!\s)>")

_NLTK_HEAD = re.compile(rf"({NLTK_NAME.pattern})\s++->")  # NLTK allows -> inside a name
_HEAD = re.compile(rf"{ANGLE_NAME.pattern}|[^\s|'\"]++'*")


class Line(NamedTuple):
    """A head as it is spelt, and the text of some of its alternatives."""

    number: int
    head: str
    body: str


@dataclass
class Layout:
    """A file's lines, directives and notes. Its symbols are not yet told apart."""

    bars: str
    """The marks that end an alternative: |, and & too if a conjunct is read as one."""
    lines: list[Line] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)
    start: Line | None = None
    """The `%start` directive, with the symbol that it names as head."""

    @property
    def has_added_start(self) -> bool:
        """Whether a note says that the start symbol only lists the real ones."""
        return (self.start or self.lines[0]).head == self.notes.added_start

    @cached_property
    def heads(self) -> list[str]:
        """The spelling of each nonterminal."""
        return list(dict.fromkeys([*(line.head for line in self.lines), *self.notes.ruleless]))

    @cached_property
    def piece(self) -> re.Pattern[str]:
        """Matches each bar, quoted terminal, bare symbol, trailing comment and stray quote."""
        options = [f"[{self.bars}]", r"'[^']*+'", r'"[^"]*+"', r"(?<!\S)#(?!\s*+(?:\||$)).*"]
        bare, primes = rf"[^\s{self.bars}'\"]", ""
        if any(map(ANGLE_NAME.fullmatch, self.heads)):
            options.append(ANGLE_NAME.pattern)
            bare = f"(?:(?!{ANGLE_NAME.pattern}){bare})"
        if any(head.endswith("'") for head in self.heads):
            primes = rf"(?:'++(?![^\s{self.bars}]))?"  # in E', it would otherwise open a quotation
        return re.compile("|".join((*options, f"{bare}++{primes}", r"\S")))

    @cached_property
    def bodies(self) -> list[list[str]]:
        """The pieces of each line's body."""
        return [self.piece.findall(line.body) for line in self.lines]


def is_comment(piece: str) -> bool:
    """Whether the last piece of a line is a comment. A lone # is a terminal."""
    return piece[0] == "#" and piece != "#"


def read_layout(text: str, bars: str = "|") -> Layout:
    """Find each line's head and body."""
    check_text(text)
    layout, text = Layout(bars), normalise(text)
    with Numbered(_statements(text, layout.notes)) as statements:
        for line in statements:
            if not line.startswith("%"):
                layout.lines.append(Line(statements.line, *_rule(line, layout.lines, text)))
            elif not (directive := re.fullmatch(r"%\s*start\s+(.+)", line)):
                raise InputError("the only directive is %start NAME; comments start with #")
            elif layout.start and layout.start.head != directive[1]:
                raise InputError("a second %start names another symbol; keep one")
            else:
                layout.start = Line(statements.line, directive[1], "")
    if not layout.lines:
        raise InputError("the grammar is empty; write rules such as S -> a S b | c")
    return layout


def _rule(line: str, above: list[Line], text: str) -> tuple[str, str]:
    """The head and the body. A line that opens with | continues the rule above."""
    if line.startswith("|") and above:
        if not above[-1].body or above[-1].body.endswith("|"):
            cause = "the line above ends in what may be an empty alternative"
            raise InputError(f"{cause}; write ε there, or remove one |")
        return above[-1].head, line[1:]
    if match := _NLTK_HEAD.match(line):
        return match[1], line[match.end() :]
    if arrow := ARROW.search(line):
        if not _HEAD.fullmatch(head := line[: arrow.start()].rstrip()):
            raise InputError(f"the left of an arrow must be one unquoted name, not {head[:40]!r}")
        return head, line[arrow.end() :]
    if ARROW.search(text):
        mend = "start a continued rule with |, and a comment with #"
        raise InputError(f"no arrow (->) in {line[:40]!r}; {mend}")
    raise InputError(
        "this is not a grammar: no line has an arrow, as S -> a S b | c does; "
        "a list of words is written words:FILE"
    )


def _statements(text: str, notes: Notes) -> Iterator[tuple[int, str]]:
    """Numbered lines without blanks and comments, joined where one ends in a backslash."""
    pending: list[str] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line.startswith("#") and not pending:
            notes.take(line, number)
        elif line.endswith("\\"):
            pending.append(line[:-1].rstrip())
        elif line or pending:
            yield number - len(pending), " ".join((*pending, line)).strip()
            pending.clear()
    if pending:
        raise InputError("the last line ends in \\, which continues it; quote or remove it", number)
