"""Character classes, tokens and white space. Characters are in a class if they fit its context."""

from collections.abc import Callable

from distlearn.learners.black_box.alphabet import BLANKS, Alphabet
from distlearn.learners.black_box.asking import Ask, accepted, fits
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.phrases import Item, Phrase, Role, Slot
from distlearn.learners.black_box.ranges import Ranges
from distlearn.learners.black_box.sketch import Sketch

JUNK = "!a!~$;"
"""Where this fits, there is free text and no structure. A prefix sign explains only its start."""


class Lexicon:
    """Makes the phrases for tokens."""

    def __init__(self, sketch: Sketch, ask: Ask, alphabet: Alphabet) -> None:
        self._sketch, self._ask = sketch, ask
        self._categories, self._signs = alphabet.categories, alphabet.signs
        self.successor = alphabet.successor
        self._ranges = Ranges(sketch, ask)
        self._spaces: dict[str, Phrase] = {}

    def is_text(self, left: str, part: str, right: str) -> bool:
        """Whether the context holds free text, and each sign of the part may be in that alone."""
        signs = dict.fromkeys(each for each in part if not each.isalnum())
        return all(fits(self._ask, left, x, right) for x in (JUNK, *(f"a{c}a" for c in signs)))

    def text(self, left: str, right: str) -> Phrase:
        """A run of the characters that fit a context of free text."""
        once = accepted(self._ask, left + "a", self._signs + BLANKS, right)
        signs = self._repeatable(left + "a", "".join(once), "a" + right)
        words = (self._repeatable(left, each, right) for each in self._categories)
        run = self._run(self._class("a", "".join(words) + signs, Role.TEXT))
        run.extremes = (JUNK,)
        return run

    def token(self, left: str, text: str, right: str, *, is_code: bool) -> Phrase | None:
        """The word as classes of characters, or None if it is a keyword, which cannot vary.

        A name starts with a letter and a number with a digit, unless what may follow says
        otherwise. A *code*, such as an escape, has a fixed length and no such habit.
        """
        may_be_shorter = len(text) > 1 and not is_code and fits(self._ask, left, text[0], right)
        if may_be_shorter and set(text[1:]) <= set(self._tail(left + text[0], right)):
            text = text[0]
        varies = [self._varies(left + text[:at], text, at, right) for at in range(len(text))]
        if not any(varies):
            return None
        tail = self._tail(left + text, right) if varies[-1] and not is_code else ""
        is_number = text.isdigit() and len(text) == 1 and tail.isdigit()
        if is_number and (bounded := self._ranges.token(left, right)) is not None:
            return bounded
        if text == "0" and "1" not in tail and not is_code and fits(self._ask, left, "11", right):
            # The other digits start longer numbers, and so are another class.
            return self._run(Slot("0", Role.CHARACTER)) if tail else None
        # With some of the tail after it, a zero is not taken for the first digit of any number.
        ending = "".join(each[0] for each in self._categories if each[0] in tail)
        right, items = ending + right, list[Item]()
        for at, character in enumerate(text):
            before, after = left + text[:at], text[at + 1 :] + right

            def is_likely(category: str, own: str = character, is_first: bool = at == 0) -> bool:
                is_alike = category[0].isalpha() == own.isalpha()
                return is_alike or is_code or not is_first or category[0] in tail

            members = self._members(before, character, after, is_likely) if varies[at] else ""
            if is_code and left.endswith(tuple(self._signs)) and at == 0:
                members += "".join(accepted(self._ask, before, self._signs, after))
            items.append(self._class(character, members) if len(members) > 1 else character)
        if tail:
            items.append(self._run(self._class(tail[0], tail)).items[-1])
        if all(isinstance(each, str) for each in items):
            return None
        firsts = items[0].fillers if isinstance(items[0], Slot) else text[0]
        lasts = ([c for c in category if c in firsts][-1:] for category in self._categories)
        extremes = tuple(each + text[1:] + ending for own in lasts for each in own)
        is_name = len(items) == 2 and isinstance(items[0], Slot) and tail != ""
        reserved = set[str]() if is_name else None
        return Phrase(tuple(items), is_token=True, extremes=extremes, reserved=reserved)

    def spaces(self, left: str, blank: str, right: str) -> list[Phrase]:
        """Runs of white space for a context that takes more of it than this, the widest last.

        Line ends are apart from the rest, since they may be allowed only within brackets.
        """
        if not fits(self._ask, left, blank + blank[-1], right):
            return []
        blanks = self._repeatable(left + blank, BLANKS, blank + right) or blank[-1]
        kinds = dict.fromkeys(filter(None, (blanks.replace("\r", "").replace("\n", ""), blanks)))
        for each in (kind for kind in kinds if kind not in self._spaces):
            self._spaces[each] = self._run(self._class(each[0], each, Role.BLANK))
        return [self._spaces[each] for each in kinds]

    def _tail(self, left: str, right: str) -> str:
        """The letters and digits that may be added to a token again and again."""
        doubled = accepted(self._ask, left, [each[0] * 2 for each in self._categories], right)
        is_doubled = fits(self._ask, left, left[-1] * 2, right)
        likely = (
            each
            for each in self._categories
            if each[0] * 2 in doubled or (is_doubled and left[-1] in each)
        )
        return "".join(self._repeatable(left, each, right) for each in likely)

    def _varies(self, before: str, text: str, at: int, right: str) -> bool:
        other = self.successor(text[at])
        return len(text) == 1 or fits(self._ask, before, other, text[at + 1 :] + right)

    def _members(self, left: str, own: str, right: str, is_likely: Callable[[str], bool]) -> str:
        """Its own category is tried whole, and each other only if its first character fits."""
        likely = list(filter(is_likely, self._categories))
        firsts = accepted(self._ask, left, [each[0] for each in likely if own not in each], right)
        # A digit fits for the e of 4e3, but only since 413 is a number.
        firsts = [x for x in firsts if not Chart(self._sketch, left + x + right).is_derived]
        tried = "".join(each for each in likely if own in each or each[0] in firsts)
        if (other_case := own.swapcase()) not in tried and own.isascii():
            tried += other_case
        return "".join(accepted(self._ask, left, tried, right))

    def _repeatable(self, left: str, characters: str, right: str) -> str:
        """Those that fit the context twice in a row. One query settles it if they all do."""
        if fits(self._ask, left, "".join([each * 2 for each in characters]), right):
            return characters
        twice = accepted(self._ask, left, [each * 2 for each in characters], right)
        return "".join([each[0] for each in twice])

    def _class(self, default: str, members: str, role: Role = Role.CHARACTER) -> Slot:
        slot = Slot(default, role)
        for each in members:
            self._sketch.add(slot, each)
        return slot

    def _run(self, member: Slot) -> Phrase:
        """One or more members of the class."""
        more = Slot("", Role.FIXED)
        self._sketch.add(more, run := Phrase((member, more), is_token=True))
        return run
