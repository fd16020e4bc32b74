"""Files and folders of words, with labels or without."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress

from distlearn.errors import InputError
from distlearn.files.folders import read_folder
from distlearn.files.sample_formats import READERS, Format, decide, resembled, validated
from distlearn.files.sample_rows import Lines, Rows
from distlearn.text.decoding import naming, read_text
from distlearn.text.json_data import has_key, opens_as_json
from distlearn.text.lines import check_text, lines_of
from distlearn.words.labelled import Labelled, contradiction
from distlearn.words.tokens import Tokens, as_words, choose_tokens, is_exact, split_all, splitter
from distlearn.words.word import EPSILON, Token, Word, show

_LINE_END = re.compile(r"\r\n?|\n")
_EMPTY = "the file is empty; write one word on each line, and ε for the empty word"


@dataclass(frozen=True)
class SampleFile:
    """The positive words in the file's order, duplicates included, and how it was read."""

    words: tuple[Word, ...]
    tokens: Tokens
    format: Format = field(default=Format.LINES, repr=False)
    labelled: tuple[Labelled, ...] = field(default=(), repr=False)
    """Every entry, if the file has labels."""
    dropped: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)
    """How often each white-space character of plain lines or files is lacking from the words."""

    @property
    def is_spaced(self) -> bool:
        """Whether the text of a word has a space between its tokens."""
        return self.tokens not in (Tokens.CHARS, Tokens.EXACT)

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
    if tokens == Tokens.EXACT:
        return SampleFile(tuple(_exact_lines(text, format)), Tokens.EXACT)
    lines = _lines(text, format)
    format = decide(resembled(lines, tokens)) if format is None else validated(format)
    sample = _sample(_rows(text, lines, format), tokens, format)
    if format is not Format.LINES:
        return sample
    return _with_dropped(sample, "".join(filter(str.strip, text.splitlines())))


def parse_labelled(
    text: str, tokens: Tokens | None = None, format: Format | str | None = None
) -> SampleFile:
    """Like `parse_sample`, for a file that must have labels. A leading + or - is always one."""
    if tokens == Tokens.EXACT:
        raise InputError("labels are needed, and --tokens exact reads none")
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
    if tokens == Tokens.EXACT or (tokens is None and suits_exact_lines(text, alphabet, format)):
        return _exact_lines(text, format)
    lines = _lines(text, format)
    if format is None:
        detected(format := _suited_format(lines, alphabet, tokens))
    rows = _rows(text, lines, validated(format))
    if rows.texts is None:
        words = _as_listed(rows, tokens)
    else:
        words = list(map(splitter(alphabet, tokens), rows.texts))
    return words if negatives or rows.labels is None else list(compress(words, rows.labels))


def suits_exact_lines(text: str, alphabet: Collection[Token], format: Format | str | None) -> bool:
    """Whether the file is plain lines, and the language's tokens are as `Tokens.EXACT` gives."""
    if not is_exact(alphabet):
        return False
    if format is None and text.strip():
        format = _suited_format(_lines(text, format), alphabet, None)
    return format in (None, Format.LINES)


def folder_sample(
    texts: Collection[str], tokens: Tokens | None = None, format: Format | str | None = None
) -> SampleFile:
    """One word for the text of each file, which is exact unless `tokens` says otherwise."""
    if format is not None:
        raise InputError("--format lays out a file of words, and a folder has one in each file")
    tokens = choose_tokens((), tokens or Tokens.EXACT)
    sample = SampleFile(tuple(as_words(texts, tokens)), tokens)
    return sample if tokens is Tokens.EXACT else _with_dropped(sample, "".join(texts))


def read_sample(
    path: str | os.PathLike[str],
    tokens: Tokens | None = None,
    encoding: str = "utf-8",
    format: Format | str | None = None,
) -> SampleFile:
    """The sample in a file, or in a folder that has one example in each file."""
    with naming(path):
        if os.path.isdir(path):
            return folder_sample(read_folder(path, encoding).values(), tokens, format)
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


def _suited_format(lines: Lines, alphabet: Collection[Token], tokens: Tokens | None) -> Format:
    candidates = resembled(lines, tokens, alphabet)
    if "+" in alphabet or "-" in alphabet:  # a leading sign is then a token
        candidates.pop(Format.SIGNED, None)
    return decide(candidates)


def _exact_lines(text: str, format: Format | str | None) -> list[Word]:
    check_text(text)
    if format is not None and validated(format) is not Format.LINES:
        raise InputError(f"--tokens exact reads plain lines or a folder, not --format {format}")
    if not (lines := list(filter(None, _LINE_END.split(text)))):
        raise InputError(_EMPTY)
    return [() if line == EPSILON else tuple(line) for line in lines]


def _with_dropped(sample: SampleFile, text: str) -> SampleFile:
    """A space between two tokens is not dropped if the text of the word has it again."""
    dropped = Counter({" ": text.count(" ")})
    if sample.is_spaced:
        dropped[" "] -= sum(map(len, sample.words)) - sum(map(bool, sample.words))
    dropped.update(re.findall(r"[^\S ]", text))
    return replace(sample, dropped=+dropped)


def _rows(text: str, lines: Lines, format: Format) -> Rows:
    reader = READERS[format]
    if reader.is_exact:
        lines = [line.strip(" \t\ufeff") for line in _LINE_END.split(text)]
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
        raise InputError(_EMPTY)
    return lines
