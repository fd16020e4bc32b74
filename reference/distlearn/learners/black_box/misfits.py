"""Signs that a text fits a slot only by chance, and is no construct of that slot."""

from distlearn.learners.black_box.asking import Ask, fits
from distlearn.learners.black_box.phrases import Phrase, Role, Slot
from distlearn.learners.black_box.sketch import Sketch
from distlearn.learners.black_box.tokens import glues

_FEW = 2


def leans(sketch: Sketch, ask: Ask, slot: Slot, text: str) -> bool:
    """Whether the text needs its neighbour, at an end of a phrase where the default does not.

    So `return` is no statement, though a statement may follow it.
    """
    host, at = sketch.index.owners[slot][0]
    home = sketch.index.holders[host][0]
    if at not in (0, len(host.items) - 1) or home.role is not Role.CONSTRUCT:
        return False
    left, right = sketch.index.context(home)
    stands_alone = slot.default != "" and fits(ask, left, slot.default, right)
    return stands_alone and not fits(ask, left, text, right)


def peers_refuse(sketch: Sketch, ask: Ask, slot: Slot, left: str, text: str, right: str) -> bool:
    """Whether the text fits none of a few slots that have about the same fillers as this one."""
    index, own = sketch.index, {each for each in slot.fillers if isinstance(each, Phrase)}
    peers = (
        (index.context(other), other.default)
        for other in index.way_in
        if other is not slot and (_has_most(other, own) or _has_most(other, slot.fitted))
    )
    contexts = [(a, b) for (a, b), default in peers if not glues(a, default, text, b)]
    # A peer with the same neighbour on one side says nothing about that side.
    lefts = [(a, b) for a, b in contexts if a.rstrip()[-1:] != left.rstrip()[-1:]][:_FEW]
    rights = [(a, b) for a, b in contexts if b.lstrip()[:1] != right.lstrip()[:1]][:_FEW]
    return any(some and not any(fits(ask, a, text, b) for a, b in some) for some in (lefts, rights))


def _has_most(slot: Slot, phrases: set[Phrase]) -> bool:
    return len(phrases) > 1 and len(phrases & slot.fillers.keys()) > 0.7 * len(phrases)
