"""Which other tool a grammar file is from. Its reader is loaded only then."""

import re
from pkgutil import resolve_name

from distlearn.context_free.grammar import Grammar
from distlearn.text.notation import ARROW

_COMMENTS = r"(?:[\s\ufeff]++|(?:#|//)[^\r\n]*+)*+"
_COLON = r":(?![-:=])"
_OPENINGS = {
    "jflap": r"<\?xml|<!--|<!DOCTYPE|<structure>\s*<",
    "cfg_analyzer": (
        r'/\*(?s:.*?)\*/|(?![\x27{]|<[^>\n]*:)[^\s;:"\[\](]++\s*+(?:\[[^]]*+\]\s*+)?'
        rf'{_COLON}(?:"[^"\\]*+"|"\\"(?=\s)|/\*(?s:.*?)\*/|[^;:"/#])*+;'
    ),
    "lark_reader": (
        r"%(?:import|ignore|declare|override|extend)\b"
        rf"|[?!]*+\w++\s*+(?:\{{[\w\s,]*+\}}\s*+)?(?:\.\s*+[-+]?\d++\s*+)?{_COLON}"
    ),
}


def parse_foreign(text: str) -> Grammar | None:
    r"""The grammar in a file of JFLAP, CFGAnalyzer or Lark, or None if it is none of theirs.

    >>> print(parse_foreign('S : "a" S ;\n  : ;'))
    S -> 'a' S |
    """
    text = text.removeprefix("\ufeff")
    start = comments.end() if (comments := re.match(_COMMENTS, text)) else 0
    if text[start : start + 1] != "<" and _opens_with_rule(text[start : start + 1000]):
        return None
    for module, opening in _OPENINGS.items():
        if re.compile(opening).match(text, start):
            grammar: Grammar = resolve_name(f"{__package__}.{module}:read")(text)
            return grammar
    return None


def _opens_with_rule(text: str) -> bool:
    """Whether it opens with a head and an arrow. It is then ours, even if the head has a colon."""
    arrow = ARROW.search(text)
    return bool(arrow and re.fullmatch(r"[^\s\"]++[^\S\r\n]*+", text[: arrow.start()]))
