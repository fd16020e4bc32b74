"""Every learner by name. The command line, the docs and the tests all read this."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import cast

from distlearn.errors import InputError
from distlearn.languages.kind import Example
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner, Described, Hypothesis, Learned, Learner

_PLACES = {
    "substitutable": "substitutable.strings:SUBSTITUTABLE",
    "strong": "substitutable.strong:STRONG",
    "rewriting": "substitutable.rewriting:REWRITING",
    "kl-substitutable": "substitutable.kl:KL_SUBSTITUTABLE",
    "local": "substitutable.local:LOCAL",
    "local-context": "substitutable.local_context:LOCAL_CONTEXT",
    "reglis": "reglis:REGLIS",
    "congruential": "congruential:CONGRUENTIAL",
    "context-deterministic": "context_deterministic:CONTEXT_DETERMINISTIC",
    "finite-kernel": "primal_dual:FINITE_KERNEL",
    "finite-context": "primal_dual:FINITE_CONTEXT",
    "finite-distributional": "primal_dual:FINITE_DISTRIBUTIONAL",
    "cbfg": "cbfg.learner:CBFG",
    "conjunctive": "conjunctive:CONJUNCTIVE",
    "mcfg-substitutable": "substitutable.tuples:MCFG_SUBSTITUTABLE",
    "mcfg-congruential": "multiple.congruential:MCFG_CONGRUENTIAL",
    "mcfg-finite-kernel": "multiple.primal_dual:MCFG_FINITE_KERNEL",
    "mcfg-finite-context": "multiple.primal_dual:MCFG_FINITE_CONTEXT",
    "pmcfg": "multiple.parallel:PMCFG",
    "pac-nts": "pac.nts:PAC_NTS",
    "pac-distributional": "pac.distributional:PAC_DISTRIBUTIONAL",
    "pdfa": "pac.pdfa:PDFA",
    "rpni": "regular.rpni:RPNI",
    "lstar": "regular.lstar:LSTAR",
    "reversible": "regular.reversible:REVERSIBLE",
    "locally-testable": "regular.locally_testable:LOCALLY_TESTABLE",
    "skeletons": "skeletons.learner:FROM_SKELETONS",
    "very-simple": "very_simple:VERY_SIMPLE",
    "tree-substitutable": "substitutable.trees:TREE_SUBSTITUTABLE",
    "tree-finite-kernel": "tree_primal_dual:TREE_FINITE_KERNEL",
    "tree-finite-context": "tree_primal_dual:TREE_FINITE_CONTEXT",
    "plane-substitutable": "substitutable.plane:PLANE_SUBSTITUTABLE",
}
"""A module of this package, and its entry. A run loads only the learner that it uses."""


class _Registry(Mapping[str, AnyLearner]):
    def __getitem__(self, name: str) -> AnyLearner:
        entry: AnyLearner = resolve_name(f"{__package__}.{_PLACES[name]}")
        return entry

    def __iter__(self) -> Iterator[str]:
        return iter(_PLACES)

    def __len__(self) -> int:
        return len(_PLACES)


LEARNERS: Mapping[str, AnyLearner] = _Registry()


def find_learner(learner: str | Learner[Learned, Example, Described]) -> AnyLearner:
    """The registered learner of that name; an entry of your own stands for itself."""
    if isinstance(learner, Learner):
        return cast(AnyLearner, learner)
    if learner not in LEARNERS:
        raise InputError(f"no learner is named {learner!r}; there are {', '.join(LEARNERS)}")
    return LEARNERS[learner]


def find_word_learner(learner: str | Learner[Learned, Example, Described]) -> Learner[Hypothesis]:
    """The same, where only a learner from words will do."""
    if (entry := find_learner(learner)).kind != WORDS:
        raise InputError(f"the {entry.name} learner takes {entry.kind.noun}s, not words")
    return cast(Learner[Hypothesis], entry)
