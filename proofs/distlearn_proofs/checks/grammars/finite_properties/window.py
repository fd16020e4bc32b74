"""The search of a window for a set that describes each nonterminal."""

from dataclasses import replace

from distlearn import Nonterminal, Progress, shortlex, show
from distlearn.languages.limits import MAX_LENGTH
from distlearn.work import UndecidedError
from distlearn_proofs.checks.grammars.finite_properties.enumerative import Listing
from distlearn_proofs.checks.grammars.finite_properties.search import SetSearch
from distlearn_proofs.checks.grammars.finite_properties.symbolic import Solving
from distlearn_proofs.checks.grammars.finite_properties.trial import (
    Member,
    Side,
    strings_of,
    subjects,
)
from distlearn_proofs.checks.grammars.finite_properties.verdict import (
    Claim,
    DescriptionVerdict,
    refuted,
)
from distlearn_proofs.checks.grammars.finite_properties.witness import (
    Description,
    NoDescription,
    Stray,
    is_certain,
)
from distlearn_proofs.running.engine import Engine, cheaper_engine, listing_engine
from distlearn_proofs.running.giving_up import GIVING_UP, is_late, why
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.running.vacuity import unseen_rule
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.verdict import Outcome, require_replay


def in_window(
    claim: Claim, run: Run, sets: dict[Nonterminal, tuple[Member, ...]]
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
    found, doubts, undescribed, ran_out = [], [], None, False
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
                return refuted(answer, claim, engine.value, asked)
            else:
                undescribed = undescribed or answer
                if not (strong and side is Side.STRINGS):
                    break  # only a strong kernel can be refuted for certain
    except GIVING_UP as error:
        ran_out = is_late(error) and not doubts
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
        return DescriptionVerdict(
            Outcome.UNKNOWN, method=engine.value, reason=doubts[0], ran_out=ran_out
        )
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
        from distlearn_proofs.checks.grammars.finite_properties.strays import prove_stray

        known = {subject.least_word, *kernel, *(each.string for each in search.trials)}
        derived = sorted((each for each in known if each in subject.words), key=shortlex)
        if proof := prove_stray(grammar, string, derived, watch):
            stray = Stray(nonterminal, string, tuple(derived), proof)
            require_replay(stray.refutes(grammar, watch), search.method, stray)
            return stray
        return (
            f"{nonterminal} has a weak kernel, but does not derive {show(string)},"
            " and no context of the kernel that was tried rejects that"
        )
    return Description(nonterminal, members, search.reach(members))
