"""Whether two grammars differ only in the names of their nonterminals."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass

from distlearn.context_free.colouring import Colouring
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.work import Budget

MAX_RETRIES = 100_000
"""The problem is as hard as graph isomorphism, though few grammars need any retry."""


def renamed(grammar: Grammar, renaming: Mapping[Nonterminal, Nonterminal]) -> Grammar:
    """The grammar with each nonterminal replaced by its image, if it has one."""
    image = {each: renaming.get(each, each) for each in grammar.nonterminals}
    rules = (
        Rule(image[head], tuple(s if isinstance(s, str) else image[s] for s in body))
        for head, body in grammar.rules
    )
    return Grammar(map(image.__getitem__, grammar.starts), rules)


def is_isomorphism(
    renaming: Mapping[Nonterminal, Nonterminal], first: Grammar, second: Grammar
) -> bool:
    """Whether it is a bijection between the nonterminals that turns `first` into `second`."""
    return (
        renaming.keys() == set(first.nonterminals)
        and len(set(renaming.values())) == len(renaming)
        and renamed(first, renaming) == second
    )


def isomorphism(
    first: Grammar, second: Grammar, *, max_retries: int = MAX_RETRIES, progress: Progress = silent
) -> dict[Nonterminal, Nonterminal] | None:
    """A renaming that turns `first` into `second`, or None. Terminals keep their names.

    >>> first, second = Grammar.from_text("S -> a S | b"), Grammar.from_text("T -> b | a T")
    >>> isomorphism(first, second)
    {Nonterminal(name='S'): Nonterminal(name='T')}
    """
    if len(first.nonterminals) != len(second.nonterminals) or len(first.rules) != len(second.rules):
        return None
    colouring = _graphs(first, second)
    if not (colouring.refine() and _pair_all(colouring, max_retries, progress)):
        return None
    images = sorted(second.nonterminals)
    return {
        nonterminal: images[max(colouring.cell(vertex)) - colouring.half]
        for vertex, nonterminal in enumerate(sorted(first.nonterminals))
    }


def _graphs(*grammars: Grammar) -> Colouring:
    """A vertex for each nonterminal and rule, and an edge for each place of one in the other."""
    colours: list[Hashable] = []
    edges: list[list[tuple[int, int]]] = []
    for grammar in grammars:
        names = sorted(grammar.nonterminals)
        vertex_of = {name: vertex for vertex, name in enumerate(names, start=len(colours))}
        colours += map(set(grammar.starts).__contains__, names)
        edges += ([] for _ in names)
        rules = (
            (
                tuple(each if isinstance(each, str) else "" for each in body),
                [(i, vertex_of[s]) for i, s in enumerate((head, *body)) if not isinstance(s, str)],
            )
            for head, body in grammar.rules
        )
        for shape, places in sorted(rules):
            for place, vertex in places:
                edges[vertex].append((place, len(colours)))
            colours.append(shape)
            edges.append(places)
    return Colouring(colours, edges)


@dataclass
class _Choice:
    """A guess at a vertex's partner in the other graph.

    It has the partners that are still untried, and the neighbours that are still to be paired.
    """

    vertex: int
    partners: list[int]
    colours_before: int
    open_vertices: Iterator[int]


def _pair_all(colouring: Colouring, max_retries: int, progress: Progress) -> bool:
    """Guess partners, with backtracking, until each colour is one pair.

    A guess is never undone once all the vertices connected to it are paired. The rest of the graph
    is then separate from them, and isomorphic components can be exchanged. So a symmetric grammar
    causes no exponential search.
    """
    choices = [_Choice(0, [], len(colouring.cells), iter(range(colouring.half)))]
    cause = "the grammars are so alike that matching them takes too many retries"
    retries = Budget(max_retries, cause, "max_retries")
    while choices:
        progress("matching nonterminals", retries.spent, None)
        unpaired = (each for each in choices[-1].open_vertices if len(colouring.cell(each)) > 2)
        if (vertex := next(unpaired, None)) is None:
            choices.pop()
            continue
        cell = sorted(colouring.cell(vertex), reverse=True)
        choices.append(_Choice(vertex, cell[: len(cell) // 2], len(colouring.cells), iter(())))
        while not _try_next_partner(colouring, choices[-1]):
            retries.spend(1)
            while not choices[-1].partners:
                choices.pop()
                if not choices:
                    return False
    return True


def _try_next_partner(colouring: Colouring, choice: _Choice) -> bool:
    colouring.undo(choice.colours_before)
    colouring.split({choice.vertex, choice.partners.pop()})
    if not colouring.refine(choice.colours_before):
        return False
    paired = colouring.paired(choice.colours_before)
    choice.open_vertices = (far for vertex in paired for _, far in colouring.edges[vertex])
    return True
