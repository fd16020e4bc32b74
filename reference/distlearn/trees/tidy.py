"""A tree grammar as a person would write it, with the same language."""

from collections import Counter
from collections.abc import Iterator

from distlearn.context_free.tidy import nth_name
from distlearn.graphs import reachable
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.progress import Progress
from distlearn.trees.ordered import in_order
from distlearn.trees.rules import Body, TreeRule, TreeRules, applied, around_variables, substituted
from distlearn.trees.shortening import ROOT, shortened
from distlearn.trees.useful import Useful

_SHORT = 8  # nodes, in a body that is worth writing out in several places


def tidy(starts: Starts, rules: TreeRules, progress: Progress) -> tuple[Starts, TreeRules]:
    """One start symbol, few nonterminals and rules, and the names S, A, B, …."""
    starts, rules = in_order(starts, rules)
    useful = Useful.of([ROOT], [*(TreeRule(ROOT, ((each, 0),)) for each in starts), *rules])
    return _renamed(_inlined(shortened(useful, progress))) if useful.own else ((), ())


def _inlined(useful: Useful) -> dict[Nonterminal, list[Body]]:
    """Without the nonterminals that have one body and are short or used once."""
    uses = Counter(child for rule in useful for child in rule.children)
    pieces: dict[Nonterminal, list[Body]] = {}
    kept = []
    for head, (rule, *others) in useful.own.items():
        body = None if others or head == ROOT else substituted(rule.body, pieces.__getitem__)
        if body is None or (uses[head] > 1 and len(body) > _SHORT):
            kept.append(head)
            body = applied(head, rule.rank)
        pieces[head] = around_variables(body)
    return {
        head: list(dict.fromkeys(substituted(b, pieces.__getitem__) for _, b in useful.own[head]))
        for head in kept
    }


def _renamed(bodies: dict[Nonterminal, list[Body]]) -> tuple[Starts, TreeRules]:
    """In the order of first use, with the longer bodies of a head first."""
    start = ROOT
    match bodies[ROOT]:
        case [((Nonterminal() as only, 0),)]:
            start = only
    ordered = {head: sorted(own, key=len, reverse=True) for head, own in bodies.items()}

    def children(head: Nonterminal) -> Iterator[Nonterminal]:
        return (child for body in ordered[head] for child in TreeRule(head, body).children)

    names = {head: nth_name(at) for at, head in enumerate(reachable([start], children))}
    rules = [
        TreeRule(name, tuple([(names[x] if isinstance(x, Nonterminal) else x, n) for x, n in body]))
        for head, name in names.items()
        for body in ordered[head]
    ]
    return (names[start],), tuple(rules)
