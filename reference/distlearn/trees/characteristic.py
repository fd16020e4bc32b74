"""The characteristic sample of Clark and Eyraud (2007), with stubs for substrings."""

from collections.abc import Iterator

from distlearn.errors import LimitError
from distlearn.languages.least import least_around, least_below
from distlearn.trees.binary_form import ROOT, BinaryForm
from distlearn.trees.packed import (
    EMPTY_ENVIRONMENT,
    Environment,
    around_marker,
    glue,
    marker,
    stub_order,
)
from distlearn.trees.term import Term


def rule_witnesses(form: BinaryForm, max_length: int) -> tuple[Term, ...]:
    """For each rule, its least stub in its head's least environment."""
    steps = [step for own in form.steps.values() for step in own]
    for step in steps:
        if form.around[step.head] + step.size([form.least[c] for c in step.children]) > max_length:
            raise LimitError(
                "a tree of the sample would have too many nodes", max_length, "max_length"
            )
    if not steps:
        return ()

    def derived(index: int, below: list[tuple[int, str]]) -> tuple[int, str]:
        return stub_order(steps[index].apply([stub for _, stub in below]))

    outlines = [step[:2] for step in steps]
    least = {head: stub for head, (_, stub) in least_below(outlines, derived).items()}

    def narrowed(
        head: int, around: tuple[int, Environment]
    ) -> Iterator[tuple[tuple[int, Environment], int]]:
        for step in form.steps[head]:
            for at, child in enumerate(step.children):
                stubs = [least[each] for each in step.children]
                stubs[at] = marker(form.ranks[child])
                environment = around_marker(glue(around[1], step.apply(stubs)))
                yield (sum(map(len, environment)), environment), child

    around = least_around(ROOT, (0, EMPTY_ENVIRONMENT), narrowed)
    trees = {
        glue(around[step.head][1], step.apply([least[child] for child in step.children]))
        for step in steps
    }
    return tuple(map(form.signature.unpack, sorted(trees, key=stub_order)))
