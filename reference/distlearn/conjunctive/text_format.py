"""Conjunctive grammars as text: a context-free grammar's syntax, with & binding tighter than |."""

import re
from itertools import chain

from distlearn.conjunctive.rules import Conjunct, ConjunctiveRule, ConjunctiveRules
from distlearn.context_free import text_reader as grammar_reader, text_writer as grammar_writer
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.text_lines import Line, piece_pattern, read_layout
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.lines import lines_of
from distlearn.words.word import EPSILON

DIRECTIVE = "%conjunctive"
HEADER = re.compile(rf"\ufeff?\s*+{DIRECTIVE}\s*+(?:#.*)?")

# No grammar has a symbol with an empty spelling.
_AND, _EMPTY = Nonterminal(""), ""


def write(starts: Starts, rules: ConjunctiveRules) -> str:
    """Without the first line, & could be a bare terminal of a context-free grammar."""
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
    lines = ("" if HEADER.fullmatch(line) else line for line in lines_of(text))
    layout = read_layout("\n".join(lines))
    pattern = piece_pattern({line.head for line in layout.lines}, bars="|&")
    bars = [(line.head, _bars(line, pattern)) for line in layout.lines]
    added = layout.notes.added_start
    if any(head == added and "&" in own for head, own in bars):
        layout.notes.added_start = None
    layout.lines = [
        line._replace(body=pattern.sub(lambda m: "|" if m[0] == "&" else m[0], line.body))
        for line in layout.lines
    ]
    starts, alternatives = grammar_reader.from_layout(layout)
    if len(alternatives) < sum(len(own) for _, own in bars):
        bars = [(head, own) for head, own in bars if head != added]
    rules: list[tuple[Nonterminal, list[Conjunct]]] = []
    for (head, body), bar in zip(alternatives, chain(*(own for _, own in bars)), strict=True):
        if bar == "|":
            rules.append((head, []))
        rules[-1][1].append(body)
    return starts, tuple(ConjunctiveRule(head, tuple(bodies)) for head, bodies in rules)


def _bars(line: Line, pattern: re.Pattern[str]) -> str:
    """For each conjunct, & if it continues a rule, and | if it opens one."""
    pieces = [each for each in pattern.findall(line.body) if each == "#" or each[0] != "#"]
    shape = "|" + "".join(each if each in ("|", "&") else "x" for each in pieces)
    if re.search("[|&]&|&(?!x)", shape):
        mend = "write ε for an empty conjunct, or '&' for a terminal"
        raise InputError(f"& has nothing on one side; {mend}", line.number)
    return shape.replace("x", "")
