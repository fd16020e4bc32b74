"""Earley's recogniser, on the rules as they stand. It shares no code with the optimised parser.

An item (rule, dot) has the origin i at position j only if the rule's body, as far as the dot,
derives form[i:j]. It has every such origin at which the rule's head is awaited. So the source
derives the form just if the item that ends the source has the origin 0 at the last position.
"""

from collections import defaultdict
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Symbol
from distlearn.progress import Progress, silent

_Form: TypeAlias = tuple[Symbol, ...]
_Item: TypeAlias = tuple[Symbol | None, _Form, int]
"""A head, a body and a dot. The source is a body whose head is None."""
_Items: TypeAlias = dict[_Item, set[int]]
"""Items with their origins."""


class Recogniser:
    """Decides α ⇒* β for any forms, whatever ε-rules and cycles the grammar has.

    >>> from distlearn import Nonterminal
    >>> s, dyck = Nonterminal("S"), Recogniser(Grammar.from_text("S -> S S | a S b | ε"))
    >>> dyck.generates(tuple("aabb")), dyck.derives((s, "a"), ("a", s, "b", "a"))
    (True, True)
    """

    def __init__(self, grammar: Grammar, progress: Progress = silent) -> None:
        self._starts, self._progress = grammar.starts, progress
        self._bodies: dict[Symbol, list[_Form]] = {}
        for head, body in grammar.rules:
            self._bodies.setdefault(head, []).append(body)

    def generates(self, form: _Form) -> bool:
        """Whether some start symbol derives the form. For a word, that is membership."""
        return self._recognises([(start,) for start in self._starts], form)

    def derives(self, source: _Form, form: _Form) -> bool:
        """Whether the source derives the form, in any number of steps, or none."""
        return self._recognises([source], form)

    def _recognises(self, sources: list[_Form], form: _Form) -> bool:
        waiting: list[dict[Symbol, _Items]] = []
        column = self._column({(None, source, 0): {0} for source in sources}, waiting)
        for symbol in form:
            column = self._column(waiting[-1].get(symbol, {}), waiting)
        return any((None, source, len(source)) in column for source in sources)

    def _column(self, scanned: _Items, waiting: list[dict[Symbol, _Items]]) -> _Items:
        """The items at the next position, for which this adds an entry to `waiting`.

        `waiting[i][X]` holds the items at position i whose dot is before X, with the dot moved on.
        """
        here = len(waiting)
        waiting.append({})
        column: _Items = defaultdict(set)
        vanishing: set[Symbol] = set()
        agenda = list(scanned.items())
        while agenda:
            item, origins = agenda.pop()
            if not (new := origins - column[item]):
                continue
            self._progress("recognising", here, None)
            column[item] |= new
            head, body, dot = item
            if dot < len(body):
                symbol, moved = body[dot], (head, body, dot + 1)
                if symbol not in waiting[here]:
                    agenda += [((symbol, each, 0), {here}) for each in self._bodies.get(symbol, ())]
                waiting[here].setdefault(symbol, {})[moved] = column[item]
                if symbol in vanishing:
                    agenda.append((moved, new))
            elif head is not None:
                for origin in new:
                    agenda += waiting[origin][head].items()
                if here in new:
                    vanishing.add(head)
        return column
