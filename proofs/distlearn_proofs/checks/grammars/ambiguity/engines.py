"""The two searches of a window for a word with two parse trees.

Enumeration lists the words, and parses them if there are more trees than words. Z3 has a chart over
an unknown word that counts each span's trees as 0, 1 or more.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from distlearn import Grammar, Progress
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.checks.grammars.ambiguity.witness import two_trees
from distlearn_proofs.checks.numeric.counts import WeightedForm, trees_by_length, weighted_form
from distlearn_proofs.running.window import window_words
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal
from distlearn_proofs.solver.pieces import Piece, new_piece
from distlearn_proofs.solver.solver import Solver


def enumerate_for_ambiguity(grammar: Grammar, length: int, progress: Progress) -> Ambiguity | None:
    """The least ambiguous word of exactly `length` tokens."""
    words = [word for word in window_words(grammar, length, progress) if len(word) == length]
    trees = trees_by_length(weighted_form(grammar, most=2), progress)
    if next(islice(trees, length, None)) == len(words):
        return None
    word = next(word for word in words if grammar.count_trees(word, progress=progress) > 1)
    return two_trees(grammar, word, progress)


class _Trees(NamedTuple):
    some: Literal
    several: Literal


def solve_for_ambiguity(
    grammar: Grammar, solver: Solver, length: int, progress: Progress
) -> Ambiguity | None:
    """The least ambiguous word of exactly `length` tokens."""
    formula = Formula(progress)
    word = new_piece(formula, grammar.alphabet, length)
    formula.require(word.length.at_least(length))
    formula.require(_is_ambiguous(formula, weighted_form(grammar, most=2), word))
    meaning = f"sat means that a word of length {length} has two parse trees"
    model = solver.least_model(formula, [[TRUE], *word.letters()], meaning)
    return None if model is None else two_trees(grammar, word.read(model), progress)


def _is_ambiguous(formula: Formula, weighted: WeightedForm, word: Piece) -> Literal:
    form, length = weighted.form, len(word.slots)
    if not length or form.root is None:
        return TRUE if not length and weighted.empty_trees > 1 else FALSE
    letter_of = {form.terminals[token]: place for place, token in enumerate(word.alphabet)}
    # chart[A][n][i] is for the n tokens from position i. A unit child comes before its head.
    chart: dict[int, dict[int, list[_Trees]]] = {symbol: {} for symbol in sorted(weighted.units)}

    def ways(symbol: int, size: int, start: int) -> Iterable[_Trees]:
        if size == 1 and symbol in letter_of:
            yield _Trees(word.slots[start][letter_of[symbol]], FALSE)
        for child, weight in weighted.units[symbol]:
            if size in chart[child]:
                some, several = chart[child][size][start]
                yield _Trees(some, several if weight == 1 else some)
        for left, right in form.pairs[symbol]:
            for first, lefts in chart[left].items():
                if rights := chart[right].get(size - first):
                    yield _product(formula, lefts[start], rights[start + first])

    for size in range(1, length + 1):
        for symbol, spans in chart.items():
            formula.progress("encoding", size, length)
            if size + form.shortest_context[symbol] <= length:
                row = [list(ways(symbol, size, start)) for start in range(length - size + 1)]
                if row[0]:
                    spans[size] = [_sum(formula, each, symbol in weighted.cyclic) for each in row]
    return chart[form.root][length][0].several if length in chart[form.root] else FALSE


def _product(formula: Formula, left: _Trees, right: _Trees) -> _Trees:
    some = formula.all_of([left.some, right.some])
    return _Trees(some, formula.all_of([some, formula.any_of([left.several, right.several])]))


def _sum(formula: Formula, ways: Sequence[_Trees], is_cyclic: bool) -> _Trees:
    some, several = FALSE, []
    for way in ways:
        several += [way.several, formula.all_of([some, way.some])]
        some = formula.any_of([some, way.some])
    return _Trees(some, some if is_cyclic else formula.any_of(several))
