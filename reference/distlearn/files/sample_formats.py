"""The formats of a sample, and which of them a file is in. A new one is one entry of `READERS`."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from distlearn.errors import InputError
from distlearn.files.corpora import conll, fasta, json_lines, penn, tagged
from distlearn.files.counted_samples import ABBADINGO, PAUTOMAC
from distlearn.files.sample_rows import Lines, Reader, Resemblance, Rows, filled, glance, undetected
from distlearn.files.signed_samples import SIGNED
from distlearn.words.tokens import Tokens
from distlearn.words.word import Token


class Format(StrEnum):
    """How a file lays out its words."""

    LINES = "lines"
    SIGNED = "signed"
    ABBADINGO = "abbadingo"
    PAUTOMAC = "pautomac"
    JSONL = "jsonl"
    JSONL_TEXT = "jsonl-text"
    CONLLU = "conllu"
    CONLLU_TAGS = "conllu-tags"
    CONLLU_XPOS = "conllu-xpos"
    TAGGED = "tagged"
    TAGGED_TAGS = "tagged-tags"
    PENN = "penn"
    PENN_TAGS = "penn-tags"
    FASTA = "fasta"


def _plain_rows(lines: Lines) -> Rows:
    numbers, texts = filled(lines)
    return Rows(numbers=numbers, texts=texts)


READERS: Mapping[Format, Reader] = {
    Format.LINES: Reader(undetected, _plain_rows),  # the default
    Format.SIGNED: SIGNED,
    Format.ABBADINGO: ABBADINGO,
    Format.PAUTOMAC: PAUTOMAC,
    Format.JSONL: json_lines.JSONL,
    Format.JSONL_TEXT: json_lines.JSONL_TEXT,
    Format.CONLLU: conll.CONLLU,
    Format.CONLLU_TAGS: conll.CONLLU_TAGS,
    Format.CONLLU_XPOS: conll.CONLLU_XPOS,
    Format.TAGGED: tagged.TAGGED,
    Format.TAGGED_TAGS: tagged.TAGGED_TAGS,
    Format.PENN: penn.PENN,
    Format.PENN_TAGS: penn.PENN_TAGS,
    Format.FASTA: fasta.FASTA,
}
"""Formats with labels come first, as `parse_labelled` takes the first that a file resembles."""


def resembled(
    lines: Lines, tokens: Tokens | None = None, alphabet: Collection[Token] = ()
) -> dict[Format, Resemblance]:
    """The formats, other than plain lines, that the file may be in, given how it is to be split."""
    found = {name: reader.resemblance(lines) for name, reader in READERS.items()}
    return {
        name: resemblance
        for name, resemblance in found.items()
        if resemblance is not Resemblance.NONE
        and not _is_plain_after_all(READERS[name], resemblance, lines, tokens, alphabet)
    }


def _is_plain_after_all(
    reader: Reader,
    resemblance: Resemblance,
    lines: Lines,
    tokens: Tokens | None,
    alphabet: Collection[Token],
) -> bool:
    marked = {token for token in alphabet if any(mark in token for mark in reader.marks)}
    if resemblance is Resemblance.DOUBTFUL:
        return bool(marked) or (reader.lists_tokens and tokens in (Tokens.CHARS, Tokens.TEXT))
    # A language that was learned from these very lines has tokens such as dog/NN.
    return any(len(piece) > 1 and piece in marked for piece in " ".join(glance(lines)).split())


def decide(candidates: Mapping[Format, Resemblance]) -> Format:
    """The one format that is clear, or plain lines if there is no candidate."""
    clear = [name for name, resemblance in candidates.items() if resemblance is Resemblance.CLEAR]
    if len(clear) == 1:
        return clear[0]
    if not candidates:
        return Format.LINES
    options = " or ".join(f"--format {name}" for name in candidates)
    raise InputError(
        f"the file's format is not certain; pass {options} to read it as such, "
        "or --format lines if each line is a word as it stands"
    )


def validated(name: Format | str) -> Format:
    """The format of that name."""
    try:
        return Format(name)
    except ValueError:
        raise InputError(f"a format is one of {', '.join(Format)}, not {name!r:.40}") from None
