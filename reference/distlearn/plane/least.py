"""Useful rules, least sizes and the characteristic sample (section 5.3.2 of the paper)."""

from collections.abc import Iterable, Sequence

from distlearn.languages.least import least_sizes
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.rules import AbstractRule, flattened, trimmed
from distlearn.languages.witnesses import Algebra
from distlearn.plane.forms import Form, PlaneRule, handle, replaced
from distlearn.plane.maps import Map


def abstract_rules(rules: Iterable[PlaneRule]) -> list[AbstractRule[Nonterminal, Form]]:
    """A body is the operation, and the labels of its holes are the children."""
    return [(head, body, body.labels) for head, body in rules]


def useful_rules(starts: Iterable[Nonterminal], rules: Sequence[PlaneRule]) -> list[PlaneRule]:
    """Those that take part in the derivation of some graph."""
    own = trimmed(starts, abstract_rules(rules))
    return [PlaneRule(head, body) for head, body, _ in flattened(own)]


def fewest_edges(rules: Sequence[PlaneRule]) -> dict[Nonterminal, int]:
    """The inner edges of each nonterminal's least pattern, listed after those of its parts."""
    return least_sizes(abstract_rules(rules), lambda body: body.inner_edges)


def rule_witnesses(starts: Starts, rules: Sequence[PlaneRule], max_edges: int) -> set[Map]:
    """For each rule, a least context of its head, filled with the least yield of its body."""
    own = trimmed(starts, abstract_rules(rules))
    handles = {start: handle(start, own[start][0][1].rank) for start in starts if start in own}
    return {form.darts for form in _PATTERNS.witnesses(handles, flattened(own), max_edges)}


def _narrow(context: Form, body: Form, parts: Sequence[Form], place: int) -> Form:
    return replaced(context, [replaced(body, [*parts[:place], None, *parts[place + 1 :]])])


# A yield is a form without holes, and a context has one. The first one found wins a tie.
_PATTERNS = Algebra[Form, Form, Form](
    compose=replaced,
    size=lambda body, parts: body.inner_edges + sum(part.inner_edges for part in parts),
    glue=lambda context, part: replaced(context, [part]),
    narrow=_narrow,
    order=lambda part: (part.inner_edges, 0),
    context_order=lambda context: (len(context.darts) // 2, 0),
    example="a graph of at least {:,} edges",
)
