"""Recursion in an example, and the nonterminals that could name it."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import NamedRule, Shapes
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.material import Generators, Material, names


class Pump(NamedTuple, Generic[Part, Context, Operation]):
    """An example as context ⊙ shape(core), where the shape may perhaps be repeated."""

    context: Context
    shape: Operation
    core: Part


def pumps_of(
    formalism: Shapes[Part, Context, Operation, Result], example: Part
) -> Iterator[Pump[Part, Context, Operation]]:
    """Every way to see one part of the example inside another of the same sort."""
    for context, part in formalism.cuts(example):
        for shape, (core,) in formalism.shapes(part, 1):
            if core != part and formalism.sort_of_part(core) == formalism.sort_of_part(part):
                yield Pump(context, shape, core)


def repeated(
    formalism: Shapes[Part, Context, Operation, Result],
    pump: Pump[Part, Context, Operation],
    times: int,
) -> Part:
    """shapeⁿ(core)."""
    part = pump.core
    for _ in range(times):
        part = formalism.compose(pump.shape, [part])
    return part


def pumped(
    formalism: Shapes[Part, Context, Operation, Result], pump: Pump[Part, Context, Operation]
) -> tuple[Part, ...]:
    """The example with the shape twice, and three times. Twice alone may be accepted by chance."""
    return tuple(formalism.glue(pump.context, repeated(formalism, pump, n)) for n in (2, 3))


def loops_for(
    evidence: Evidence[Part, Context, Operation, Result],
    pump: Pump[Part, Context, Operation],
    naming: Material[Part, Context],
    most: Generators,
) -> Iterator[NamedRule[Part, Context, Operation]]:
    """The rules X → shape(X) that survive the filters, for X that fit the pump. Least X first."""
    formalism = evidence.formalism
    sort = formalism.sort_of_part(pump.core)
    run = [repeated(formalism, pump, times) for times in range(4)]
    inner = formalism.narrow(pump.context, pump.shape, (), ())
    contexts = [
        context
        for context in dict.fromkeys([*naming.contexts, inner] if most.contexts else ())
        if formalism.sort_of_context(context) == sort
        and all(evidence.fits(context, part) for part in run[1:3])
    ]
    parts = [
        part
        for part in dict.fromkeys([*run[:3], *naming.parts] if most.parts else ())
        if formalism.sort_of_part(part) == sort and evidence.fits(pump.context, part)
    ]
    for name in names(formalism, Material(parts, contexts), most):
        loop = NamedRule(name, pump.shape, (name,))
        if evidence.admits(name, run[1]) and evidence.audit(loop):
            yield loop
