"""The layout of a grammar's text: comments, continued lines, heads, and the pieces of bodies."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from distlearn.context_free.text_notes import Notes
from distlearn.errors import InputError
from distlearn.text.lines import check_text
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

    lines: list[Line] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)
    start: Line | None = None
    """The `%start` directive, with the symbol that it names as head."""

    @property
    def has_added_start(self) -> bool:
        """Whether a note says that the start symbol only lists the real ones."""
        return (self.start or self.lines[0]).head == self.notes.added_start


def read_layout(text: str) -> Layout:
    """Find each line's head and body."""
    check_text(text)
    layout, text = Layout(), normalise(text)
    for number, line in _statements(text, layout.notes):
        if line.startswith("%"):
            directive = re.fullmatch(r"%\s*start\s+(.+)", line)
            if not directive:
                raise InputError("the only directive is %start NAME; comments start with #", number)
            if layout.start and layout.start.head != directive[1]:
                raise InputError("a second %start names another symbol; keep one", number)
            layout.start = Line(number, directive[1], "")
        elif line.startswith("|") and layout.lines:
            _, head, above = layout.lines[-1]
            if not above or above.endswith("|"):
                cause = "the line above ends in what may be an empty alternative"
                raise InputError(f"{cause}; write ε there, or remove one |", number)
            layout.lines.append(Line(number, head, line[1:]))
        elif head_match := _NLTK_HEAD.match(line):
            layout.lines.append(Line(number, head_match[1], line[head_match.end() :]))
        elif arrow := ARROW.search(line):
            head = line[: arrow.start()].rstrip()
            if not _HEAD.fullmatch(head):
                cause = f"the left of an arrow must be one unquoted name, not {head[:40]!r}"
                raise InputError(cause, number)
            layout.lines.append(Line(number, head, line[arrow.end() :]))
        elif ARROW.search(text):
            mend = "start a continued rule with |, and a comment with #"
            raise InputError(f"no arrow (->) in {line[:40]!r}; {mend}", number)
        else:
            raise InputError(
                "this is not a grammar: no line has an arrow, as S -> a S b | c does; "
                "a list of words is written words:FILE",
                number,
            )
    if not layout.lines:
        raise InputError("the grammar is empty; write rules such as S -> a S b | c")
    return layout


def piece_pattern(heads: Collection[str], bars: str = "|") -> re.Pattern[str]:
    """The tokenizer of bodies, which depends on how the heads are spelt.

    It matches each bar, quoted terminal, bare symbol, trailing comment and stray quote.
    """
    options = [f"[{bars}]", r"'[^']*+'", r'"[^"]*+"', r"(?<!\S)#(?!\s*+(?:\||$)).*"]
    bare = rf"[^\s{bars}'\"]"
    if any(map(ANGLE_NAME.fullmatch, heads)):
        options.append(ANGLE_NAME.pattern)
        bare = f"(?:(?!{ANGLE_NAME.pattern}){bare})"
    # A prime, as in E', would otherwise open a quotation.
    primes = rf"(?:'++(?![^\s{bars}]))?" if any(head.endswith("'") for head in heads) else ""
    return re.compile("|".join((*options, f"{bare}++{primes}", r"\S")))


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
