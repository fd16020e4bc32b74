"""Grammars as LaTeX, for a document that loads amsmath and amssymb."""

from collections.abc import Iterator

from distlearn.analysis.pictures.notation import Form, Line, Mark, Typeset, lines_of
from distlearn.analysis.pictures.text import visible
from distlearn.context_free.rules import Symbol
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal

_WIDTH = 56  # characters of alternatives on one row
_OPENING = "\\begingroup\\allowdisplaybreaks\n\\begin{align*}\n"
_CLOSING = "\n\\end{align*}\n\\endgroup\n"
_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "#$%&_{}"},
        **{character: f"{character}{{}}" for character in "-,"},  # no ligatures
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\texttt{\upshape\symbol{124}}",  # unlike the bar between alternatives
        "'": r"\textquotesingle{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\upshape\symbol{34}}",
        "ε": r"\ensuremath{\varepsilon}",  # a leaf of a tree grammar
        " ": r"\textvisiblespace{}",
    }
)


def to_latex(grammar: Typeset) -> str:
    r"""An `align*` environment, with terminals in typewriter type and nonterminals in italics.

    >>> from distlearn import Grammar
    >>> print(to_latex(Grammar.from_text("S -> '%' S | ε")), end="")
    \begingroup\allowdisplaybreaks
    \begin{align*}
      \textit{S} &\to \texttt{\%}\;\textit{S} \mid \varepsilon
    \end{align*}
    \endgroup
    """
    if not isinstance(grammar, Typeset):
        raise InputError(f"LaTeX is for grammars of words or trees, not a {type(grammar).__name__}")
    rows = [f"  {row.rstrip()}" for line in lines_of(grammar) for row in _rows(line)]
    return _OPENING + " \\\\\n".join(rows or [r"  \emptyset"]) + _CLOSING


def _rows(line: Line) -> Iterator[str]:
    row, used = f"{_form(line.left)} &", 0
    for place, alternative in enumerate(line.alternatives):
        width = 3 + sum(len(each if isinstance(each, str) else each[0]) for each in alternative)
        if used and used + width > _WIDTH:
            yield row
            row, used = r"&\;", 0
        row += (
            rf" \mid {_form(alternative)}" if place else f"{line.sign.latex} {_form(alternative)}"
        )
        used += width
    yield row


def _form(form: Form) -> str:
    return "".join(map(_piece, form))


def _piece(piece: Symbol | Mark) -> str:
    if isinstance(piece, Mark):
        return piece.latex
    font = "textit" if isinstance(piece, Nonterminal) else "texttt"
    return f"\\{font}{{{visible(str(piece)).translate(_ESCAPES)}}}"
