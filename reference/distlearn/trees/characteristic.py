"""The characteristic sample of Clark and Eyraud (2007), with stubs for substrings."""

from collections.abc import Sequence

from distlearn.languages.least import SortKey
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
    trees = _Stubs(max_length).witnesses({ROOT: EMPTY_ENVIRONMENT}, form.rules)
    return tuple(map(form.signature.unpack, sorted(trees, key=stub_order)))


class _Stubs(Algebra[Step, Stub, Environment]):
    noun, unit = "tree", "node"

    def compose(self, operation: Step, parts: Sequence[Stub]) -> Stub:
        return operation.apply(parts)

    def size(self, operation: Step, parts: Sequence[Stub]) -> int:
        return stub_order("".join(parts) or operation.stub)[0]

    def glue(self, context: Environment, part: Stub) -> Stub:
        return glue(context, part)

    def narrow(
        self, context: Environment, operation: Step, parts: Sequence[Stub], place: int
    ) -> Environment:
        marked = [*parts[:place], marker(rank_of(parts[place])), *parts[place + 1 :]]
        return around_marker(glue(context, operation.apply(marked)))

    def order(self, part: Stub) -> SortKey:
        return stub_order(part)

    def context_order(self, context: Environment) -> SortKey:
        return sum(map(len, context)), context
