"""Any grammar in NLTK's syntax, with notes from which our reader restores it exactly."""

import re
from collections.abc import Collection, Iterable
from itertools import chain
from operator import itemgetter

from distlearn.context_free.rules import Rules, Symbol
from distlearn.context_free.text_lines import NLTK_NAME
from distlearn.context_free.text_notes import Notes
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.decoding import CONTROLS
from distlearn.words.characters import normalise

_UNWRITABLE = f"[{CONTROLS}\ud800-\udfff]"


def write(starts: Starts, rules: Rules) -> str:
    """One line for each head, the start symbol's first.

    >>> from distlearn import Rule
    >>> start = Nonterminal("S")
    >>> print(write((start,), (Rule(start, ("a", start)), Rule(start, ()))), end="")
    S -> 'a' S |
    """
    writer = Writer(starts, rules)
    return writer.text([(head, writer.spell(body)) for head, body in rules])


class Writer:
    """How one grammar spells its symbols. Formats that extend this one word their alternatives."""

    def __init__(
        self, starts: Starts, rules: Collection[tuple[Nonterminal, Iterable[Symbol]]]
    ) -> None:
        heads = dict.fromkeys(map(itemgetter(0), rules))
        symbols = dict.fromkeys(chain(starts, heads, *map(itemgetter(1), rules)))
        self.notes = Notes()
        self._starts = starts
        spellings = {symbol: _own_spelling(symbol) for symbol in symbols}
        self._spelling = spellings.__getitem__
        self.taken = dict.fromkeys(spellings.values(), 1)
        for symbol in symbols:
            if not spellings[symbol]:
                spellings[symbol] = _stand_in(symbol, self.taken)
                self.notes.stand_ins[spellings[symbol]] = str(symbol)
            if isinstance(symbol, Nonterminal) and symbol not in heads:
                self.notes.ruleless.append(spellings[symbol])

    def spell(self, body: Iterable[Symbol]) -> str:
        """The symbols, with spaces between."""
        return " ".join(map(self._spelling, body))

    def text(self, alternatives: Iterable[tuple[Nonterminal, str]]) -> str:
        """The notes, and each head with its alternatives."""
        starts, name = self._starts, self._spelling
        by_head: dict[Nonterminal, list[str]] = {start: [] for start in starts}
        for head, alternative in alternatives:
            by_head.setdefault(head, []).append(alternative)
        lines = [_line(name(head), own) for head, own in by_head.items() if own]
        if len(starts) != 1 or not by_head[starts[0]]:
            # NLTK wants one start symbol and at least one rule; START -> START derives nothing.
            added = self.notes.added_start = _fresh("START", "", self.taken)
            lines.insert(0, _line(added, list(map(name, starts)) or [added]))
        return "\n".join((*self.notes.lines(), *lines, ""))


def _line(head: str, alternatives: list[str]) -> str:
    return f"{head} ->" + " |".join([each and f" {each}" for each in alternatives])


def _own_spelling(symbol: Symbol) -> str:
    """The symbol as NLTK writes it, or nothing if that would not read back the same."""
    text = str(symbol)
    if normalise(text) != text:
        return ""
    if isinstance(symbol, Nonterminal):
        # Regular expression engines disagree on whether ² and the like are word characters.
        portable = text.isascii() or all(c.isascii() or c.isalpha() for c in text)
        return text if portable and NLTK_NAME.fullmatch(text) else ""
    if not text.isprintable() and (text.splitlines() != [text] or re.search(_UNWRITABLE, text)):
        return ""
    return next((quote + text + quote for quote in "'\"" if quote not in text), "")


def _stand_in(symbol: Symbol, taken: dict[str, int]) -> str:
    if isinstance(symbol, Nonterminal):
        return _fresh("_".join(re.findall("[A-Za-z0-9]+", symbol.name)) or "X", "", taken)
    return _fresh(symbol.encode("unicode_escape").decode().replace("'", r"\x27"), "'", taken)


def _fresh(stem: str, quote: str, taken: dict[str, int]) -> str:
    """An unused spelling. `taken` maps each used one to the last suffix that was tried on it."""
    first = spelling = f"{quote}{stem}{quote}"
    while spelling in taken:
        taken[first] += 1
        spelling = f"{quote}{stem}_{taken[first]}{quote}"
    taken[spelling] = 1
    return spelling
