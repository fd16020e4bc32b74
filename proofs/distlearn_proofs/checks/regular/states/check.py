"""The check that a language is regular, with at most so many states."""

from functools import partial
from typing import TypeAlias, Unpack

from distlearn import Grammar, InputError, Language, LetterCounts, LimitError, Progress, Word
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.regular import acceptor
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.balance import Balance
from distlearn_proofs.certificates.regular.pumping import NotRegular
from distlearn_proofs.checks.entry import LANGUAGE, CheckEntry, OwnOption
from distlearn_proofs.checks.regular.regularity.counts import balance
from distlearn_proofs.checks.regular.regularity.search import regularity
from distlearn_proofs.checks.regular.states.engines import (
    enumerate_for_prefixes,
    shortest_prefixes,
    solve_for_prefixes,
)
from distlearn_proofs.checks.regular.states.witness import DistinctPrefixes
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import small_automaton
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import too_small
from distlearn_proofs.running.window import Lengths, validate_window, window_words, word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

Answer: TypeAlias = Verdict[DistinctPrefixes | NotRegular | Balance]


@claiming("regular")
def check_regular(
    language: Language,
    up_to: int | None = None,
    *,
    states: int | None = None,
    **options: Unpack[CheckOptions],
) -> Answer:
    """Whether an `Automaton` has the language, with at most that many states if any are given.

    A missing arc rejects, so no dead state is counted. The witness is one prefix more than that,
    any two of which are told apart by words of at most `up_to` tokens. Or else it is a family of
    strings which shows that no number of states is enough.

    >>> from distlearn import Grammar
    >>> print(check_regular(Grammar.from_text("S -> a S b | c"), 9, states=3))
    refuted (enumerate)
    4 prefixes need a state each: ε; a; c; a c
    these suffixes tell them apart: ε; b; c; c b
    >>> check_regular(Grammar.from_text("S -> S S | a")).reason
    'the minimal automaton has 2 states'
    """
    up_to = chosen_bound(up_to, language)
    validate_window(language, up_to)
    if states is not None and (type(states) is not int or states < 1):
        raise InputError(f"an automaton has 1 state or more, not {states!r:.60}")
    if states is None and Engine(options.get("engine", Engine.AUTO)) is not Engine.AUTO:
        raise InputError("no window tells whether a language is regular; give a number of states")
    exactly, in_window = partial(_exactly, language, states), partial(_in_window, language, states)
    return decide(exactly, in_window, up_to, options, about=language)


def _exactly(language: Language, states: int | None, run: Run, progress: Progress) -> Answer | None:
    try:
        minimal = small_automaton(language, progress)
    except (UndecidedError, LimitError):
        if states is not None:
            raise
        # Only the building of an automaton gives up, and it starts only where there is one.
        trusts = "that a word list, an automaton or a grammar without self-embedding is regular"
        return Verdict(Outcome.PROVED, method="definition", trusts=trusts)
    if minimal is not None:
        return _on_automaton(language, states, Acceptor(minimal), run, progress)
    found: Acceptor | NotRegular | Balance | None = None
    if isinstance(language, Grammar):
        found = regularity(language, progress)
    elif isinstance(language, LetterCounts):
        found = balance(language, progress)
    if isinstance(found, Acceptor):
        return _on_automaton(language, states, found, run, progress)
    if found is None:
        return None
    if states is None:
        return Verdict(Outcome.REFUTED, method="pumping", witness=found)
    if (least := _in_window(language, states, run)).outcome is Outcome.REFUTED:
        return least
    reason = "no number of states is enough; this may not be the shortest witness"
    return Verdict(Outcome.REFUTED, method="pumping", witness=found, reason=reason)


def _on_automaton(
    language: Language, states: int | None, proof: Acceptor, run: Run, progress: Progress
) -> Answer:
    needed = len(proof.automaton.moves)
    if states is None or needed <= states:
        reason = f"the minimal automaton has {needed:,} state{'s' * (needed > 1)}"
        flaw = partial(acceptor.flaw, language, proof, progress)
        procedure = "the construction of the minimal automaton"
        return certified(proof, flaw, method="automaton", reason=reason, procedure=procedure)
    witness, size = shortest_prefixes(proof.automaton, states + 1, progress)
    replays = witness.refutes(language, states, size)
    return run.refuted(witness, size, "automaton", replays=replays)


def _in_window(language: Language, states: int | None, run: Run) -> Answer:
    if states is None:
        reason = "no proof was found either way; with a number of states, a window is checked"
        return Verdict(Outcome.UNKNOWN, method="search", reason=reason)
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
    summary="Is the language regular, or has it an automaton of M states?",
    details="Looks for an automaton, and for strings x u^i w v^j y in which the language compares "
    "i with j. With --states, it also looks for M + 1 prefixes of words, any two of which are "
    "told apart by words of at most N tokens.",
    examples=(
        "grammar.cfg",
        "grammar.cfg --states 5 --up-to 9",
    ),
    operands=(LANGUAGE,),
    options=(
        OwnOption(
            "states",
            int,
            None,
            "The most states, with no dead one. By default, any number.",
            metavar="M",
            least=1,
        ),
    ),
    function=check_regular,
)
