"""The characteristic sample of Clark and Eyraud (2007), with stubs for substrings."""

from collections.abc import Sequence

from distlearn.languages.witnesses import Algebra
from distlearn.trees.binary_form import ROOT, BinaryForm, Step
from distlearn.trees.packed import (
    EMPTY_ENVIRONMENT,
    Environment,
    Stub,
    around_marker,
    glue,
    marker,
    rank_of,
    stub_order,
)
from distlearn.trees.term import Term


def rule_witnesses(form: BinaryForm, max_length: int) -> tuple[Term, ...]:
    """For each rule, its least stub in its head's least environment."""
    trees = _STUBS.witnesses({ROOT: EMPTY_ENVIRONMENT}, form.rules, max_length)
    return tuple(map(form.signature.unpack, sorted(trees, key=stub_order)))


def _narrow(around: Environment, step: Step, stubs: Sequence[Stub], place: int) -> Environment:
    marked = [*stubs[:place], marker(rank_of(stubs[place])), *stubs[place + 1 :]]
    return around_marker(glue(around, step.apply(marked)))


_STUBS = Algebra[Step, Stub, Environment](
    compose=Step.apply,
    size=lambda step, stubs: stub_order("".join(stubs) or step.stub)[0],
    glue=glue,
    narrow=_narrow,
    order=stub_order,
    context_order=lambda around: (sum(map(len, around)), around),
    example="a tree of at least {:,} nodes",
)
