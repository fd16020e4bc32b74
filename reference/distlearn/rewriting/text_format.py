"""Rewriting systems as text: an `%axiom` line, and a rule on each other line."""

from distlearn.errors import InputError
from distlearn.rewriting.rules import Description, RewritingRule, reducing_rule
from distlearn.text.lines import Numbered, statements_of
from distlearn.text.notation import LINE_END
from distlearn.text.quoted_tokens import QUOTED, QUOTED_WORD, quote, unquote_word
from distlearn.text.scanner import Scanner, lexeme
from distlearn.words.word import EPSILON, Word

DIRECTIVE = "%axiom"

_DIRECTIVE, _ARROW = lexeme(DIRECTIVE), lexeme(r"⊢|\|-")
_WORD = lexeme(rf"(?={QUOTED}){QUOTED_WORD}")
_EMPTY, _OR_EMPTY = lexeme(EPSILON), lexeme(rf"\|\s*+{EPSILON}")
_TOKEN = "a token in straight quotes, as in 'a' 'c' 'b' |- 'c'"


def has_axiom(text: str) -> bool:
    """Whether some line opens with the directive."""
    return DIRECTIVE in text and any(
        line.lstrip("\ufeff").lstrip().startswith(DIRECTIVE) for line in text.splitlines()
    )


def write(system: Description) -> str:
    """No rule can rewrite ε, so if ε is in the language it is listed beside the axiom.

    >>> print(write(Description(("c",), (reducing_rule(tuple("acb"), ("c",)),), True)), end="")
    %axiom 'c' | ε
    'a' 'c' 'b' |- 'c'
    """
    axioms = ([_spell(system.axiom)] if system.axiom else []) + [EPSILON] * system.has_empty_word
    rules = (f"{_spell(left)} |- {_spell(right)}" for left, right in system.rules)
    return "\n".join((f"{DIRECTIVE} {' | '.join(axioms)}".rstrip(), *rules, ""))


def read(text: str) -> Description:
    """Blank lines and comments are skipped, and ⊢ may stand for |-."""
    axioms: list[tuple[Word | None, bool]] = []
    rules = []
    with Numbered(statements_of(text)) as lines:
        for line in map(Scanner, lines):
            if not line.take(_DIRECTIVE):
                rules.append(_rule(line))
            elif axioms:
                raise InputError(f"a second {DIRECTIVE} line; a system has one axiom")
            else:
                axioms.append(_axiom(line))
    if not axioms:
        raise InputError(f"a rewriting system needs a line such as {DIRECTIVE} 'c'")
    [(word, has_empty_word)] = axioms
    return Description(word, tuple(rules), has_empty_word)


def _spell(word: Word) -> str:
    return " ".join(map(quote, word))


def _axiom(line: Scanner) -> tuple[Word | None, bool]:
    """The axiom, if there is one, and whether ε is listed."""
    word = line.take(_WORD)
    has_empty_word = bool(line.take(_OR_EMPTY if word else _EMPTY))
    line.expect(LINE_END, f"a token in straight quotes, as in {DIRECTIVE} 'c' | ε")
    return unquote_word(word[0]) if word else None, has_empty_word


def _rule(line: Scanner) -> RewritingRule:
    left = line.expect(_WORD, _TOKEN)
    line.expect(_ARROW, "|- or " + _TOKEN)
    right = line.expect(_WORD, _TOKEN)
    line.expect(LINE_END, _TOKEN)
    return reducing_rule(unquote_word(left[0]), unquote_word(right[0]))
