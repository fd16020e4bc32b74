"""The check of a lemma: a proof by Z3, or a finite countermodel."""

from collections.abc import Iterator, Sequence
from itertools import compress, islice, product

from distlearn import InputError, Progress
from distlearn.progress import silent
from distlearn.work import deadline
from distlearn_proofs.certificates.first_order import (
    OPERATORS,
    RELATIONS,
    SETS,
    Expression,
    FiniteModel,
    monoid,
)
from distlearn_proofs.checks.entry import CheckEntry, Method, Operand, Takes
from distlearn_proofs.checks.lemmas.lemma import Lemma
from distlearn_proofs.checks.lemmas.statements import FALSE_LEMMAS, LEMMAS
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up, watching
from distlearn_proofs.solver.solver import Queries, Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

MAX_ELEMENTS = 4
_EFFORT = 300_000
_METHOD = "first-order logic"
_TRUSTS = "Z3's unsat on the denial of the lemma; the model shows only that the premises can hold"


def find_lemma(name: str) -> Lemma:
    """The lemma of that name, true or false."""
    known = {**LEMMAS, **FALSE_LEMMAS}
    if name not in known:
        raise InputError(f"no lemma is named {name!r:.40}; there are {', '.join(known)}")
    return known[name]


def check_lemma(
    lemma: Lemma | str,
    *,
    timeout: float | None = None,
    progress: Progress = silent,
    queries: Queries | None = None,
) -> Verdict[FiniteModel]:
    """Whether the lemma holds in every monoid, and so of all languages.

    A proof comes with a model of the premises, and a refutation with a smallest countermodel.
    Plain code replays both.

    >>> check_lemma("intersection").outcome.value, len(check_lemma("union").witness.times)
    ('proved', 3)
    """
    return _check(
        lemma if isinstance(lemma, Lemma) else find_lemma(lemma), timeout, progress, queries
    )


@claiming("lemmas")
def _check(
    lemma: Lemma, timeout: float | None, progress: Progress, queries: Queries | None
) -> Verdict[FiniteModel]:
    watch = watching(deadline(timeout), progress)
    symbols = (lemma.premises & lemma.conclusion & lemma.not_trivial).symbols()
    premises = monoid(with_reversal="reverse" in symbols) & lemma.premises
    denial = premises & ~lemma.conclusion
    with Solver(queries) as solver:
        try:
            commands = ["(declare-sort M 0)\n(declare-const e M)\n", *_assertion(denial)]
            solver.load_commands(commands, "unsat means that the lemma is true", logic="UF")
            if not solver.refutes(_EFFORT, watch):
                if model := _smallest_model(solver, denial, "the lemma is false", watch):
                    return Verdict(Outcome.REFUTED, method=_METHOD, witness=model)
                reason = (
                    f"there is no proof in sight, nor a countermodel of {MAX_ELEMENTS} elements"
                )
            elif model := _smallest_model(
                solver, premises & lemma.not_trivial, "the premises can hold", watch
            ):
                reason = "true in every monoid, and the premises hold in this one"
                return Verdict(
                    Outcome.PROVED, method=_METHOD, certificate=model, reason=reason, trusts=_TRUSTS
                )
            else:
                reason = (
                    f"it may be vacuous: no monoid of {MAX_ELEMENTS} elements meets the premises"
                )
        except GIVING_UP as error:
            return gave_up(error, _METHOD)
    return Verdict(Outcome.UNKNOWN, method=_METHOD, reason=reason)


def _free(formula: Expression) -> list[str]:
    return sorted(set(formula.symbols()) - OPERATORS)


def _assertion(formula: Expression, elements: Sequence[str] = ()) -> Iterator[str]:
    yield "(declare-fun times (M M) M)\n(declare-fun reverse (M) M)\n"
    yield from (f"(declare-fun {name} (M M) Bool)\n" for name in RELATIONS)
    yield from (f"(declare-fun {name} (M) Bool)\n" for name in SETS)
    yield from (f"(declare-const {name} M)\n" for name in _free(formula))
    yield f"(assert {formula.text(elements)})\n"


def _smallest_model(
    solver: Solver, formula: Expression, meaning: str, progress: Progress
) -> FiniteModel | None:
    for size in range(1, MAX_ELEMENTS + 1):
        if model := _model(solver, formula, size, meaning, progress):
            require_replay(model.satisfies(formula), "z3", model)
            return model
    return None


def _model(
    solver: Solver, formula: Expression, size: int, meaning: str, progress: Progress
) -> FiniteModel | None:
    elements = ["e", *(f"m{index}" for index in range(1, size))]
    sort = f"(declare-datatype M ({' '.join(f'({each})' for each in elements)}))\n"
    solver.load_commands(
        [sort, *_assertion(formula, elements)], f"sat means that {meaning}", logic="QF_UFDT"
    )
    symbols, free = set(formula.symbols()), _free(formula)
    sets = [name for name in SETS if name in symbols]
    reversals = [f"(reverse {each})" for each in elements if "reverse" in symbols]
    terms = [f"(times {left} {right})" for left in elements for right in elements]
    terms += [*reversals, *free, *(f"({name} {each})" for name in sets for each in elements)]
    pairs = list(product(filter(symbols.__contains__, RELATIONS), range(size), range(size)))
    terms += [f"({name} {elements[left]} {elements[right]})" for name, left, right in pairs]
    answers = solver.values([], terms, progress)
    if answers is None:
        return None
    meanings = {"false": 0, "true": 1, **{each: index for index, each in enumerate(elements)}}
    values = (meanings[answer] for answer in answers)
    times = tuple(tuple(islice(values, size)) for _ in elements)
    reverse = tuple(islice(values, len(reversals)))
    named = tuple((name, next(values)) for name in free)
    members = tuple((name, tuple(each for each in range(size) if next(values))) for name in sets)
    return FiniteModel(times, reverse, members, named, tuple(compress(pairs, values)))


ENTRY = CheckEntry(
    summary="Prove general lemmas about all languages.",
    details="Each is proved in first-order logic over any monoid, or refuted in a finite one. "
    "--timeout applies to each lemma.",
    examples=("intersection union",),
    operands=(Operand("lemma", Takes.LEMMA),),
    bound=None,
    method=Method.LOGIC,
    function=check_lemma,
)
