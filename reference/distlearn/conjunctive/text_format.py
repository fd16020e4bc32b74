"""Conjunctive grammars as text: a context-free grammar's syntax, with & binding tighter than |."""

import re

from distlearn.conjunctive.rules import Conjunct, ConjunctiveRule, ConjunctiveRules
from distlearn.context_free import text_reader as grammar_reader, text_writer as grammar_writer
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.text_lines import Line, piece_pattern, read_layout
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.lines import blanked
from distlearn.text.notation import header
from distlearn.words.word import EPSILON

DIRECTIVE = "%conjunctive"

# Placeholders for & and ε. They clash with no real symbol, as none has an empty spelling.
_AND, _EMPTY = Nonterminal(""), ""


def write(starts: Starts, rules: ConjunctiveRules) -> str:
    """The first line is the directive. Without it, & could be a bare terminal."""
    flat = []
    for head, conjuncts in rules:
        body: list[Symbol] = []
        for conjunct in conjuncts:
            body += (_AND, *(conjunct or [_EMPTY]))
        flat.append(Rule(head, tuple(body[1:])))
    marks: list[tuple[Symbol, str]] = [(_AND, "&"), (_EMPTY, EPSILON)]
    return f"{DIRECTIVE}\n{grammar_writer.write(starts, tuple(flat), marks)}"


def read(text: str) -> tuple[Starts, ConjunctiveRules]:
    """Read each conjunct as a context-free alternative, and then put them together again."""
    layout = read_layout(blanked(text, header(DIRECTIVE)))
    pattern = piece_pattern([*(line.head for line in layout.lines), *layout.notes.ruleless], "|&")
    bars = "".join([_bars(line, pattern) for line in layout.lines])
    start, conjuncts = grammar_reader.from_layout(layout, "|&")
    grouped: list[tuple[Nonterminal, list[Conjunct]]] = []
    for (head, body), bar in zip(conjuncts, bars, strict=True):
        if bar == "|":
            grouped.append((head, []))
        grouped[-1][1].append(body)
    rules = [ConjunctiveRule(head, tuple(bodies)) for head, bodies in grouped]
    if (
        layout.has_added_start
        and all(len(rule.conjuncts) == 1 for rule in rules if rule.head == start)
        and (starts := grammar_reader.listed_starts(start, conjuncts)) is not None
    ):
        return starts, tuple(rule for rule in rules if rule.head != start)
    return (start,), tuple(rules)


def _bars(line: Line, pattern: re.Pattern[str]) -> str:
    """For each conjunct, & if it continues a rule, and | if it opens one."""
    pieces = [each for each in pattern.findall(line.body) if each == "#" or each[0] != "#"]
    shape = "|" + "".join(each if each in ("|", "&") else "x" for each in pieces)
    if re.search("[|&]&|&(?!x)", shape):
        mend = "write ε for an empty conjunct, or '&' for a terminal"
        raise InputError(f"& has nothing on one side; {mend}", line.number)
    return shape.replace("x", "")
