"""Whether an automaton has exactly the language of a word list, an automaton or a grammar."""

from collections.abc import Iterator, Mapping, Sequence, Set

from distlearn import Automaton, Grammar, Progress, Token, WordList
from distlearn.graphs import reachable
from distlearn.progress import silent
from distlearn_proofs.certificates.regular.covering import uncovered
from distlearn_proofs.certificates.regular.inside import inside_flaw, steps

_Pair = tuple[int | None, int | None]


def language_flaw(
    language: object, automaton: Automaton, progress: Progress = silent, *, depth: int | None = None
) -> str | None:
    """None only if the two have the same words. It raises `LimitError` if they are too large.

    The answer is exact, but for a self-embedding grammar, which needs the `depth` of `uncovered`.

    >>> a_plus = Automaton(0, [(0, "a", 1), (1, "a", 1)], [1])
    >>> print(language_flaw(Grammar.from_text("S -> S a | a"), a_plus))
    None
    >>> language_flaw(WordList(["a", "aa"]), a_plus)
    'the automaton has another language'
    """
    if isinstance(language, Automaton):
        return _difference(language.moves, language.accepting, automaton, progress)
    if isinstance(language, WordList):
        return _difference(*_tree_of_prefixes(language), automaton, progress)
    if not isinstance(language, Grammar):
        return "only a word list, an automaton or a context-free grammar can be compared with it"
    if uncovered(language, automaton.arcs, automaton.accepting, depth, steps(progress)) is not None:
        return "the grammar is not shown to derive every word of the automaton"
    return inside_flaw(language, automaton, progress)


def _tree_of_prefixes(words: WordList) -> tuple[list[dict[Token, int]], set[int]]:
    moves: list[dict[Token, int]] = [{}]
    accepting = set()
    for word in words.members:
        state = 0
        for token in word:
            if (state := moves[state].setdefault(token, len(moves))) == len(moves):
                moves.append({})
        accepting.add(state)
    return moves, accepting


def _difference(
    moves: Sequence[Mapping[Token, int]], accepting: Set[int], other: Automaton, progress: Progress
) -> str | None:
    """Run the two side by side. None is the state after a missing arc."""
    budget = steps(progress)

    def following(pair: _Pair) -> Iterator[_Pair]:
        own = {} if pair[0] is None else moves[pair[0]]
        theirs = {} if pair[1] is None else other.moves[pair[1]]
        budget.spend(len(own) + len(theirs))
        return ((own.get(token), theirs.get(token)) for token in {*own, *theirs})

    start: _Pair = (0, 0)
    if all((p in accepting) == (q in other.accepting) for p, q in reachable([start], following)):
        return None
    return "the automaton has another language"
