"""Parts of a large grammar that derive most of its words, at far less cost.

A rule's weight is the length of the shortest word that uses it. A grammar that was learned from
too little has a few light rules that generalise, and a heavy one for each phrase of its sample.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from distlearn.context_free.acyclic_form import AcyclicForm

_FEWEST_PAIRS = 2000


def light_forms(form: "AcyclicForm") -> Iterator[tuple["AcyclicForm", int]]:
    """Forms that keep only the lightest rules: …, an eighth, a quarter and half of the binary ones.

    Each comes with a length, below which it derives the same words as the whole grammar.
    """
    if sum(map(len, form.pairs)) < 2 * _FEWEST_PAIRS:
        return
    shortest = form.shortest
    by_weight = sorted(
        (around + shortest[pair[0]] + shortest[pair[1]], head, pair)
        for head, around in form.shortest_context.items()
        for pair in form.pairs[head]
    )
    for halvings in reversed(range(1, (len(by_weight) // _FEWEST_PAIRS).bit_length())):
        count = len(by_weight) >> halvings
        pairs: list[list[tuple[int, int]]] = [[] for _ in form.pairs]
        for _, head, pair in by_weight[:count]:
            pairs[head].append(pair)
        yield replace(form, pairs=pairs), by_weight[count][0]
