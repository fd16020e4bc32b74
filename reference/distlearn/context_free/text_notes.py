"""Comments that say what NLTK's syntax cannot. NLTK skips them, and our reader obeys them."""

import json
import re
from dataclasses import dataclass, field

from distlearn.errors import InputError

_PREFIX = "# distlearn: "
_ADDED = " is added to list the start symbols"
_RULELESS = " has no rule"
_STAND_IN = " stands for "


@dataclass
class Notes:
    """A file's notes. Symbols are given as its rules spell them, so a terminal has its quotes."""

    added_start: str | None = None
    ruleless: list[str] = field(default_factory=list)
    stand_ins: dict[str, str] = field(default_factory=dict)
    """The true name or token behind each spelling that replaces one."""

    def lines(self) -> list[str]:
        """The comments."""
        notes = [] if self.added_start is None else [self.added_start + _ADDED]
        notes += [name + _RULELESS for name in self.ruleless]
        notes += [f"{key}{_STAND_IN}{json.dumps(true)}" for key, true in self.stand_ins.items()]
        return [_PREFIX + note for note in notes]

    def take(self, comment: str, line: int) -> None:
        """Record a comment, if it is one of ours."""
        note = comment.startswith(_PREFIX) and re.match(
            r"('[^']*'|\S+)(.*)", comment.removeprefix(_PREFIX)
        )
        if not note:
            return
        spelling, claim = note.groups()
        if claim == _ADDED:
            self.added_start = spelling
        elif claim == _RULELESS:
            self.ruleless.append(spelling)
        elif claim.startswith(f'{_STAND_IN}"'):
            try:
                true = json.loads(claim.removeprefix(_STAND_IN))
            except ValueError:
                true = None
            if not true:
                raise InputError(f"{spelling} must stand for a non-empty JSON string", line)
            self.stand_ins[spelling] = true
