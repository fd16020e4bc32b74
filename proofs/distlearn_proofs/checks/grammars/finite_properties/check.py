"""The checks of the finite kernel and finite context properties (Kanazawa and Yoshinaka 2017)."""

import math
from dataclasses import replace
from typing import Unpack

from distlearn import Grammar, InputError, Nonterminal, Progress, trim
from distlearn.progress import silent
from distlearn.work import OutOfTimeError, UndecidedError
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry, OwnOption
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
)
from distlearn_proofs.checks.grammars.finite_properties.verdict import (
    Claim,
    DescriptionVerdict,
    refuted,
)
from distlearn_proofs.checks.grammars.finite_properties.window import in_window
from distlearn_proofs.checks.grammars.finite_properties.witness import (
    Stray,
)
from distlearn_proofs.running.bounds import CUTS, chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.giving_up import GIVING_UP
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import noting, noting_lost_time
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, require_replay


@claiming("finite-kernel", late=DescriptionVerdict)
def check_finite_kernel(
    grammar: Grammar,
    up_to: int | None = None,
    *,
    k: int = 1,
    strong: bool = False,
    **options: Unpack[CheckOptions],
) -> DescriptionVerdict:
    """Whether each useful A has a set S of 1 to k strings with S▷◁ = L(G,A)▷◁.

    If `strong`, S▷◁ must be L(G,A) itself. The strings have at most `up_to` tokens, and are tried
    at least that far. If none will do, the verdict is `unknown`. A finite language is decided.

    >>> print(check_finite_kernel(Grammar.from_text("S -> S S | a S b | ε"), 6))
    proved (inclusions): the weak 1-FKP, with these sets
    re-checked: sets 1
    S: {ε}
    """
    up_to = chosen_bound(up_to, grammar, cuts=CUTS // 4)
    return _check(Claim(grammar, Side.STRINGS, k, strong), up_to, options)


@claiming("finite-context", late=DescriptionVerdict)
def check_finite_context(
    grammar: Grammar,
    up_to: int | None = None,
    *,
    k: int = 1,
    strong: bool = True,
    **options: Unpack[CheckOptions],
) -> DescriptionVerdict:
    """Whether each useful A has a set C of 1 to k contexts with C◁ = L(G,A).

    If not `strong`, C◁ must be L(G,A)▷◁. The contexts have at most `up_to` tokens, and are tried
    at least that far. If none will do, the verdict is `unknown`. A finite language is decided.

    >>> print(check_finite_context(Grammar.from_text("S -> a T | ε\\nT -> S b"), 6))
    proved (inclusions): the strong 1-FCP, with these sets
    re-checked: sets 2
    S: {□}
    T: {a □}
    """
    up_to = chosen_bound(up_to, grammar)
    return _check(Claim(grammar, Side.CONTEXTS, k, strong), up_to, options)


def _check(claim: Claim, up_to: int, options: CheckOptions) -> DescriptionVerdict:
    """The verdict. Whatever the engine, a finite language is first tried whole."""
    require_grammar(claim.grammar, "a check of describing sets", up_to)
    if type(claim.k) is not int or claim.k < 1:
        raise InputError(f"k is a whole number, 1 or more, not {claim.k!r:.60}")
    claim = claim._replace(grammar=trim(claim.grammar))
    longest, engine = word_lengths(claim.grammar).most, Engine(options.get("engine", Engine.AUTO))

    def exactly(run: Run, watch: Progress) -> DescriptionVerdict | None:
        if not up_to < longest < math.inf:
            return None
        whole = replace(run, up_to=int(longest), engine=engine, keep_time=watch, progress=silent)
        if (verdict := _settled(claim, whole)).outcome is Outcome.UNKNOWN:
            raise (OutOfTimeError if verdict.ran_out else UndecidedError)(verdict.reason)
        return verdict

    def within(run: Run) -> DescriptionVerdict:
        return _settled(claim, replace(run, engine=engine))

    return decide(exactly, within, up_to, options | {"engine": Engine.AUTO})


def _settled(claim: Claim, run: Run) -> DescriptionVerdict:
    """The window's verdict. `auto` then tries to prove its sets, or to find a stray string."""
    sets: dict[Nonterminal, tuple[Member, ...]] = {}
    verdict = in_window(claim, run, sets)
    if run.engine is not Engine.AUTO or verdict.outcome is Outcome.REFUTED:
        return verdict
    from distlearn_proofs.checks.grammars.finite_properties.proving import METHOD, prove_sets
    from distlearn_proofs.checks.grammars.finite_properties.strays import find_stray

    grammar, _, k, strong = claim
    try:
        if verdict and (proof := prove_sets(grammar, sets, k, strong, run.watch())):
            exact = replace(verdict, outcome=Outcome.PROVED, bound=None, certificate=proof)
            return replace(exact, method=METHOD, trusts=None)
        is_open = strong and verdict.outcome is not Outcome.PROVED
        if is_open and (found := find_stray(grammar, run.watch())):
            stray = Stray.of(*found)
            require_replay(stray.refutes(grammar, run.watch()), METHOD, stray)
            note = "this string may not be the shortest"
            return noting(refuted(stray, claim, METHOD, run.up_to), note)
    except GIVING_UP as error:
        return noting_lost_time(verdict, error)
    return verdict


_STRONG = "Describe a nonterminal's words, or their closure."


FINITE_KERNEL = CheckEntry(
    summary="Do a few strings describe each nonterminal?",
    details="Looks for K strings of at most N tokens that share just the contexts that its words "
    "share. Each set is tried to length N or beyond. If none will do, the verdict is "
    "unknown, as longer strings may. The sets found are then proved, if they can be.",
    examples=("grammar.cfg --up-to 9 -k 2",),
    operands=(GRAMMAR,),
    options=(
        OwnOption("k", int, 1, "The most strings in a set.", metavar="K", least=1),
        OwnOption("strong", bool, False, _STRONG, flag="--strong/--weak"),
    ),
    function=check_finite_kernel,
)


FINITE_CONTEXT = CheckEntry(
    summary="Do a few contexts describe each nonterminal?",
    details="Looks for K contexts of at most N tokens that together accept just the nonterminal's "
    "words. Each set is tried to length N or beyond. If none will do, the verdict is "
    "unknown, as longer contexts may. The sets found are then proved, if they can be.",
    examples=("grammar.cfg --up-to 9 -k 2",),
    operands=(GRAMMAR,),
    options=(
        OwnOption("k", int, 1, "The most contexts in a set.", metavar="K", least=1),
        OwnOption("strong", bool, True, _STRONG, flag="--strong/--weak"),
    ),
    function=check_finite_context,
)
