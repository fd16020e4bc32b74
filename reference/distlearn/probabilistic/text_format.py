"""Probabilistic grammars and automata as text: the plain formats, with `[p]` after each choice."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from distlearn.automata import text_format as automaton_text
from distlearn.automata.table import NamedArc
from distlearn.context_free import text_reader as grammar_reader
from distlearn.context_free.rules import Rule
from distlearn.context_free.text_lines import Layout, Line, is_comment, read_layout
from distlearn.context_free.text_writer import Writer
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.probabilistic.weights import NUMBER, Choice, as_probability, spell
from distlearn.text.lines import Numbered, blanked, statements_of
from distlearn.text.notation import quote
from distlearn.words.word import Token

_DIRECTIVE = re.compile(r"\s*+%(?:pcfg|pdfa)\s*+")
_LAST_BRACKET = re.compile(r"\[([^][]*+)\]\s*+\Z")


def has_probabilities(text: str) -> bool:
    """Whether some choice ends in a probability, or all end in a near miss such as [0,5]."""
    if automaton_text.has_header(text):
        return any(_LAST_BRACKET.search(line) for _, line in statements_of(text))
    pieces = chain.from_iterable(own for _, (_, own, _) in _alternatives(read_layout(text)))
    ends = [match[1].strip() if (match := _LAST_BRACKET.search(each)) else "" for each in pieces]
    return any(re.fullmatch(NUMBER, end) for end in ends) or all(
        re.fullmatch(r"-?\d[\d,.\s]*+%?", end) for end in ends
    )


def read_grammar(text: str) -> tuple[dict[Nonterminal, str], dict[Rule, str]]:
    """The start symbols and the rules, each with its probability as it is written."""
    layout = read_layout(blanked(text, _DIRECTIVE))
    values: list[tuple[int, str]] = []
    plain = []
    with Numbered(_alternatives(layout)) as lines:
        for head, alternatives, comment in lines:
            parted = [_part(each, "S -> 'a' S [0.4]") for each in alternatives]
            values += [(lines.line, value) for _, value in parted]
            plain.append(Line(lines.line, head, " | ".join(body for body, _ in parted) + comment))
    start, listed = grammar_reader.from_layout(replace(layout, lines=plain))
    rules = _once_each(listed, values, "a rule")
    if (
        start.name == layout.notes.added_start
        and Rule(start, (start,)) not in rules
        and (starts := grammar_reader.listed_starts(start, listed)) is not None
    ):
        return {each: rules.pop(Rule(start, (each,))) for each in starts}, rules
    return {start: "1"}, rules


def write_grammar(starts: Mapping[Nonterminal, Fraction], rules: Mapping[Rule, Fraction]) -> str:
    """Several start symbols are listed by an added one, which a comment marks."""
    start, added = next(iter(starts)), None
    if len(starts) > 1 or all(head != start for head, _ in rules):
        used, added = set(chain(starts, *((head, *body) for head, body in rules))), "START"
        while (start := Nonterminal(added)) in used:
            added += "_"
        rules = {Rule(start, (each,)): value for each, value in starts.items()} | dict(rules)
    writer = Writer((start,), rules)
    writer.notes.added_start = added
    spelt = ((head, f"{writer.spell(body)} [{spell(p)}]") for (head, body), p in rules.items())
    return writer.text((head, alternative.lstrip()) for head, alternative in spelt)


def read_automaton(text: str) -> tuple[Hashable, dict[NamedArc, str], dict[Hashable, str]]:
    """The start, the arcs and the accepting states, the last two with their probabilities."""
    statements = list(statements_of(blanked(text, _DIRECTIVE)))
    plain = statements[:1]
    arc_values: list[tuple[int, str]] = []
    stop_values: list[tuple[int, str]] = []
    with Numbered(statements[1:]) as lines:
        for line in lines:
            keyword = line.split()[0]
            if keyword != "start" and line != "accept":
                is_stop = keyword == "accept"
                example = "accept 0 [0.5]" if is_stop else "0 'a' 1 [0.5]"
                line, value = _part(line, example)
                if len(fields := line.split()) < 2 or (is_stop and len(fields) > 2):
                    raise InputError(f"give each choice a line of its own, as in {example}")
                (stop_values if is_stop else arc_values).append((lines.line, value))
            plain.append((lines.line, line.rstrip()))
    start, arcs, accepting = automaton_text.from_statements(plain)
    stops = _once_each(accepting, stop_values, "an accepting state")
    return start, _once_each(arcs, arc_values, "an arc"), stops


def write_automaton(
    start: int, arcs: Mapping[tuple[int, Token, int], Fraction], stops: Mapping[int, Fraction]
) -> str:
    """Each accepting state has a line of its own."""
    lines = [automaton_text.HEADER, f"start {start}"]
    lines += [f"accept {state} [{spell(p)}]" for state, p in stops.items()] or ["accept"]
    lines += [f"{q} {quote(token)} {r} [{spell(p)}]" for (q, token, r), p in arcs.items()]
    return "\n".join((*lines, ""))


def _alternatives(layout: Layout) -> Iterator[tuple[int, tuple[str, list[str], str]]]:
    """Each line's number, with its head, the text of each alternative, and its comment."""
    for number, head, body in layout.lines:
        found, start, end = [], 0, len(body)
        for piece in layout.piece.finditer(body):
            if piece[0] == "|":
                found.append(body[start : piece.start()])
                start = piece.end()
            elif is_comment(piece[0]) and piece.end() == len(body):
                end = piece.start()
        yield number, (head, [*found, body[start:end]], f" {body[end:]}")


def _part(choice: str, example: str) -> tuple[str, str]:
    """What stands before the probability, and the probability."""
    if not (match := _LAST_BRACKET.search(choice)):
        cause = f"{choice.strip()[:40]!r} does not end in a probability"
        raise InputError(f"{cause}; give each choice one, as in {example}")
    as_probability(match[1])  # a bad one is refused here, while its line is known
    return choice[: match.start()], match[1]


def _once_each(
    choices: Iterable[Choice], values: Iterable[tuple[int, str]], noun: str
) -> dict[Choice, str]:
    found: dict[Choice, str] = {}
    for choice, (line, value) in zip(choices, values, strict=True):
        if choice in found:
            raise InputError(f"{noun} is given twice; keep one", line)
        found[choice] = value
    return found
