"""The main loop of L*, which is a learner of its own and also the fallback of the others."""

from collections.abc import Callable, Sequence

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import minimal_automaton
from distlearn.learners.querying.lstar.angluin_table import AngluinTable
from distlearn.learners.querying.lstar.discrimination_tree import DiscriminationTree
from distlearn.learners.querying.lstar.equivalence import EquivalenceByTests, ExactEquivalence
from distlearn.learners.querying.repair import Repair, Result
from distlearn.learners.states import MAX_STATES, check_states
from distlearn.settings import Settings
from distlearn.teachers.report import Tested
from distlearn.teachers.trials import alphabet_of
from distlearn.teachers.wrappers import Metered
from distlearn.words.word import Word
from distlearn.work import COPIED_IN_A_STEP, Budget

_TOKENS_IN_A_CELL = 3


def learned_automaton(
    run: Repair[Word, Result],
    convert: Callable[[Automaton], Result],
    settings: Settings,
    max_depth: int | None = None,
) -> Automaton:
    """Run L* until no counterexample is found.

    Unlike `Repair.approved`, it takes many counterexamples at a time, and tests words through each
    arc. `max_depth` is given when L* is only a fallback.
    """
    oracle, target = run.oracle, run.trials.automaton
    equivalence = (
        EquivalenceByTests(oracle, run.teacher, run.sample, settings, max_depth)
        if target is None
        else ExactEquivalence(target)
    )

    def cost(words: Sequence[Word]) -> int:
        known = oracle.answers
        new_tokens = sum([len(word) for word in words if word not in known])
        return new_tokens // _TOKENS_IN_A_CELL + sum(map(len, words)) // COPIED_IN_A_STEP

    size = Budget(settings.max_size, "the queries are too long")
    new_learner = AngluinTable if settings.literal else DiscriminationTree
    learner = new_learner(alphabet_of(oracle, run.sample), Metered(oracle, size, cost))
    table = learner.hypothesis()
    if max_depth is None:  # a fallback's unfinished automaton is not worth returning
        run.propose(lambda: convert(minimal_automaton(table)))
    while words := equivalence.counterexamples(table := learner.hypothesis(), learner.suffixes):
        settings.progress("finding states", len(table.moves), None)
        negative = {word for word in words if table.run(word) in table.accepting}
        if len(table.moves) > settings[MAX_STATES]:
            oracle.test(words[:1])  # so that the error can name a mistake
            check_states(len(table.moves), settings)
        # Each counterexample that the learner needs counts as a query of its own.
        for word in learner.refine(words):
            oracle.equivalence_queries += 1
            oracle.negative_counterexamples += word in negative
            oracle.positive_counterexamples += word not in negative
    oracle.equivalence_queries += 1
    if target is not None:
        oracle.tested = Tested(is_exact=True)
    return minimal_automaton(table)
