"""The Z3 engine: the shapes of an unknown very simple grammar that agrees with known words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from distlearn import Progress, Token, Word
from distlearn.learners.very_simple.rules import Shape
from distlearn_proofs.solver.formula import FALSE, TRUE, Formula, Literal, chosen
from distlearn_proofs.solver.solver import Solver


def solve_for_shapes(
    solver: Solver, inside: Sequence[Word], outside: Sequence[Word], progress: Progress
) -> Iterator[Shape]:
    """The first shape that agrees with both lists, each time that the caller has added to them."""
    tokens = list(dict.fromkeys(chain.from_iterable(inside)))
    while True:
        formula = Formula(progress)
        grammar = _UnknownGrammar(formula, tokens, max(map(len, inside), default=1))
        for sign, words in ((1, inside), (-1, outside)):
            for word in words:
                formula.require(sign * grammar.generates(word))
        meaning = "sat means that a very simple grammar agrees with the words so far"
        if (model := solver.least_model(formula, list(grammar.arities.values()), meaning)) is None:
            return
        yield {token: chosen(choice, model) for token, choice in grammar.arities.items()}


class _UnknownGrammar:
    """A nonterminal is the set of tokens whose rules it heads, so two are equal or disjoint."""

    def __init__(self, formula: Formula, tokens: Sequence[Token], longest: int) -> None:
        self._formula = formula
        self._same_head = {pair: formula.variable() for pair in combinations(tokens, 2)}
        self._start = self._nonterminal(tokens)
        self._bodies = {a: [self._nonterminal(tokens) for _ in range(longest - 1)] for a in tokens}
        self.arities = {a: [formula.variable() for _ in range(longest)] for a in tokens}
        for choice in self.arities.values():
            formula.require(formula.at_most_one(choice))

    def generates(self, word: Word) -> Literal:
        """`trees[i][j]` says that the rule of token i derives the tokens from there up to j."""
        formula, trees = self._formula, dict[int, dict[int, Literal]]()
        for start in reversed(range(len(word))):
            token, reached = word[start], {start + 1: TRUE}
            ends = defaultdict[int, list[Literal]](list)
            for arity, body_ends in enumerate(self.arities[token]):
                following = defaultdict[int, list[Literal]](list)
                for cut, so_far in reached.items():
                    ends[cut].append(formula.all_of([so_far, body_ends]))
                    if cut < len(word) and arity < len(self._bodies[token]):
                        fits = self._bodies[token][arity][word[cut]]
                        for end, tree in trees[cut].items():
                            following[end].append(formula.all_of([so_far, fits, tree]))
                reached = {end: formula.any_of(ways) for end, ways in following.items()}
            trees[start] = {end: formula.any_of(ways) for end, ways in ends.items()}
        # If every known word is one token, no rule has a body, and no tree spans a longer word.
        if not word or len(word) not in trees[0]:
            return FALSE
        return formula.all_of([self._start[word[0]], trees[0][len(word)]])

    def _nonterminal(self, tokens: Sequence[Token]) -> dict[Token, Literal]:
        formula = self._formula
        heads = {token: formula.variable() for token in tokens}
        for (one, other), same in self._same_head.items():
            formula.require(-heads[one], -heads[other], same)
            formula.require(-same, -heads[one], heads[other])
            formula.require(-same, heads[one], -heads[other])
        return heads
