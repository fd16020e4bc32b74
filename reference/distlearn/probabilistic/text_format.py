"""Probabilistic grammars and automata as text: the plain formats, with `[p]` after each choice."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain

from distlearn.automata import text_format as automaton_text
from distlearn.automata.table import START, NamedArc
from distlearn.context_free import text_reader as grammar_reader, text_writer as grammar_writer
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.text_lines import Layout, piece_pattern, read_layout
from distlearn.context_free.text_notes import Notes
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.probabilistic.weights import NUMBER, Choice, as_probability, spell
from distlearn.text.lines import lines_of, statements_of
from distlearn.text.quoted_tokens import quote
from distlearn.words.word import Token

_DIRECTIVE = re.compile(r"\s*+%(?:pcfg|pdfa)\s*+")
_LAST_BRACKET = re.compile(r"\[([^][]*+)\]\s*+\Z")


def has_probabilities(text: str) -> bool:
    """Whether some choice ends in a probability, or all end in a near miss such as [0,5]."""
    if automaton_text.has_header(text):
        return any(_LAST_BRACKET.search(line) for _, line in _statements(_lines(text)))
    pieces = chain.from_iterable(own for own, _ in _alternatives(read_layout(text)))
    ends = [match[1].strip() if (match := _LAST_BRACKET.search(each)) else "" for each in pieces]
    return any(re.fullmatch(NUMBER, end) for end in ends) or all(
        re.fullmatch(r"-?\d[\d,.\s]*+%?", end) for end in ends
    )


def read_grammar(text: str) -> tuple[dict[Nonterminal, str], dict[Rule, str]]:
    """The start symbols and the rules, each with its probability as it is written."""
    layout = read_layout("\n".join(_lines(text)))
    places: list[tuple[int, str]] = []
    for at, (alternatives, comment) in enumerate(list(_alternatives(layout))):
        line = layout.lines[at]
        parted = [_part(each, line.number, "S -> 'a' S [0.4]") for each in alternatives]
        places += [(line.number, value) for _, value in parted]
        layout.lines[at] = line._replace(body=" | ".join(body for body, _ in parted) + comment)
    added, layout.notes.added_start = layout.notes.added_start, None
    (start,), listed = grammar_reader.from_layout(layout)
    rules = _once_each(listed, places)
    initial = {
        body[0]: value
        for (head, body), value in rules.items()
        if head == start and len(body) == 1 and isinstance(body[0], Nonterminal)
    }
    others = {rule: value for rule, value in rules.items() if rule.head != start}
    only_lists = len(initial) + len(others) == len(rules)
    if start.name == added and only_lists and not any(start in body for _, body in rules):
        return initial, others
    return {start: "1"}, rules


def write_grammar(starts: Mapping[Nonterminal, Fraction], rules: Mapping[Rule, Fraction]) -> str:
    """Several start symbols are listed by an added one, which a comment marks."""
    symbols = chain(starts, *((head, *body) for head, body in rules))
    names = {each.name for each in symbols if isinstance(each, Nonterminal)}
    start, notes = next(iter(starts)), Notes()
    if len(starts) > 1 or all(head != start for head, _ in rules):
        notes.added_start = next(n for i in range(len(names) + 1) if (n := _added(i)) not in names)
        start = Nonterminal(notes.added_start)
        rules = {Rule(start, (each,)): value for each, value in starts.items()} | dict(rules)
    unused = "[" * max(map(len, names))
    mark_of = {p: Nonterminal(f"{unused}{at}") for at, p in enumerate(rules.values())}
    marks: list[tuple[Symbol, str]] = [(mark, f"[{spell(p)}]") for p, mark in mark_of.items()]
    marked = tuple(Rule(head, (*body, mark_of[p])) for (head, body), p in rules.items())
    text = grammar_writer.write((start,), marked, marks)
    return "\n".join((*notes.lines(), text))


def read_automaton(text: str) -> tuple[Hashable, dict[NamedArc, str], dict[Hashable, str]]:
    """The start, the arcs and the accepting states, the last two with their probabilities."""
    lines = _lines(text)
    places: list[tuple[int, str]] = []
    stopping: list[str] = []
    stop_places: list[tuple[int, str]] = []
    first_line: dict[Hashable, int] = {}
    for number, line in list(_statements(lines))[1:]:
        keyword, *names = line.split()
        if keyword == "accept" and names:
            lines[number - 1], value = _part(line, number, "accept 0 [0.5]")
            if len(states := lines[number - 1].split()[1:]) != 1:
                raise InputError("give each accepting state a line, as in accept 0 [0.5]", number)
            stopping += states
            stop_places.append((number, value))
        elif keyword not in ("start", "accept"):
            lines[number - 1], value = _part(line, number, "0 'a' 1 [0.5]")
            places.append((number, value))
            key = tuple(each.strip("'\"") for each in lines[number - 1].split())
            first_line.setdefault(key, number)
    start, described, _ = automaton_text.read("\n".join(lines))
    if len(arcs := list(described)) < len(places):
        again = {number for number, _ in places} - set(first_line.values())
        raise InputError("an arc is given twice; keep one", min(again, default=None))
    stops: dict[Hashable, str] = _once_each(stopping, stop_places)
    return start, _once_each(arcs, places), stops


def write_automaton(
    arcs: Mapping[tuple[int, Token, int], Fraction], stops: Mapping[int, Fraction]
) -> str:
    """Each accepting state has a line of its own."""
    lines = [automaton_text.HEADER, f"start {START}"]
    lines += [f"accept {state} [{spell(p)}]" for state, p in stops.items()] or ["accept"]
    lines += [f"{q} {quote(token)} {r} [{spell(p)}]" for (q, token, r), p in arcs.items()]
    return "\n".join((*lines, ""))


def _added(attempt: int) -> str:
    return "START" + "_" * attempt


def _lines(text: str) -> list[str]:
    return ["" if _DIRECTIVE.fullmatch(line) else line for line in lines_of(text)]


def _statements(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    return statements_of("\n".join(lines))


def _alternatives(layout: Layout) -> Iterator[tuple[list[str], str]]:
    """For each line, the text of each alternative, and the comment after them."""
    pattern = piece_pattern({line.head for line in layout.lines})
    for _, _, body in layout.lines:
        found, start, end = [], 0, len(body)
        for piece in pattern.finditer(body):
            if piece[0] == "|":
                found.append(body[start : piece.start()])
                start = piece.end()
            elif piece[0].startswith("#") and piece[0] != "#" and piece.end() == len(body):
                end = piece.start()
        yield [*found, body[start:end]], f" {body[end:]}"


def _part(choice: str, line: int, example: str) -> tuple[str, str]:
    """What stands before the probability, and the probability."""
    if not (match := _LAST_BRACKET.search(choice)):
        cause = f"{choice.strip()[:40]!r} does not end in a probability"
        raise InputError(f"{cause}; give each choice one, as in {example}", line)
    try:
        as_probability(match[1])
    except InputError as error:
        raise InputError(error.cause, line) from None
    return choice[: match.start()], match[1]


def _once_each(choices: Sequence[Choice], places: Sequence[tuple[int, str]]) -> dict[Choice, str]:
    found: dict[Choice, str] = {}
    for choice, (line, value) in zip(choices, places, strict=True):
        if choice in found:
            raise InputError(f"{choice!s:.60} is given a probability twice; keep one", line)
        found[choice] = value
    return found
