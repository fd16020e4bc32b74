"""The equations that a presentation still lacks: overlaps that do not join, and cancellations."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from distlearn.cancellative.equations import Equation
from distlearn.cancellative.presentation import Presentation
from distlearn.graphs import grouped
from distlearn.words.alphabet import Packed


class Consequence(NamedTuple):
    """If `form` is live, then left = right.

    Between the symbols `before` and `after`, each side reduces to `form`, or is a reduct of it.
    """

    form: Packed
    left: Packed
    right: Packed
    before: Packed = ""
    after: Packed = ""


def consequences(system: Presentation) -> list[Consequence]:
    """Those whose form is a factor of the language."""
    found = [*_overlaps(system), *_cancellations(system, 1), *_cancellations(system, -1)]
    live = system.sentences.are_factors([system.spell(each.form) for each in found], system.budget)
    return [each for each, is_live in zip(found, live, strict=True) if is_live]


def as_equation(system: Presentation, consequence: Consequence) -> Equation:
    """Find the context that the two sides share. It raises `Refuted` if one does not fit there."""
    form, left, right, before, after = consequence
    outer = system.sentences.context_of(system.spell(form), system.budget)
    sides = (before + left + after, before + right + after)
    system.require_words(sides, *outer, (*sides, form))
    return Equation(left, right, outer[0] + system.spell(before), system.spell(after) + outer[1])


def _overlaps(system: Presentation) -> Iterator[Consequence]:
    by_first = grouped((body[0], body) for body in system.head_of)
    for body, head in system.head_of.items():
        for cut in range(1, len(body)):
            system.budget.spend(1 + len(by_first[body[cut]]) // 4)
            for other in by_first[body[cut]]:
                if other.startswith(body[cut:]):
                    rest = other[len(body) - cut :]
                    left, right = head + rest, body[:cut] + system.head_of[other]
                    if system.reduce(left) != system.reduce(right):
                        yield Consequence(body + rest, left, right)


def _cancellations(system: Presentation, direction: int) -> Iterator[Consequence]:
    """Irreducible x and y such that Xx and Xy reduce alike, or xX and yX if `direction` is -1."""
    bodies = ((body[::direction], head) for body, head in system.head_of.items())
    tails, symbols = grouped((body[0], (body[1:], head)) for body, head in bodies), system.symbols

    def is_reduced(form: Packed) -> bool:
        return system.reduce(form[::direction]) == form[::direction]

    def clashes(p: Packed, q: Packed) -> Iterator[Packed]:
        """The shortest s that make ps and qs irreducible and alike."""
        rests = [""]
        for rest in rests:
            x, y = p + rest, q + rest
            if rest and not (is_reduced(x) and is_reduced(y)):
                continue
            if not all(system.sentences.is_long(system.spell(each)) for each in (x, y)):
                rests += [rest + symbol for symbol in symbols]
            elif system.are_alike(x[::direction], y[::direction]):
                yield rest

    for first in list(tails):
        labels: defaultdict[Packed, list[Packed]] = defaultdict(list, {first: [""]})
        found = [(first, "")]
        for symbol, taken in found:
            for tail, head in tails.get(symbol, ()):
                if (p := taken + tail) in labels[head] or not is_reduced(p):
                    continue
                is_new = True
                for q in labels[head]:
                    for rest in clashes(p, q):
                        forms = (each[::direction] for each in (head + rest, p + rest, q + rest))
                        yield Consequence(*forms, *(first, "")[::direction])
                        is_new = is_new and bool(rest)
                # One label of each type is enough to go on with, and keeps the walk finite.
                if is_new:
                    labels[head].append(p)
                    found.append((head, p))
