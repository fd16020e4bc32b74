"""L* as a fallback for the other learners that ask queries.

Each of their classes contains the regular languages, but they can need far more work for one than
L* does. They make a nonterminal for each congruence class, and an automaton of six states may have
thousands of classes.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import prefix_tree
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.tidy import NumberedBody, tidy_grammar
from distlearn.formalisms.shapes import RANK
from distlearn.languages.nonterminal import Nonterminal
from distlearn.learners.querying.repair import Attempt, Repair, Result
from distlearn.learners.states import MAX_STATES
from distlearn.settings import Settings
from distlearn.teachers.report import Tested
from distlearn.words.word import Word

if TYPE_CHECKING:
    from distlearn.multiple.grammar import MultipleGrammar

FALLBACK_STATES = replace(MAX_STATES, help="The most states, if it falls back on L*.")

# If the target may not be regular, a quick attempt and a full one stop at this many states.
_FEW_STATES, _MANY_STATES = 16, 1000
_MOST_ARCS = 5000
_SHARE = 10


def with_fallbacks(
    run: Repair[Word, Result],
    own: Callable[[Settings], Result],
    convert: Callable[[Automaton], Result],
    others: Iterable[Attempt[Result]] = (),
    *,
    can_be_exact: bool = False,
) -> Iterator[Attempt[Result]]:
    """The attempts in order: `own` quickly, L* quickly, the `others`, `own` and then L* in full.

    `can_be_exact` says that the results of `own` are context-free, so that they can sometimes be
    proved equal to the oracle's automaton.
    """
    whole = Attempt(partial(own, run.settings))
    # Under a bound, a fallback could pass the tests by memorising them. So the learner's own
    # algorithm runs first, and in full.
    goes_first = run.settings.literal or run.trials.bound is not None
    if goes_first:
        yield whole
    elif can_be_exact or not run.must_be_exact:
        yield Attempt(partial(own, run.quickly()), is_quick=True)
    if not run.settings.literal:
        yield from regular_attempt(run, convert, is_quick=True)
        yield from others
        yield from () if goes_first else (whole,)
        yield from regular_attempt(run, convert, is_quick=False)


def regular_attempt(
    run: Repair[Word, Result], convert: Callable[[Automaton], Result], *, is_quick: bool
) -> Iterator[Attempt[Result]]:
    """An attempt with L*. A quick one stops after a few states, unless the oracle is regular.

    There is none at rank 0, which allows no nonterminal in a body.
    """
    if not run.settings[RANK]:
        return
    target = run.trials.automaton
    if target is not None and len(target.moves) * len(target.alphabet) > _MOST_ARCS:
        # L* would end with this very automaton, after millions of queries.
        yield Attempt(partial(_copy, run, convert), fallback="the oracle's own automaton")
    else:
        yield Attempt(partial(_learn, run, convert, is_quick), is_quick, fallback="lstar")


def _copy(run: Repair[Word, Result], convert: Callable[[Automaton], Result]) -> Result:
    assert run.trials.automaton is not None
    run.oracle.tested = Tested(is_exact=True)
    return convert(run.trials.automaton.minimal())


def _learn(
    run: Repair[Word, Result], convert: Callable[[Automaton], Result], is_quick: bool
) -> Result:
    # Imported late, because most runs end before they need it.
    from distlearn.learners.querying.lstar_loop import learned_automaton

    limits, states = run.settings, min(run.settings[MAX_STATES], run.settings.max_rules)
    if run.trials.automaton is None:
        limits = run.quickly() if is_quick else run.share(_SHARE)
        states = min(states, _FEW_STATES if is_quick else _MANY_STATES)
    limits = limits.with_option(MAX_STATES, states)
    # A deeper automaton could pass the tests only because it has memorised them.
    return convert(learned_automaton(run, convert, limits, max_depth=run.trials.patience))


def right_linear(automaton: Automaton) -> Grammar:
    """A tidy grammar for a minimal automaton. Each nonterminal is what follows some prefix.

    >>> print(right_linear(Automaton(0, [(0, "a", 1), (1, "b", 0)], [0])))
    S -> 'a' 'b' S |
    """
    if not automaton.accepting:
        return trim(Grammar([Nonterminal("S")], []))
    bodies: list[list[NumberedBody]] = [list(row.items()) for row in automaton.moves]
    for state in automaton.accepting:
        bodies[state].append(())
    # A last state would have ε as its only rule, so the arcs into it end without it.
    bodies = [[b[:1] if b and not automaton.moves[int(b[1])] else b for b in own] for own in bodies]
    return tidy_grammar([(0,)], bodies)


def as_tuples(automaton: Automaton) -> "MultipleGrammar":
    """The right-linear grammar, as a multiple context-free grammar of dimension 1."""
    from distlearn.multiple.grammar import MultipleGrammar

    return MultipleGrammar.from_grammar(right_linear(automaton))


def listed(sample: Iterable[Word], convert: Callable[[Automaton], Result]) -> Callable[[], Result]:
    """A result that just lists the sample, for a run that stops before its first hypothesis."""
    return lambda: convert(prefix_tree(sample).minimal())
