"""Which learner gets which targets."""

from distlearn.learners.registry import find_learner

from . import automata, context_free

WITH_REGULAR_LANGUAGES = (
    *("lstar", "congruential", "context-deterministic"),
    *("finite-kernel", "finite-context", "finite-distributional", "cbfg", "conjunctive"),
    *("mcfg-congruential", "mcfg-finite-kernel", "mcfg-finite-context", "pmcfg"),
)

GENERATORS = {
    "automata": {
        "rpni": automata.labelled_automaton,
        **dict.fromkeys(WITH_REGULAR_LANGUAGES, automata.automaton),
    },
    "class": {
        "congruential": context_free.congruential,
        "context-deterministic": context_free.context_deterministic,
        "finite-kernel": context_free.finite_kernel,
        "finite-context": context_free.finite_context,
        "finite-distributional": context_free.finite_distributional,
        "cbfg": context_free.fiducial,
    },
}
FULL_COUNT = {"automata": 1000, "class": 200}


def oracles_of(learner):
    return ("language", "function") if find_learner(learner).needs.asks_queries else ("none",)


SUITES = [
    (learner, family, oracle)
    for family, generators in GENERATORS.items()
    for learner in generators
    for oracle in oracles_of(learner)
]
