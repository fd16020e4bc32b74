"""The checks that a language is k-reversible, and that it is k-testable."""

from functools import partial
from typing import Unpack

from distlearn import Language, Progress
from distlearn.errors import check_natural
from distlearn.learners.regular.factors import WIDTH
from distlearn_proofs.certificates.regular import leaders
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.checks.entry import LANGUAGE, CheckEntry, OwnOption
from distlearn_proofs.checks.regular.factor_sets.check import check_factor_sets
from distlearn_proofs.checks.regular.factor_sets.witness import SameFactors
from distlearn_proofs.checks.regular.on_automata import BY_AUTOMATON, decide_on_automaton
from distlearn_proofs.checks.regular.splicing.engines import enumerate_for_splice, solve_for_splice
from distlearn_proofs.checks.regular.splicing.exact import shortest_splice
from distlearn_proofs.checks.regular.splicing.witness import Demand, FailedSplice
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.procedure import CheckOptions, Run
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.running.window import Lengths, validate_window, word_lengths
from distlearn_proofs.verdicts.verdict import Verdict


@claiming("reversible")
def check_reversible(
    language: Language, up_to: int | None = None, *, k: int = 1, **options: Unpack[CheckOptions]
) -> Verdict[FailedSplice]:
    """Whether prefixes that end in the same k tokens and share one continuation share all.

    That is k-reversibility (Angluin 1982). All four words have at most `up_to` tokens.

    >>> from distlearn import WordList
    >>> [bool(check_reversible(WordList(["a", "aa"]), 4, k=k)) for k in (1, 2)]
    [False, True]
    """
    up_to = chosen_bound(up_to, language)
    validate_window(language, up_to)
    check_natural("k", k)
    return _check(language, Demand(k, True), up_to, options)


@claiming("locally-testable")
def check_locally_testable(
    language: Language,
    up_to: int | None = None,
    *,
    k: int = 1,
    full: bool = False,
    **options: Unpack[CheckOptions],
) -> Verdict[FailedSplice | SameFactors]:
    """Whether a word's padded factors of k tokens decide it: one by one or, if `full`, as a set.

    The first holds just if prefixes of words that end in the same k − 1 tokens have the same
    continuations. Each word of a witness has at most `up_to` tokens.

    >>> from distlearn import Grammar
    >>> check_locally_testable(Grammar.from_text("S -> a b S | a b"), 6, k=2).outcome.value
    'proved'
    """
    up_to = chosen_bound(up_to, language)
    validate_window(language, up_to)
    check_natural("k", k)
    WIDTH.checked(k)
    if full:
        return check_factor_sets(language, k, up_to, options)
    return _check(language, Demand(k - 1, False), up_to, options)


def _check(
    language: Language, demand: Demand, up_to: int, options: CheckOptions
) -> Verdict[FailedSplice]:
    exactly, in_window = partial(_exactly, language, demand), partial(_in_window, language, demand)
    return decide_on_automaton(language, exactly, in_window, up_to, options)


def _exactly(
    language: Language, demand: Demand, acceptor: Acceptor, run: Run, progress: Progress
) -> Verdict[FailedSplice]:
    if (witness := shortest_splice(acceptor.automaton, demand, progress)) is None:
        proof = (leaders.Reversible if demand.if_shared else leaders.StrictlyTestable).of(acceptor)

        def flaw() -> str | None:
            if demand.if_shared:
                return leaders.reversible_flaw(language, demand.overlap, proof, progress)
            return leaders.factors_flaw(language, demand.overlap + 1, proof, progress, full=False)

        reason = "prefixes that must agree lead to one state of the minimal automaton"
        return certified(proof, flaw, method="automaton", reason=reason, procedure=BY_AUTOMATON)
    replays = witness.refutes(language, witness.size)
    return run.refuted(witness, witness.size, "automaton", replays=replays)


def _in_window(language: Language, demand: Demand, run: Run) -> Verdict[FailedSplice]:
    # Of two different prefixes that end alike, one has more than the overlap.
    least, longest = demand.overlap + 1, word_lengths(language).most
    solve = partial(solve_for_splice, language, demand, run.solver)
    return run.search(
        run.either_engine(language, solve, partial(enumerate_for_splice, language, demand)),
        sizes=Lengths(least, 2 * longest - demand.overlap if longest >= least else 0),
        replay=lambda witness, bound: witness.refutes(language, bound),
        vacuity=lambda _: vacuity(language, run.up_to, run.keep_time, least),
    )


REVERSIBLE = CheckEntry(
    summary="Is the language k-reversible?",
    details="Looks for prefixes that end in the same K tokens, and share one continuation but not "
    "another. All four words have at most N tokens, but the auto engine decides a regular "
    "language outright.",
    examples=("even.dfa --up-to 9 -k 0",),
    operands=(LANGUAGE,),
    options=(
        OwnOption("k", int, 1, "The tokens that two prefixes end in alike.", metavar="K", least=0),
    ),
    function=check_reversible,
)


LOCALLY_TESTABLE = CheckEntry(
    summary="Do a word's factors of K tokens decide it?",
    details="Looks for two words that splice, where they have K - 1 tokens in common, into a "
    "non-word. With --full, it looks for a word and a non-word with the same factors. All "
    "have at most N tokens, but the auto engine decides a regular language outright.",
    examples=("grammar.cfg --up-to 9 -k 2",),
    operands=(LANGUAGE,),
    options=(
        OwnOption("k", int, 1, "A factor's length.", metavar="K", least=1),
        OwnOption(
            "full",
            bool,
            False,
            "Test whole sets of factors, or each factor alone.",
            flag="--full/--strict",
        ),
    ),
    function=check_locally_testable,
)
