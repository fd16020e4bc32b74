"""Conjunctive grammars as text: a context-free grammar's syntax, with & binding tighter than |."""

import re
from itertools import chain

from distlearn.conjunctive.rules import Conjunct, ConjunctiveRule, ConjunctiveRules
from distlearn.context_free import text_reader as grammar_reader
from distlearn.context_free.text_lines import Line, is_comment, read_layout
from distlearn.context_free.text_writer import Writer
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.lines import blanked
from distlearn.text.notation import header
from distlearn.words.word import EPSILON

DIRECTIVE = "%conjunctive"


def write(starts: Starts, rules: ConjunctiveRules) -> str:
    """The first line is the directive. Without it, & could be a bare terminal."""
    writer = Writer(starts, [(head, chain(*conjuncts)) for head, conjuncts in rules])
    empty = "''" if EPSILON in writer.taken else EPSILON  # a nonterminal may be named ε
    spelt = [(head, " & ".join([writer.spell(x) or empty for x in own])) for head, own in rules]
    return f"{DIRECTIVE}\n{writer.text(spelt)}"


def read(text: str) -> tuple[Starts, ConjunctiveRules]:
    """Read each conjunct as a context-free alternative, and then put them together again."""
    layout = read_layout(blanked(text, header(DIRECTIVE)), bars="|&")
    bars = "".join(map(_bars, layout.lines, layout.bodies))
    start, conjuncts = grammar_reader.from_layout(layout)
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


def _bars(line: Line, body: list[str]) -> str:
    """For each conjunct, & if it continues a rule, and | if it opens one."""
    shape = "|" + "".join([x if x in ("|", "&") else "x" for x in body if not is_comment(x)])
    if re.search("[|&]&|&(?!x)", shape):
        mend = "write ε for an empty conjunct, or '&' for a terminal"
        raise InputError(f"& has nothing on one side; {mend}", line.number)
    return shape.replace("x", "")
