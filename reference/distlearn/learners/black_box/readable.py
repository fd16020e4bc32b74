"""From a sketch to a grammar with the same language, few rules and telling names."""

from collections.abc import Callable, Hashable, Mapping
from itertools import chain

from distlearn.context_free.grammar import Grammar
from distlearn.languages.rules import AbstractRule
from distlearn.languages.tidying import Expand, inlining
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.naming import CLASSES, RANGES, Tokens, named
from distlearn.learners.black_box.numbered import Body, Rules, abstract, useful
from distlearn.learners.black_box.phrases import Filler, Phrase, Role, Slot
from distlearn.learners.black_box.reserved import exclude
from distlearn.learners.black_box.separation import separated
from distlearn.learners.black_box.sketch import Sketch


def readable(sketch: Sketch, spelt: Callable[[str], str]) -> Grammar:
    """Merge equal slots, write out those with one rule, and share what the rest have in common.

    `spelt` gives the user's text for a token of the sketch.
    """
    rules, tokens, gaps = _numbered(sketch)
    rules = {
        head: [tuple(each if isinstance(each, int) else spelt(each) for each in x) for x in bodies]
        for head, bodies in _merged(separated(rules, gaps)).items()
    }
    # Where names avoid keywords, many classes lack a letter or two, and ranges keep them short.
    has_keywords = any(each.reserved for each in sketch.index.holders)
    classes = [*CLASSES.values(), *(RANGES.values() if has_keywords else ())]
    rules = _right_nested(_factored(_merged(_written_out(rules, tokens)), classes))
    match rules[0]:
        case [(int(start),)]:
            return named(rules, start, tokens)
    return named(rules, 0, tokens)


def _numbered(sketch: Sketch) -> tuple[Rules, Tokens, set[int]]:
    """The rules of the slots and of the tokens, the tokens, and the gaps. The start is 0."""
    index = sketch.index
    heads: list[Slot | Phrase] = [*index.way_in, *(p for p in index.holders if p.is_token)]
    numbers = {head: number for number, head in enumerate(heads)}

    def body(filler: str | Phrase, *, is_shared: bool = True) -> Body:
        if isinstance(filler, str):
            return (filler,) if filler else ()
        if filler.is_token and is_shared:
            return (numbers[filler],)
        return tuple(each if isinstance(each, str) else numbers[each] for each in filler.items)

    rules: Rules = {}
    for head, number in numbers.items():
        if isinstance(head, Phrase):
            rules[number] = [body(head, is_shared=False)]
        else:
            spare = head.default if _derives_default(sketch, head) else None
            rules[number] = [body(each) for each in _widest(head) if each != spare]
    for phrase in (each for each in index.holders if each.reserved):
        exclude(rules, numbers[phrase], phrase.reserved or ())
    tokens = {numbers[each]: each.role for each in index.holders if each.is_token}
    gaps = {numbers[each] for each in index.way_in if each.role is Role.GAP and "" in each.fillers}
    return rules, tokens, gaps


def _widest(slot: Slot) -> list[Filler]:
    """Its fillers, without a run whose class is part of another run's."""

    def members(filler: Filler) -> set[Filler]:
        match filler:
            case Phrase(items=(Slot() as member, Slot() as more)) if filler in more.fillers:
                return set(member.fillers)
        return set()

    runs = {each: own for each in slot.fillers if (own := members(each))}
    return [x for x in slot.fillers if x not in runs or not any(runs[x] < y for y in runs.values())]


def _derives_default(sketch: Sketch, slot: Slot) -> bool:
    """Whether a phrase of the slot derives its default, other than by handing it to one slot."""
    if not (slot.default and any(isinstance(each, Phrase) for each in slot.fillers)):
        return False
    chart, end = Chart(sketch, slot.default), len(slot.default)

    def hands_on(phrase: Phrase) -> bool:
        ways = (chart.ends(x, 0) if isinstance(x, Slot) else 0 for x in phrase.items)
        return (
            slot is not sketch.top and not phrase.is_token and all(x & (1 | 1 << end) for x in ways)
        )

    return any(x in slot.fillers and not hands_on(x) for x in chart.phrases_over(0, end))


def _merged(rules: Rules) -> Rules:
    """One nonterminal for all that have the same rules, up to nonterminals that are merged."""
    leader = dict.fromkeys(rules, 0)

    def renamed(head: int) -> dict[Body, None]:
        return {tuple(leader[x] if isinstance(x, int) else x for x in b): None for b in rules[head]}

    while True:
        firsts: dict[Hashable, int] = {}
        finer = {h: firsts.setdefault((leader[h], frozenset(renamed(h))), h) for h in rules}
        if finer == leader:
            heads = (head for head in rules if leader[head] == head)
            # A unit rule between two that are merged would lead from a head to itself.
            return {head: [x for x in renamed(head) if x != (head,)] for head in heads}
        leader = finer


def _written_out(rules: Rules, tokens: Tokens) -> Rules:
    """Replace each nonterminal that has one rule by that rule's body, unless it is a long token."""

    def expander(definitions: Mapping[int, AbstractRule[int, Body]]) -> Expand[int, Body]:
        def expand(rule: AbstractRule[int, Body]) -> AbstractRule[int, Body]:
            head, body, _ = rule
            parts = (
                (x,) if isinstance(x, str) or x not in definitions else definitions[x][1]
                for x in body
            )
            return abstract({head: [tuple(chain.from_iterable(parts))]})[0]

        return expand

    given = abstract(rules)
    expand = inlining(given, expander, lambda rule: rule[0] not in tokens or len(rule[1]) < 2)
    return useful(list(dict.fromkeys(map(expand, given))))


def _factored(rules: Rules, classes: list[str]) -> Rules:
    """Where a nonterminal has all the rules of another, give it one unit rule instead."""
    rules = dict(rules)
    for members in classes:  # those that nothing uses are left out of the grammar
        bodies: list[Body] = [(each,) for each in members]
        if not any(set(bodies) == set(own) for own in rules.values()):
            rules[max(rules) + 1] = bodies
    sets = {head: frozenset(bodies) for head, bodies in rules.items()}
    largest_first = sorted(sets, key=lambda head: -len(sets[head]))
    for head, bodies in rules.items():
        left, units = set(bodies), list[Body]()
        for other in largest_first:
            if sets[other] < sets[head] and len(sets[other] & left) > max(1, len(sets[other]) // 2):
                left -= sets[other]
                units.append((other,))
        rules[head] = [*(each for each in bodies if each in left), *units]
    return rules


def _right_nested(rules: Rules) -> Rules:
    """Rewrite X → X s X | Y as X → Y s X | Y, which has one tree for a list, and parses faster."""
    rules = dict(rules)
    for head, bodies in list(rules.items()):
        joining = [each for each in bodies if len(each) > 1 and each[0] == head == each[-1]]
        others = [each for each in bodies if each not in joining]
        if joining:
            if len(others) > 1 or len(others[0]) != 1:
                rules[new := max(rules) + 1] = others
                others = [(new,)]
            rules[head] = [*(others[0] + each[1:] for each in joining), *others]
    return rules
