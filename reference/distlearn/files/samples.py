"""Files of words, with labels or without."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import compress

from distlearn.errors import InputError
from distlearn.files.sample_formats import READERS, Format, decide, resembled, validated
from distlearn.files.sample_rows import Lines, Rows
from distlearn.text.decoding import naming, read_text
from distlearn.text.json_data import has_key, opens_as_json
from distlearn.text.lines import lines_of
from distlearn.words.labelled import Labelled, contradiction
from distlearn.words.tokens import Tokens, choose_tokens, split_all, splitter
from distlearn.words.word import Token, Word, show


@dataclass(frozen=True)
class SampleFile:
    """The positive words in the file's order, duplicates included, and how it was read."""

    words: tuple[Word, ...]
    tokens: Tokens
    format: Format = field(default=Format.LINES, repr=False)
    labelled: tuple[Labelled, ...] = field(default=(), repr=False)
    """Every entry, if the file has labels."""

    @property
    def negatives(self) -> tuple[Word, ...]:
        """The words that the file puts outside the language."""
        return tuple(word for word, is_positive in self.labelled if not is_positive)


def parse_sample(
    text: str, tokens: Tokens | None = None, format: Format | str | None = None
) -> SampleFile:
    r"""Split at spaces if any word has one inside it, and otherwise into characters.

    >>> parse_sample("ab\n\nε\n")
    SampleFile(words=(('a', 'b'), ()), tokens=<Tokens.CHARS: 'chars'>)
    >>> parse_sample("+ ab\n- ba\n").negatives
    (('b', 'a'),)
    """
    lines = _lines(text, format)
    format = decide(resembled(lines, tokens)) if format is None else validated(format)
    return _sample(_rows(text, lines, format), tokens, format)


def parse_labelled(
    text: str, tokens: Tokens | None = None, format: Format | str | None = None
) -> SampleFile:
    """Like `parse_sample`, for a file that must have labels. A leading + or - is always one."""
    lines = _lines(text, format)
    format = next(iter(resembled(lines)), Format.SIGNED) if format is None else validated(format)
    sample = _sample(_rows(text, lines, format), tokens, format)
    if sample.words and not sample.labelled:
        mend = "open each line with + or -, or use the Abbadingo format"
        raise InputError(f"labels are needed, and the {sample.format} format has none; {mend}")
    return sample


def parse_words(
    text: str,
    alphabet: Collection[Token],
    tokens: Tokens | None = None,
    format: Format | str | None = None,
    *,
    negatives: bool = True,
    detected: Callable[[Format], None] = lambda format: None,
) -> list[Word]:
    """Words split to suit a language's alphabet, with or without those labelled as `negatives`."""
    lines = _lines(text, format)
    if format is None:
        candidates = resembled(lines, tokens, alphabet)
        if "+" in alphabet or "-" in alphabet:  # a leading sign is then a token
            candidates.pop(Format.SIGNED, None)
        detected(format := decide(candidates))
    rows = _rows(text, lines, validated(format))
    if rows.texts is None:
        words = _as_listed(rows, tokens)
    else:
        words = list(map(splitter(alphabet, tokens), rows.texts))
    return words if negatives or rows.labels is None else list(compress(words, rows.labels))


def read_sample(
    path: str | os.PathLike[str],
    tokens: Tokens | None = None,
    encoding: str = "utf-8",
    format: Format | str | None = None,
) -> SampleFile:
    """The sample in a file."""
    with naming(path):
        return parse_sample(read_text(path, encoding), tokens, format)


def refuse_plane_graphs(text: str) -> None:
    """Raise `InputError` for a file of plane graphs, which is JSON but holds no words."""
    if not (opens_as_json(text) and has_key(text, "outer")):
        return
    if not re.match(r'[^}]*?"faces"\s*:\s*\[\s*\[', text):
        from distlearn.plane.graph_files import parse_plane_graphs  # few runs need it

        try:
            parse_plane_graphs(text)
        except InputError:
            return
    raise InputError(
        "this file holds plane graphs, not words; learn from it with --learner "
        "plane-substitutable, or pass --format lines if each line is a word as it stands"
    )


def _rows(text: str, lines: Lines, format: Format) -> Rows:
    reader = READERS[format]
    if reader.is_exact:
        lines = [line.strip(" \t\ufeff") for line in re.split(r"\r\n?|\n", text)]
    return reader.rows(lines)


def _sample(rows: Rows, tokens: Tokens | None, format: Format) -> SampleFile:
    if rows.are_questions:
        raise InputError("the labels are withheld, so these words can be parsed but not learned")
    if rows.texts is None:
        words, tokens = _as_listed(rows, tokens), tokens or rows.tokens
    else:
        tokens = _chosen(rows.texts, rows.numbers, tokens)
        words = split_all(rows.texts, tokens)
    if rows.labels is None:
        return SampleFile(tuple(words), tokens, format)
    labelled = tuple(map(Labelled, words, rows.labels))
    if places := contradiction(labelled):
        earlier, later = (rows.numbers[place] for place in places)
        cause = f"the word {show(words[places[0]]):.60} has the opposite label on line {earlier}"
        mend = "; if the signs are part of the words, pass --format lines"
        raise InputError(cause + mend * (format is Format.SIGNED), later)
    return SampleFile(tuple(compress(words, rows.labels)), tokens, format, labelled)


def _as_listed(rows: Rows, tokens: Tokens | None) -> list[Word]:
    if tokens not in (None, Tokens.WORDS):
        raise InputError(f"this format lists its tokens, so --tokens {tokens} cannot split them")
    return list(rows.words)


def _chosen(texts: Sequence[str], numbers: Sequence[int], tokens: Tokens | None) -> Tokens:
    try:
        return choose_tokens(texts, tokens)
    except InputError as error:
        raise InputError(error.cause, error.line and numbers[error.line - 1]) from None


def _lines(text: str, format: Format | str | None) -> Lines:
    if format is None:
        refuse_plane_graphs(text)
    lines = list(map(str.strip, lines_of(text)))
    if not any(lines):
        raise InputError("the file is empty; write one word on each line, and ε for the empty word")
    return lines
