"""Every learner by name. The command line, the docs and the tests all read this."""

from collections.abc import Mapping
from types import MappingProxyType

from distlearn.errors import InputError
from distlearn.learners.cbfg import CBFG
from distlearn.learners.congruential import CONGRUENTIAL
from distlearn.learners.conjunctive import CONJUNCTIVE
from distlearn.learners.context_deterministic import CONTEXT_DETERMINISTIC
from distlearn.learners.kl_substitutable import KL_SUBSTITUTABLE
from distlearn.learners.learner import Hypothesis, Learner
from distlearn.learners.local import LOCAL
from distlearn.learners.local_context import LOCAL_CONTEXT
from distlearn.learners.primal_dual import FINITE_CONTEXT, FINITE_DISTRIBUTIONAL, FINITE_KERNEL
from distlearn.learners.reglis import REGLIS
from distlearn.learners.rewriting import REWRITING
from distlearn.learners.strong import STRONG
from distlearn.learners.substitutable import SUBSTITUTABLE

_ALL: tuple[Learner[Hypothesis], ...] = (
    SUBSTITUTABLE,
    STRONG,
    REWRITING,
    KL_SUBSTITUTABLE,
    LOCAL,
    LOCAL_CONTEXT,
    REGLIS,
    CONGRUENTIAL,
    CONTEXT_DETERMINISTIC,
    FINITE_KERNEL,
    FINITE_CONTEXT,
    FINITE_DISTRIBUTIONAL,
    CBFG,
    CONJUNCTIVE,
)

LEARNERS: Mapping[str, Learner[Hypothesis]] = MappingProxyType({each.name: each for each in _ALL})


def find_learner(learner: str | Learner[Hypothesis]) -> Learner[Hypothesis]:
    """The registered learner of that name; an entry of your own stands for itself."""
    if isinstance(learner, Learner):
        return learner
    if learner not in LEARNERS:
        raise InputError(f"no learner is named {learner!r}; there are {', '.join(LEARNERS)}")
    return LEARNERS[learner]
