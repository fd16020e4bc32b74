"""Plane graph grammars, which replace faces (Eyraud, Janodet and Oates 2012, section 4)."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from distlearn.context_free.allowance import Allowance
from distlearn.context_free.rules import check_well_formed
from distlearn.errors import InputError, check_natural
from distlearn.languages.kind import Kind
from distlearn.languages.language import Parsed
from distlearn.languages.limits import MAX_LENGTH, MAX_WORDS
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.printed import Format
from distlearn.languages.rule_set import RuleSet
from distlearn.plane import json_format, text_format
from distlearn.plane.enumeration import maps_by_size
from distlearn.plane.forms import Form, PlaneRule, handle, ranks_of
from distlearn.plane.graph import PlaneGraph
from distlearn.plane.kind import PLANE_GRAPHS
from distlearn.plane.least import rule_witnesses
from distlearn.plane.maps import boundary_of, is_simple, tails_of, turned
from distlearn.plane.parser import Chart, Parser
from distlearn.plane.tidy import tidy
from distlearn.plane.validation import checked_rule
from distlearn.progress import Progress, counting, silent


@dataclass(frozen=True, init=False, eq=False)
class PlaneGrammar(RuleSet[PlaneRule], Parsed[object]):
    """A rule replaces a labelled face by any faces: the paper's rules have one, or two labelled.

    >>> grammar = PlaneGrammar.from_text("S(1 2 3) -> [1 2 3] | S(1 2 4) S(2 3 4) S(3 1 4)")
    >>> [graph.vertex_count for graph in grammar.examples(up_to=9)]
    [3, 4, 5]
    """

    kind: ClassVar[Kind[PlaneGraph]] = PLANE_GRAPHS
    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(self, starts: Iterable[Nonterminal], rules: Iterable[PlaneRule]) -> None:
        starts = tuple(starts)
        check_well_formed(starts, ())
        self._set(starts, map(checked_rule, rules))

    def _set(self, starts: Starts, rules: Iterable[PlaneRule]) -> None:
        self._hold(starts, rules, "PlaneRule")
        heads = {head for head, _ in self.rules}
        for each in self.nonterminals:
            if each not in heads:
                raise InputError(f"the nonterminal {each.name!r} has no rule")

    @classmethod
    def of_checked(cls, starts: Starts, rules: Iterable[PlaneRule]) -> Self:
        """A grammar from rules that are already known to be well formed and canonical."""
        grammar = object.__new__(cls)
        grammar._set(starts, rules)
        return grammar

    @classmethod
    def _constructor(cls) -> Callable[..., Self]:
        return cls.of_checked  # the readers check each rule, while its place is known

    @cached_property
    def ranks(self) -> Mapping[Nonterminal, int]:
        """The number of edges round each nonterminal."""
        return ranks_of(self.rules)

    @property
    def nonterminals(self) -> tuple[Nonterminal, ...]:
        """The start symbols first, then as the rules name them."""
        return tuple(dict.fromkeys((*self.starts, *self.ranks)))

    @cached_property
    def _parser(self) -> Parser:
        return Parser(self.rules)

    def _derives(self, graph: PlaneGraph, max_length: int) -> bool:
        darts = graph.darts
        boundary = boundary_of(darts)
        starts = [each for each in self.starts if self.ranks[each] == len(boundary)]
        if not (starts and is_simple(boundary, tails_of(darts))):
            return False
        allowance = Allowance(graph.edge_count, max_length, example="a graph of {:,} edges")
        chart = Chart(self._parser, Form(darts), allowance)
        return any(
            chart.derives(form, turned(boundary, steps))
            for form in (handle(start, len(boundary)) for start in starts)
            for steps in range(len(boundary))
        )

    def accepts(
        self,
        graphs: Iterable[object],
        /,
        *,
        max_length: int = MAX_LENGTH,
        progress: Progress = silent,
    ) -> list[bool]:
        """Membership for a batch. `max_length` scales the work on a graph of any size."""
        batch = counting(PLANE_GRAPHS.all_of(graphs), "parsing", progress, every=1)
        return [self._derives(graph, max_length) for graph in batch]

    def examples(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[PlaneGraph]:
        """The graphs with at most `up_to` edges, each once, smallest first."""
        check_natural("a size", up_to)
        for maps in maps_by_size(self.starts, self.rules, up_to, max_words, progress):
            yield from sorted(map(PlaneGraph.of_canonical, maps), key=PLANE_GRAPHS.order)

    def characteristic_sample(self, max_edges: int = MAX_LENGTH) -> tuple[PlaneGraph, ...]:
        """For each useful rule, a smallest graph that uses it."""
        graphs = set(map(PlaneGraph, rule_witnesses(self.starts, self.rules, max_edges)))
        return tuple(sorted(graphs, key=PLANE_GRAPHS.order))

    def tidied(self, progress: Progress = silent) -> Self:
        """A grammar for the same language, with fewer nonterminals and larger bodies."""
        return self.of_checked(*tidy(self.starts, self.rules, progress))
