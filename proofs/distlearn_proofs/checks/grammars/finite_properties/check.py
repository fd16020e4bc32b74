"""The checks of the finite kernel and finite context properties (Kanazawa and Yoshinaka 2017)."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Unpack

from distlearn import Grammar, InputError, Nonterminal, Progress, shortlex, show, trim
from distlearn.languages.limits import MAX_LENGTH
from distlearn.progress import silent
from distlearn.work import UndecidedError
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry, OwnOption
from distlearn_proofs.checks.grammars.finite_properties.enumerative import Listing
from distlearn_proofs.checks.grammars.finite_properties.search import SetSearch
from distlearn_proofs.checks.grammars.finite_properties.symbolic import Solving
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
    strings_of,
    subjects,
)
from distlearn_proofs.checks.grammars.finite_properties.witness import (
    Description,
    NoDescription,
    Stray,
    is_certain,
)
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.running.engine import Engine, cheaper_engine, listing_engine
from distlearn_proofs.running.giving_up import GIVING_UP, why
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import noting, unseen_rule
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.forms import DetailedVerdict
from distlearn_proofs.verdicts.verdict import Outcome, require_replay


@dataclass(frozen=True, kw_only=True)
class DescriptionVerdict(DetailedVerdict[NoDescription | Stray]):
    """A verdict that, if it holds, has a description of each useful nonterminal."""

    descriptions: tuple[Description, ...] = ()
    no_short_description: NoDescription | None = None
    """Why no set of members within the bound will do, where a longer member still may."""

    def __str__(self) -> str:
        details = filter(None, (*self.descriptions, self.no_short_description))
        return "\n".join((super().__str__(), *map(str, details)))


class _Claim(NamedTuple):
    grammar: Grammar
    side: Side
    k: int
    strong: bool

    def __str__(self) -> str:
        letters = "FKP" if self.side is Side.STRINGS else "FCP"
        return f"the {'strong' if self.strong else 'weak'} {self.k}-{letters}"


@claiming("finite-kernel")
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
    re-checked: a set for each of 1 nonterminal
    S: {ε}
    """
    up_to = chosen_bound(up_to, grammar)
    return _check(_Claim(grammar, Side.STRINGS, k, strong), up_to, options)


@claiming("finite-context")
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
    re-checked: a set for each of 2 nonterminals
    S: {□}
    T: {a □}
    """
    up_to = chosen_bound(up_to, grammar)
    return _check(_Claim(grammar, Side.CONTEXTS, k, strong), up_to, options)


def _check(claim: _Claim, up_to: int, options: CheckOptions) -> DescriptionVerdict:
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
            raise UndecidedError(verdict.reason)
        return verdict

    def in_window(run: Run) -> DescriptionVerdict:
        return _settled(claim, replace(run, engine=engine))

    return decide(exactly, in_window, up_to, options | {"engine": Engine.AUTO})


def _settled(claim: _Claim, run: Run) -> DescriptionVerdict:
    """The window's verdict. `auto` then tries to prove its sets, or to find a stray string."""
    sets: dict[Nonterminal, tuple[Member, ...]] = {}
    verdict = _in_window(claim, run, sets)
    if run.engine is not Engine.AUTO or verdict.outcome is Outcome.REFUTED:
        return verdict
    from distlearn_proofs.checks.grammars.finite_properties.proving import METHOD, prove_sets
    from distlearn_proofs.checks.grammars.finite_properties.strays import find_stray

    grammar, _, k, strong = claim
    with suppress(*GIVING_UP):
        if verdict and (proof := prove_sets(grammar, sets, k, strong, run.watch())):
            exact = replace(verdict, outcome=Outcome.PROVED, bound=None, trusts=None)
            return replace(exact, method=METHOD, certificate=proof)
        is_open = strong and verdict.outcome is not Outcome.PROVED
        if is_open and (found := find_stray(grammar, run.watch())):
            stray = Stray.of(*found)
            require_replay(stray.refutes(grammar, run.watch()), METHOD, stray)
            note = "this string may not be the shortest"
            return noting(_refuted(stray, claim, METHOD, run.up_to), note)
    return verdict


def _in_window(
    claim: _Claim, run: Run, sets: dict[Nonterminal, tuple[Member, ...]]
) -> DescriptionVerdict:
    """Look for a describing set for each nonterminal, and put in `sets` what a proof of it needs.

    Every member of a set is part of a word. So if the window holds the whole language, no set is
    left out, and the verdict is exact.
    """
    grammar, side, k, strong = claim
    longest, asked = word_lengths(grammar).most, run.up_to
    if is_whole := longest <= asked:
        run = replace(run, up_to=int(longest))
    watch = run.watch()
    engine = listing_engine(run.engine)
    found, doubts, undescribed = [], [], None
    try:
        if reason := unseen_rule(grammar, run.up_to):
            raise UndecidedError(reason)
        if run.up_to > MAX_LENGTH:
            raise UndecidedError(f"words of over {MAX_LENGTH:,} tokens are too long to parse")
        if run.engine is Engine.AUTO:
            engine = cheaper_engine(grammar, run.up_to, watch)
        finder: Listing | Solving = Listing(grammar, watch)
        if engine is Engine.Z3:
            finder = Solving(grammar, run.solver, watch)
        beyond = None
        if run.engine is Engine.AUTO and not is_whole:
            from distlearn_proofs.checks.grammars.finite_properties.far_trials import FarTrials

            beyond = FarTrials(grammar, strong, watch)
        for subject in subjects(grammar):
            search = SetSearch(grammar, subject, finder, engine.value, run.up_to, beyond)
            answer = _answer(search, side, k, strong, watch)
            if isinstance(answer, Description):
                found.append(answer)
                sets[answer.nonterminal] = (*answer.members, *search.closing)
            elif isinstance(answer, str):
                doubts.append(answer)  # a later nonterminal may still refute for certain
            elif is_whole or isinstance(answer, Stray):
                return _refuted(answer, claim, engine.value, asked)
            else:
                undescribed = undescribed or answer
                if not (strong and side is Side.STRINGS):
                    break  # only a strong kernel can be refuted for certain
    except GIVING_UP as error:
        doubts.append(why(error))
    if undescribed:
        reason = (
            f"{claim} fails for {undescribed.nonterminal} with {side}s up to length {run.up_to}; "
            f"longer {side}s were not tried"
        )
        return DescriptionVerdict(
            Outcome.UNKNOWN, method=engine.value, reason=reason, no_short_description=undescribed
        )
    if doubts:
        return DescriptionVerdict(Outcome.UNKNOWN, method=engine.value, reason=doubts[0])
    reason = f"{claim}, with these sets" if found else "no nonterminal is useful"
    outcome, bound = (Outcome.PROVED, None) if is_whole else (Outcome.HOLDS, run.up_to)
    searcher = "Z3's unsat" if engine is Engine.Z3 else "the enumeration"
    trusts = f"{searcher} of every trial that the finite language allows" if is_whole else None
    return DescriptionVerdict(
        outcome,
        method=engine.value,
        bound=bound,
        reason=reason,
        descriptions=(*found,),
        trusts=trusts,
    )


def _answer(
    search: SetSearch, side: Side, k: int, strong: bool, watch: Progress
) -> Description | NoDescription | Stray | str:
    """A description, a replayed witness, or why there is neither."""
    grammar, subject, nonterminal = search.grammar, search.subject, search.subject.nonterminal
    members = search.least_set(side, k, strong=strong)
    if members is None:
        doubted = [t for t in search.trials if not is_certain(t, grammar, subject.words, watch)]
        trials = tuple(each for each in search.trials if each not in doubted)
        anchor = subject.least_context if side is Side.STRINGS else subject.least_word
        witness = NoDescription(nonterminal, side, k, search.up_to, anchor, trials)
        replays = witness.refutes(grammar, watch)
        if doubted and not replays:
            return (
                f"no set was found for {nonterminal}, but that assumes, without proof, that"
                f" {doubted[0].rejecting} accepts all of its strings"
            )
        require_replay(replays, search.method, witness)
        return witness
    kernel = strings_of(members)
    if strong and kernel and (string := search.stray(kernel)) is not None:
        known = {subject.least_word, *kernel, *(each.string for each in search.trials)}
        derived = sorted((each for each in known if each in subject.words), key=shortlex)
        from distlearn_proofs.checks.grammars.finite_properties.strays import prove_stray

        if proof := prove_stray(grammar, string, derived, watch):
            stray = Stray(nonterminal, string, tuple(derived), proof)
            require_replay(stray.refutes(grammar, watch), search.method, stray)
            return stray
        return (
            f"{nonterminal} has a weak kernel, but does not derive {show(string)},"
            " and no context of the kernel that was tried rejects that"
        )
    return Description(nonterminal, members, search.reach(members))


def _refuted(
    witness: NoDescription | Stray, claim: _Claim, method: str, up_to: int
) -> DescriptionVerdict:
    sets = "sets of any size and length"
    if isinstance(witness, NoDescription):
        sets = f"{claim.side}s of any length, as the language is finite"
    reason = f"{claim} fails for {witness.nonterminal}, with {sets}"
    return DescriptionVerdict(
        Outcome.REFUTED, method=method, bound=up_to, witness=witness, reason=reason
    )


_STRONG = "Describe a nonterminal's words, or their closure."


FINITE_KERNEL = CheckEntry(
    summary="Do a few strings describe each nonterminal?",
    details="Looks for K strings of at most N tokens that share just the contexts that its words "
    "share. Each set is tried to length N or beyond. If none will do, the verdict is "
    "unknown, as longer strings may. A finite language is decided exactly.",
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
    "unknown, as longer contexts may. A finite language is decided exactly.",
    examples=("grammar.cfg --up-to 9 -k 2",),
    operands=(GRAMMAR,),
    options=(
        OwnOption("k", int, 1, "The most contexts in a set.", metavar="K", least=1),
        OwnOption("strong", bool, True, _STRONG, flag="--strong/--weak"),
    ),
    function=check_finite_context,
)
