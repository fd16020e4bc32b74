"""The reduction of ReGLiS (Coste, Garet and Nicolas 2014, Algorithms 3 to 5)."""

from collections import defaultdict
from collections.abc import Mapping

from distlearn.errors import LimitError
from distlearn.graphs import components
from distlearn.learners.reglis.bottom import FlatGrammar
from distlearn.options import Option
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Packed
from distlearn.work import Budget

MAX_PATHS = Option(
    "max_paths", 10_000, "The most irreducible paths to one position of a rule.", is_private=True
)

_STEPS_FOR_A_RULE = 6  # in each round
_MEND = "try the polynomial variant of reglis, on padded words"


def non_redundant_bodies(
    body: Packed, head_of: Mapping[Packed, Packed], max_paths: int, budget: Budget | None = None
) -> set[Packed]:
    """The labels of the irreducible paths through the parsing graph of a body.

    A path is irreducible exactly when no edge joins two of its positions that are not neighbours
    on it. So a path may go on only to positions that none of its earlier ones has an edge to.

    >>> sorted(non_redundant_bodies("abcde", {"bcd": "1", "de": "2", "abc": "3"}, 100))
    ['32', 'a1e']
    """
    size = len(body)
    if size == 1:
        return {body}
    found: set[Packed] = set()
    # For each position, and each tuple of the later ones still open, the labels of the paths.
    arriving: defaultdict[int, dict[tuple[int, ...], set[Packed]]] = defaultdict(dict)
    arriving[0][tuple(range(1, size + 1))] = {""}
    lasts = [*map(head_of.get, [body[start:] for start in range(size)])]
    lasts[0], lasts[-1] = None, lasts[-1] or body[-1]
    while arriving:
        start = min(arriving)
        paths = arriving.pop(start)
        if len(found) + sum(map(len, paths.values())) > max_paths:
            cause = f"a right side of {size} symbols has too many irreducible paths; {_MEND}"
            raise LimitError(cause, max_paths, "max_paths")
        for ends, labels in paths.items():
            # The edges from the first position are among the splits that were counted beforehand.
            if budget and start:
                budget.spend(len(ends) * (1 + len(labels)))
            still_open: tuple[int, ...] = (size,)
            for end in ends[-2::-1]:
                piece = body[start:end]
                if not (label := head_of.get(piece, piece if end == start + 1 else None)):
                    still_open = (end, *still_open)
                elif last := lasts[end]:
                    for each in labels:
                        found.add(each + label + last)
                elif len(still_open) > 1:
                    longer = arriving[end].setdefault(still_open, set())
                    longer.update([each + label for each in labels])
    return found


def unify(starts: frozenset[Packed], rules: set[tuple[Packed, Packed]]) -> FlatGrammar:
    """Merge the nonterminals that share a body, until none do. A rule is a body and its head."""
    while len(head_of := dict(rules)) < len(rules):
        merged = components((head, head_of[body]) for body, head in rules)
        renaming = {ord(head): name for each in merged for name in [min(each)] for head in each}
        starts = frozenset(start.translate(renaming) for start in starts)
        rules = {(body.translate(renaming), head.translate(renaming)) for body, head in rules}
    return FlatGrammar(starts, head_of)


def reduce_fully(grammar: FlatGrammar, settings: Settings) -> FlatGrammar:
    """Replace each body by its irreducible paths, again and again until nothing changes.

    Each round parses with the rules of the round before, so their order makes no difference.
    """
    budget = Budget(settings.max_size, f"the rules take too many steps to reduce; {_MEND}")
    while True:
        budget.spend(_STEPS_FOR_A_RULE * len(grammar.head_of))
        rules: set[tuple[Packed, Packed]] = set()
        for body, head in counting(grammar.head_of.items(), "reducing rules", settings.progress):
            bodies = non_redundant_bodies(body, grammar.head_of, settings[MAX_PATHS], budget)
            rules.update([(each, head) for each in bodies])
            if len(rules) > settings.max_rules:
                cause = f"the grammar has too many rules; {_MEND}"
                raise LimitError(cause, settings.max_rules, "max_rules")
        reduced = unify(grammar.starts, rules)
        if reduced == grammar:
            return grammar
        grammar = reduced
