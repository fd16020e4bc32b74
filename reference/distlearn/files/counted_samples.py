"""The formats of the Abbadingo and PAutomaC competitions.

The header gives the number of words and the size of the alphabet. A row gives a word's length and
its symbols, after its label in Abbadingo.
"""

import re
from functools import partial
from itertools import chain, islice

from distlearn.errors import InputError
from distlearn.files.sample_rows import Lines, Reader, Resemblance, Rows, filled

_HEADER = re.compile(r"([0-9]{1,18})\s+([0-9]{1,18})")
_WITHHELD = "-1"
_LABELS = ("1", "0", _WITHHELD)
_GLANCE = 100  # this many rows are read to recognise the format
_FEWEST = 3  # this many rows are unlikely to fit by chance
_MANY = 10


def _fits(fields: list[str], is_labelled: bool) -> bool:
    return (
        len(fields) > is_labelled
        and fields[is_labelled] == str(len(fields) - is_labelled - 1)
        and (not is_labelled or fields[0] in _LABELS)
    )


def _resemblance(is_labelled: bool, lines: Lines) -> Resemblance:
    first, *rows = islice(filter(None, lines), _GLANCE + 1)
    fitting = [fields for fields in map(str.split, rows) if _fits(fields, is_labelled)]
    if 2 * len(fitting) <= len(rows):
        return Resemblance.NONE
    # Rows of one length, such as pairs that open with 1, fit by chance unless they are many.
    lengths = len(set(map(len, fitting)))
    all_fit = len(fitting) == len(rows)
    is_regular = lengths > 1 or (all_fit and len(rows) >= _MANY)
    if header := _HEADER.fullmatch(first):
        count, letters = map(int, header.groups())
        is_counted = count == sum(map(bool, lines)) - 1
        if is_counted and all_fit:
            entries = islice(filter(None, lines), 1, None)
            symbols = set(chain.from_iterable(line.split()[is_labelled + 1 :] for line in entries))
            if len(symbols) <= letters:
                return (
                    Resemblance.CLEAR if is_regular and count >= _FEWEST else Resemblance.DOUBTFUL
                )
        # Two numbers may also be a plain word, such as 1 0. A header must count several rows.
        is_damaged = is_counted or lengths >= _FEWEST or len(fitting) >= _MANY
        if count > 1 and is_regular and is_damaged:
            return Resemblance.DOUBTFUL
    # The header may be lost, or stand under a title.
    is_striking = len(fitting) >= len(rows) - 2 and lengths >= _FEWEST
    return Resemblance.DOUBTFUL if is_striking else Resemblance.NONE


def _rows(is_labelled: bool, lines: Lines) -> Rows:
    (opening, *numbers), (first, *entries) = filled(lines)
    if not (header := _HEADER.fullmatch(first)):
        mend = "write the number of words and the size of the alphabet, as in 100 2"
        raise InputError(f"{first[:40]!r} is no header; {mend}", opening)
    words = []
    for number, line in zip(numbers, entries, strict=True):
        if not _fits(fields := line.split(), is_labelled):
            shape = "a label (1 or 0), " * is_labelled + "a length, and that many symbols"
            raise InputError(f"{line[:40]!r} is not {shape}", number)
        words.append(tuple(fields[is_labelled + 1 :]))
    if int(header[1]) != len(words):
        cause = f"the header counts {int(header[1]):,} words, and the file has {len(words):,}"
        raise InputError(cause, opening)
    if not is_labelled:
        return Rows(numbers=numbers, words=words)
    withheld = [line.startswith(_WITHHELD) for line in entries]
    if not any(withheld):
        return Rows(numbers=numbers, words=words, labels=[line[0] == "1" for line in entries])
    if not all(withheld):
        cause = "-1 withholds a label, though other rows have one; a negative word has the label 0"
        raise InputError(cause, numbers[withheld.index(True)])
    return Rows(numbers=numbers, words=words, are_questions=True)


ABBADINGO = Reader(partial(_resemblance, True), partial(_rows, True))
PAUTOMAC = Reader(partial(_resemblance, False), partial(_rows, False))
