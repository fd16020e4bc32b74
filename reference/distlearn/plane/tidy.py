"""A small grammar for the same language.

Each nonterminal is either kept, or stands for one form over the kept ones, σ(A). The result has
σ(A) ⇒* σ(α) for every rule A → α, so it loses no graph. Its rules come from putting rules into
one another, so it gains none.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby

from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.rules import rules_by_head
from distlearn.languages.tidying import short_names
from distlearn.plane.forms import Form, PlaneRule, handle, replaced
from distlearn.plane.least import abstract_rules, fewest_edges, useful_rules
from distlearn.plane.maps import boundary_of
from distlearn.plane.parser import Chart, Parser
from distlearn.progress import Progress, counting

_MOST_DARTS = 2_000  # in a form that stands for a nonterminal: it could double at every level


def tidy(
    starts: Starts, rules: Sequence[PlaneRule], progress: Progress
) -> tuple[Starts, list[PlaneRule]]:
    """The start symbols and rules of the small grammar. The nonterminals get new names."""
    rules = useful_rules(starts, rules)
    fewest = fewest_edges(rules)
    order = {head: index for index, head in enumerate(fewest)}

    def stage(rule: PlaneRule) -> tuple[int, int]:
        """Smallest first. A head's least rules go together, after those of their labels."""
        size = rule.body.inner_edges + sum(fewest[label] for label in rule.body.labels)
        place = order[rule.head]
        is_least = size == fewest[rule.head] and all(order[n] < place for n in rule[1].labels)
        return size, place if is_least else len(order)

    batches = [list(batch) for _, batch in groupby(sorted(rules, key=stage), stage)]
    kept = {start for start in starts if start in fewest}
    expand = cache(replaced)  # most forms stay the same from one attempt to the next
    while True:
        before = len(kept)
        found = _simulating_rules(counting(batches, "tidying", progress, every=1), kept, expand)
        if len(kept) == before:
            return renamed(starts, useful_rules(starts, _without_derivable(found)))


def _simulating_rules(
    batches: Iterable[Sequence[PlaneRule]],
    kept: set[Nonterminal],
    expand: Callable[[Form, tuple[Form | None, ...]], Form],
) -> list[PlaneRule]:
    """Rules for the kept nonterminals. They are complete only if no more had to be kept."""
    parser = Parser()
    found: list[PlaneRule] = []
    stands_for: dict[Nonterminal, Form] = {}

    def keep(head: Nonterminal, body: Form) -> None:
        kept.add(head)
        found.append(PlaneRule(head, body))
        parser.add(found[-1])

    # Keeping a nonterminal makes the forms that were built from it out of date. So stop and start
    # again once the kept ones have grown by a quarter.
    most = len(kept) + len(kept) // 4
    for batch in batches:
        if len(kept) > most:
            break
        expanded = {
            PlaneRule(head, expand(body, tuple(map(stands_for.get, body.labels)))): None
            for head, body in batch
        }
        # A form with fewer edges, or more holes, is the likelier to derive the others.
        for head, form in sorted(expanded, key=lambda r: (len(r[1].darts), -len(r[1].labels))):
            if head in kept:
                if not _derives(parser, handle(head, form.rank), form):
                    keep(head, form)
            elif head not in stands_for:
                if len(form.darts) > _MOST_DARTS:
                    keep(head, form)
                else:
                    stands_for[head] = form
            elif not _derives(parser, stands_for[head], form):
                keep(head, stands_for.pop(head))
                keep(head, form)
    return found


def _derives(parser: Parser, source: Form, target: Form) -> bool:
    return source == target or Chart(parser, target).derives(source, boundary_of(target.darts))


def _without_derivable(rules: Sequence[PlaneRule]) -> list[PlaneRule]:
    """Drop, largest first, each rule that the others derive."""
    parser = Parser(rules)
    needed = []
    for rule in reversed(rules):
        parser.remove(rule)
        if not _derives(parser, handle(rule.head, rule.body.rank), rule.body):
            parser.add(rule)
            needed.append(rule)
    bodies = grouped(needed)
    return [rule for rule in reversed(needed) if not _is_implied(rule, bodies[rule.head], parser)]


def _is_implied(rule: PlaneRule, bodies: Sequence[Form], parser: Parser) -> bool:
    """Whether the rule only turns its head, and the head's other bodies derive themselves turned.

    They may use the rule for that, but only on smaller patterns, so induction removes it.
    """
    head, unit = rule
    if not unit.is_unit or unit.labels != (head,):
        return False
    others = [body for body in bodies if body != unit]
    return not any(body.is_unit for body in others) and all(
        any(_derives(parser, body, target) for body in others)
        for target in (replaced(unit, [each]) for each in others)
    )


def renamed(starts: Starts, rules: Sequence[PlaneRule]) -> tuple[Starts, list[PlaneRule]]:
    """The same rules with short names. They must be trim."""
    own = rules_by_head(abstract_rules(rules))
    starts = tuple(start for start in starts if start in own)
    name = short_names(starts, own).__getitem__
    return tuple(map(name, starts)), [
        PlaneRule(name(head), body._replace(labels=tuple(map(name, body.labels))))
        for head, body in rules
    ]
