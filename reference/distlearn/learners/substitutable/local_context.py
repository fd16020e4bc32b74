"""The learner of k,l-local-context substitutable languages (Coste, Garet and Nicolas 2012)."""

from distlearn.formalisms.string_keys import StringGrouping, local_context_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import K, L, build_with, typed_witnesses
from distlearn.settings import Settings


def _grouping(settings: Settings) -> StringGrouping:
    return local_context_key(settings[K], settings[L])


LOCAL_CONTEXT = Learner(
    name="local-context",
    summary="Substrings with the same first k letters and last l are joined, wherever they occur",
    source="Coste, Garet and Nicolas 2012",
    spec="distlearn.spec.local",
    language_class=Family.LOCAL_CONTEXT,
    parameters=(K, L),
    build=build_with(_grouping),
    characteristic_sample=typed_witnesses,
    grouping=_grouping,
    page="variants",
    cost="O(nm²) cuts, O(nm³) rules",
    checks=("substitutable", "converges"),
)
