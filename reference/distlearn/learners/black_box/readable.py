"""From a sketch to a grammar with the same language, few rules and telling names."""

import string
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.tidying import nth_name
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.separation import Body, Rules, separated
from distlearn.learners.black_box.sketch import Phrase, Role, Sketch, Slot

_CLASSES = {
    "digit": string.digits,
    "nonzero": string.digits[1:],
    "lower": string.ascii_lowercase,
    "upper": string.ascii_uppercase,
    "letter": string.ascii_letters,
    "hex": string.hexdigits,
    "alnum": string.ascii_letters + string.digits,
}


def readable(sketch: Sketch) -> Grammar:
    """Merge equal slots, write out those with one rule, and share what the rest have in common."""
    rules, tokens, gaps = _numbered(sketch)
    rules = separated(rules, gaps)
    rules = _merged(_written_out(_merged(rules), tokens))
    return _named(_factored(rules), tokens)


def _numbered(sketch: Sketch) -> tuple[Rules, set[int], set[int]]:
    """The rules of the slots and of the tokens, and the tokens' numbers. The start is 0."""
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
            rules[number] = [body(each) for each in head.fillers if each != spare]
    tokens = {number for head, number in numbers.items() if isinstance(head, Phrase)}
    gaps = {numbers[each] for each in index.way_in if each.role is Role.GAP and "" in each.fillers}
    return rules, tokens, gaps


def _derives_default(sketch: Sketch, slot: Slot) -> bool:
    """Whether a phrase of the slot derives its default from shorter parts, or is a token."""
    default = slot.default
    if not default or not any(isinstance(each, Phrase) for each in slot.fillers):
        return False
    chart = Chart(sketch, default)
    return any(
        phrase.is_token or not all(isinstance(x, Slot) and chart.ends(x, 0) & (1 | 1 << len(default)) for x in phrase.items) or slot is sketch.top
        for phrase in chart.phrases_over(0, len(default))
        if phrase in slot.fillers
    )


def _merged(rules: Rules) -> Rules:
    """One nonterminal for all that have the same rules, up to nonterminals that are merged."""
    leader = dict.fromkeys(rules, 0)

    def renamed(head: int) -> dict[Body, None]:
        return {tuple(leader[x] if isinstance(x, int) else x for x in b): None for b in rules[head]}

    while True:
        firsts: dict[Hashable, int] = {}
        finer = {h: firsts.setdefault((leader[h], frozenset(renamed(h))), h) for h in rules}
        if finer == leader:
            return {head: list(renamed(head)) for head in rules if leader[head] == head}
        leader = finer


def _written_out(rules: Rules, tokens: set[int]) -> Rules:
    """Replace each nonterminal that has one rule by that rule's body, unless it is a long token."""
    rules = dict(rules)
    for head in list(rules):
        (only, *others) = rules[head]
        if others or (head in tokens and len(only) > 1):
            continue
        if head == 0:
            continue
        del rules[head]
        for other, bodies in rules.items():
            written = (tuple(y for x in b for y in (only if x == head else (x,))) for b in bodies)
            rules[other] = list(dict.fromkeys(written))
    return rules


def _factored(rules: Rules) -> Rules:
    """Where a nonterminal has all the rules of another, give it one unit rule instead."""
    rules = dict(rules)
    for members in _CLASSES.values():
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


def _named(rules: Rules, tokens: set[int]) -> Grammar:
    start = 0
    match rules[0]:
        case [(int(only),)]:
            start = only
    heads = [start]
    for head in heads:
        heads += dict.fromkeys(x for b in rules[head] for x in b if isinstance(x, int) and x not in heads)
    used = Counter[str]()

    def fresh(stem: str) -> Nonterminal:
        used[stem] += 1
        return Nonterminal(stem if used[stem] == 1 else f"{stem}_{used[stem]}")

    stems = {head: None if head == start else _stem(rules, head, tokens) for head in heads}
    plain = [head for head in heads if stems[head] is None]
    names = {head: nth_name(number) for number, head in enumerate(plain)}
    names |= {head: fresh(stem) for head, stem in stems.items() if stem is not None}
    keywords: dict[str, Nonterminal] = {}

    def symbols(body: Body) -> Iterator[Symbol]:
        for each in body:
            if isinstance(each, int):
                yield names[each]
            elif len(body) > 1 and len(each) > 2 and each.isascii() and each.isalpha():
                if each not in keywords:
                    keywords[each] = fresh(each)
                yield keywords[each]
            else:
                yield from each

    def ordered(bodies: list[Body]) -> list[Body]:
        return sorted(bodies, key=lambda b: (not b, len(b) == 1, str(b[0]) if len(b) == 1 and isinstance(b[0], str) else ""))

    written = [Rule(names[h], tuple(symbols(b))) for h in names for b in ordered(rules[h])]
    written += [Rule(name, tuple(keyword)) for keyword, name in keywords.items()]
    return Grammar([names[start]], written)


def _characters(rules: Rules, head: int) -> set[str]:
    """All that its words may hold."""
    heads, found = [head], set[str]()
    for each in heads:
        for symbol in (x for body in rules[each] for x in body):
            if isinstance(symbol, str):
                found.update(symbol)
            elif symbol not in heads:
                heads.append(symbol)
    return found


def _stem(rules: Rules, head: int, tokens: set[int]) -> str | None:
    """A name for what a class or a token holds. Other nonterminals have none."""
    bodies, held = rules[head], _characters(rules, head)
    is_blank = all(map(str.isspace, held))
    if head in tokens:
        if is_blank:
            return "space"
        if all(map(str.isdigit, held)):
            return "number"
        return "text" if len(held - set(_CLASSES["alnum"])) > 10 else "name"
    if () in bodies and len(bodies) == 2:
        match max(bodies, key=len):
            case (int(only),) if stem := only != head and _stem(rules, only, tokens):
                return f"opt_{stem}"
    singles = [body[0] for body in bodies if len(body) == 1]
    if len(singles) <= len(bodies) // 2 or any(isinstance(x, int) and len(rules[x][0]) != 1 for x in singles):
        return None
    if any(isinstance(each, str) and len(each) > 1 for each in singles):
        return None if any(isinstance(x, int) for x in singles) else "keyword" if any(map(str.isalpha, held)) else "sign"
    if name := next((name for name, members in _CLASSES.items() if held == set(members)), None):
        return name
    if is_blank:
        return "blank"
    if not any(map(str.isalnum, held)):
        return "sign"
    if all(map(str.isalnum, held)) and len(held) <= 6:
        return "one_of_" + "".join(sorted(held))
    return "character"
