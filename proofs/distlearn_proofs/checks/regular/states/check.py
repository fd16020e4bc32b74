"""The check that a language is regular, with at most so many states."""

from functools import partial
from typing import Unpack

from distlearn import InputError, Language, Progress, Word
from distlearn_proofs.checks.entry import LANGUAGE, CheckEntry, OwnOption
from distlearn_proofs.checks.regular.states.engines import (
    enumerate_for_prefixes,
    shortest_prefixes,
    solve_for_prefixes,
)
from distlearn_proofs.checks.regular.states.witness import DistinctPrefixes
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import too_small
from distlearn_proofs.running.window import Lengths, validate_window, window_words, word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict


@claiming("regular")
def check_regular(
    language: Language, up_to: int | None = None, *, states: int, **options: Unpack[CheckOptions]
) -> Verdict[DistinctPrefixes]:
    """Whether an `Automaton` with at most that many states has the language.

    A missing arc rejects, so no dead state is counted. The witness is one prefix more than that,
    any two of which are told apart by words of at most `up_to` tokens.

    >>> from distlearn import Grammar
    >>> print(check_regular(Grammar.from_text("S -> a S b | c"), 9, states=3))
    refuted (enumerate)
    4 prefixes need a state each: ε; a; c; a c
    these suffixes tell them apart: ε; b; c; c b
    """
    up_to = chosen_bound(up_to, language)
    validate_window(language, up_to)
    if type(states) is not int or states < 1:
        raise InputError(f"an automaton has 1 state or more, not {states!r:.60}")
    exactly, in_window = partial(_exactly, language, states), partial(_in_window, language, states)
    return decide(exactly, in_window, up_to, options, about=language)


def _exactly(
    language: Language, states: int, run: Run, progress: Progress
) -> Verdict[DistinctPrefixes] | None:
    if (minimal := small_automaton(language, progress)) is None:
        return None
    if (needed := len(minimal.moves)) <= states:
        reason = f"the minimal automaton has {needed:,} state{'s' * (needed > 1)}"
        return Verdict(Outcome.PROVED, method="automaton", reason=reason)
    witness, size = shortest_prefixes(minimal, states + 1, progress)
    replays = witness.refutes(language, states, size)
    return run.refuted(witness, size, "automaton", replays=replays)


def _in_window(language: Language, states: int, run: Run) -> Verdict[DistinctPrefixes]:
    solve = partial(solve_for_prefixes, language, states + 1, run.solver)
    return run.search(
        run.either_engine(language, solve, partial(enumerate_for_prefixes, language, states + 1)),
        sizes=Lengths(1, 2 * word_lengths(language).most),
        replay=lambda witness, bound: witness.refutes(language, states, bound),
        vacuity=lambda _: _vacuity(language, states, run),
    )


def _vacuity(language: Language, states: int, run: Run) -> str | None:
    prefixes: set[Word] = set()
    for word in window_words(language, run.up_to, run.keep_time):
        prefixes.update(word[:cut] for cut in range(len(word) + 1))
        if len(prefixes) > states:
            return None
    finding = f"the words up to length {run.up_to} have no more prefixes than there are states"
    return too_small(finding, run.up_to)


REGULAR = CheckEntry(
    summary="Has the language an automaton of at most M states?",
    details="Looks for M + 1 prefixes of words, any two of which are told apart by words of at "
    "most N tokens. The auto engine decides a regular language outright.",
    examples=("grammar.cfg --states 5 --up-to 9",),
    operands=(LANGUAGE,),
    options=(
        OwnOption(
            "states",
            int,
            None,
            "The most states, with no dead one.",
            is_required=True,
            metavar="M",
            least=1,
        ),
    ),
    function=check_regular,
)
