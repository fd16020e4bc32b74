"""Which learner gets which targets."""

from distlearn.learners.registry import find_learner

from . import automata, conjunctive, context_free, multiple, substitutable, trees
from .target import with_characteristic_sample

WITH_REGULAR_LANGUAGES = (
    *("lstar", "congruential", "context-deterministic"),
    *("finite-kernel", "finite-context", "finite-distributional", "cbfg", "conjunctive"),
    *("mcfg-congruential", "mcfg-finite-kernel", "mcfg-finite-context", "pmcfg"),
)

FROM_TEXT = {
    **substitutable.GENERATORS,
    "mcfg-substitutable": multiple.substitutable,
    "tree-substitutable": trees.substitutable_trees,
}

GENERATORS = {
    "automata": {
        "rpni": with_characteristic_sample(automata.automaton, "rpni"),
        **dict.fromkeys(WITH_REGULAR_LANGUAGES, automata.automaton),
    },
    "class": {
        "congruential": context_free.congruential,
        "context-deterministic": context_free.context_deterministic,
        "finite-kernel": context_free.finite_kernel,
        "finite-context": context_free.finite_context,
        "finite-distributional": context_free.finite_distributional,
        "cbfg": context_free.fiducial,
        "conjunctive": conjunctive.finite_context,
        "mcfg-congruential": multiple.congruential,
        "mcfg-finite-kernel": multiple.finite_kernel,
        "mcfg-finite-context": multiple.finite_context,
        "pmcfg": multiple.parallel,
        "tree-finite-kernel": trees.finite_kernel,
        "tree-finite-context": trees.finite_environment,
        **{name: with_characteristic_sample(draw, name) for name, draw in FROM_TEXT.items()},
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
