"""The check that no smaller automaton fits a labelled sample."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Unpack

from distlearn import Automaton, InputError, Labelled, Language, Settings, WordLike
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.learners.regular import rpni
from distlearn.learners.regular.targets import regular
from distlearn.words.labelled import contradiction
from distlearn_proofs.certificates.regular import told_apart
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.checks.entry import CheckEntry, Operand, Takes
from distlearn_proofs.checks.regular.smallest_automaton.engines import (
    PrefixTree,
    enumerate_for_automaton,
    is_large,
    solve_for_automaton,
)
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.giving_up import GIVING_UP, gave_up
from distlearn_proofs.running.procedure import CheckOptions, Run, in_window_only
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay


@dataclass(frozen=True)
class SmallerAutomaton:
    """An automaton that fits every label, and has fewer states than the target's `states`."""

    automaton: Automaton
    states: int

    def refutes(self, sample: Sequence[Labelled]) -> bool:
        """Replay the witness by running it on each word."""
        answers = self.automaton.accepts([each.word for each in sample])
        fits = answers == [each.is_positive for each in sample]
        return fits and len(self.automaton.moves) < self.states

    def to_data(self) -> dict[str, object]:
        """The automaton as its own JSON has it."""
        return {"automaton": json.loads(self.automaton.to_json()), "target_states": self.states}

    def __str__(self) -> str:
        own = len(self.automaton.moves)
        return f"this fits every label with {own:,} of {self.states:,} states\n{self.automaton}"


@claiming("smallest")
def check_smallest(
    language: Language | None = None,
    sample: Iterable[tuple[WordLike, bool]] | None = None,
    **options: Unpack[CheckOptions],
) -> Verdict[SmallerAutomaton]:
    """Whether no automaton with fewer states than the language's minimal one fits the sample.

    The sample defaults to RPNI's characteristic one, and the language to what RPNI learns from the
    sample. No dead state is counted. The witness is a smallest automaton that fits.

    >>> even = Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
    >>> check_smallest(even, [("", True), ("aa", True)], engine="enumerate").witness.automaton
    Automaton(0, [(0, 'a', 0)], [0])
    """
    if language is None and sample is None:
        raise InputError("this check needs a regular language, a labelled sample, or both")
    given = None if sample is None else LABELLED_WORDS.all_of(sample)
    if given and (places := contradiction(given)):
        raise InputError(f"the sample has {given[places[0]]} and also {given[places[1]]}")
    search = partial(_search, language, given)
    return in_window_only(search, 0, options)


def _search(
    language: Language | None, given: Sequence[Labelled] | None, run: Run
) -> Verdict[SmallerAutomaton]:
    engine = Engine.Z3 if run.engine is Engine.AUTO else run.engine
    watch = run.watch()
    try:
        target, sample = _subject(language, given, Settings(progress=watch))
        tree, states = PrefixTree(sample, watch), len(target.moves)
        distinct = tree.distinct_nodes(target, watch)
        proof = told_apart.ToldApart(Acceptor(target), tree.words_of(distinct))
        flaw = partial(
            told_apart.flaw, target if language is None else language, sample, proof, watch
        )
        proved = partial(
            certified, proof, flaw, procedure="the comparison of the labelled prefixes"
        )
        if len(distinct) == states and run.engine is Engine.AUTO and is_large(tree, states):
            reason = f"the {len(sample):,} labels tell {states:,} prefixes apart"
            return proved(method="prefixes", reason=reason)
        # An automaton needs a state for each distinct node, so smaller sizes are skipped. The size
        # just below the target's is always searched.
        for size in range(max(1, min(len(distinct), states - 1)), states):
            found = (
                solve_for_automaton(tree, distinct, run.solver, size, watch)
                if engine is Engine.Z3
                else enumerate_for_automaton(tree, size, watch)
            )
            if found is not None:
                witness = SmallerAutomaton(found, states)
                require_replay(witness.refutes(sample), engine.value, witness)
                return Verdict(Outcome.REFUTED, method=engine.value, witness=witness)
        reason = f"no automaton with fewer than {states:,} states fits the {len(sample):,} labels"
        if states == 1:
            reason = "no automaton has less than one state"
        if len(distinct) == states:
            return proved(method=engine.value, reason=reason)
    except GIVING_UP as error:
        return gave_up(error, engine.value)
    trusts = "the exhaustive search through the smaller automata"
    if engine is Engine.Z3:
        trusts = "Z3's unsat, and the encoding of a smaller automaton as a colouring of prefixes"
    return Verdict(Outcome.PROVED, method=engine.value, reason=reason, trusts=trusts)


def _subject(
    language: Language | None, given: Sequence[Labelled] | None, settings: Settings
) -> tuple[Automaton, Sequence[Labelled]]:
    sample = sorted(set(given or ()), key=LABELLED_WORDS.order)
    if language is None:
        return rpni.build(sample, settings), sample
    target = regular(language)
    if given is None:
        return target, rpni.characteristic_sample(target, settings)
    for each in sample:
        if (each.word in target) != each.is_positive:
            raise InputError(f"the language contradicts the sample's {each!s:.200}")
    return target, sample


SMALLEST = CheckEntry(
    summary="Does no smaller automaton fit a labelled sample?",
    details="Looks for an automaton that fits every label, with fewer states than the language's "
    "minimal one.",
    examples=("even.dfa", "--sample labelled.txt"),
    operands=(
        Operand(
            "language",
            Takes.LANGUAGE,
            "A regular language. By default, what rpni learns from the sample.",
            is_optional=True,
        ),
        Operand(
            "sample",
            Takes.LABELLED_WORDS,
            "Labelled words. By default, rpni's characteristic sample.",
            is_optional=True,
        ),
    ),
    bound=None,
    function=check_smallest,
)
