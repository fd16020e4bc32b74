"""A Lark grammar as the language of the texts that it matches, less ignored white space."""

from collections.abc import Iterable, Sequence

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import InputError
from distlearn.files.exchange.lark_loader import Definitions, load
from distlearn.files.exchange.lark_rules import Translation
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.characters import characters

_START = Nonterminal("start")
_GAP, _TEXT = Nonterminal("ignored-text"), Nonterminal("whole-text")  # Lark has no - in names


def read(text: str) -> Grammar:
    r"""Strings are whole tokens where spaces may part them, and characters otherwise.

    >>> print(read('start: "to" ("be" | "do")\n%ignore " "'))
    start -> 'to' start-1
    start-1 -> 'be' | 'do'
    >>> print(read('start: "to" "!"?'))
    start -> 't' 'o' start-1
    start-1 -> '!' |
    """
    try:
        return _grammar(load(text))
    except InputError as error:
        raise InputError(f"read as Lark: {error.cause}", error.line) from None
    except RecursionError:
        raise InputError("read as Lark: an expression is nested too deeply") from None


def _grammar(definitions: Definitions) -> Grammar:
    if _START.name not in definitions.trees:
        raise InputError("there is no rule named start; add the line start: NAME")
    whole = Translation(definitions, [_START.name])
    grammar = Grammar([_START], whole.rules)
    ignored = {
        name: _letters(Translation(definitions, [name]).rules) for name in definitions.ignored
    }
    skipped = set[str]().union(*ignored.values())
    are_words = " " in skipped and all(map(str.isspace, skipped)) and not whole.joins_pieces
    if are_words and skipped.isdisjoint(grammar.alphabet):
        return grammar
    if whole.has_token_ends:
        raise InputError("a lookahead or lookbehind is not supported")
    # Words are split at white space, so ignored white space needs rules only if it is a token.
    visible = [letters for letters in ignored.values() if not all(map(str.isspace, letters))]
    tokens = _letters(whole.rules).union(*visible)
    if kept := [name for name, letters in ignored.items() if letters & tokens]:
        grammar = _with_gaps(definitions, kept)
    return Grammar(grammar.starts, (Rule(head, _spelt(body)) for head, body in grammar.rules))


def _with_gaps(definitions: Definitions, ignored: Sequence[str]) -> Grammar:
    """The ignored terminals may stand at the start, and after any other."""
    rules = Translation(definitions, [_START.name, *ignored], (_GAP,)).rules
    gaps = [Rule(_GAP, ()), *(Rule(_GAP, (Nonterminal(name), _GAP)) for name in ignored)]
    return Grammar([_TEXT], [Rule(_TEXT, (_GAP, _START)), *rules, *gaps])


def _letters(rules: Iterable[Rule]) -> set[str]:
    return {each for _, body in rules for each in _spelt(body) if isinstance(each, str)}


def _spelt(body: Iterable[Symbol]) -> tuple[Symbol, ...]:
    parts: Iterable[Sequence[Symbol]] = (characters(s) if isinstance(s, str) else [s] for s in body)
    return tuple(symbol for part in parts for symbol in part)
