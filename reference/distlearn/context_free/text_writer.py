"""Any grammar in NLTK's syntax, with notes from which our reader restores it exactly."""

import re
from collections.abc import Iterable
from itertools import chain

from distlearn.context_free.rules import Rules, Symbol
from distlearn.context_free.text_lines import NLTK_NAME
from distlearn.context_free.text_notes import Notes
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.decoding import CONTROLS
from distlearn.words.characters import normalise

_UNWRITABLE = f"[{CONTROLS}\ud800-\udfff]"


def write(starts: Starts, rules: Rules, marks: Iterable[tuple[Symbol, str]] = ()) -> str:
    """One line for each head, the start symbol's first.

    Formats that extend this one put placeholders in bodies, and give their text in `marks`.

    >>> from distlearn import Rule
    >>> start = Nonterminal("S")
    >>> print(write((start,), (Rule(start, ("a", start)), Rule(start, ()))), end="")
    S -> 'a' S |
    """
    bodies_of: dict[Nonterminal, list[tuple[Symbol, ...]]] = {start: [] for start in starts}
    for head, body in rules:
        bodies_of.setdefault(head, []).append(body)
    marked = dict(marks)
    used = dict.fromkeys(chain(bodies_of, chain.from_iterable(body for _, body in rules)))
    symbols = [symbol for symbol in used if symbol not in marked]

    notes = Notes()
    spelling_of = {symbol: _own_spelling(symbol) for symbol in symbols} | marked
    taken = dict.fromkeys(spelling_of.values(), 1)
    for symbol in symbols:
        if not spelling_of[symbol]:
            spelling_of[symbol] = _stand_in(symbol, taken)
            notes.stand_ins[spelling_of[symbol]] = str(symbol)
        if isinstance(symbol, Nonterminal) and not bodies_of.get(symbol):
            notes.ruleless.append(spelling_of[symbol])

    spell = spelling_of.__getitem__
    lines = [
        _line(spell(head), [" ".join(map(spell, body)) for body in bodies])
        for head, bodies in bodies_of.items()
        if bodies
    ]
    if len(starts) != 1 or not bodies_of[starts[0]]:
        # NLTK wants one start symbol and at least one rule; START -> START derives nothing.
        added = notes.added_start = _fresh("START", "", taken)
        lines.insert(0, _line(added, list(map(spell, starts)) or [added]))
    return "\n".join((*notes.lines(), *lines, ""))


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
