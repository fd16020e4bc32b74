"""The learner of k,l-substitutable languages (Yoshinaka 2008)."""

from distlearn.formalisms.string_keys import StringGrouping, kl_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import K, L, build_with, typed_witnesses
from distlearn.settings import Settings


def _grouping(settings: Settings) -> StringGrouping:
    return kl_key(settings[K], settings[L])


KL_SUBSTITUTABLE = Learner(
    name="kl-substitutable",
    summary="Substrings that share a context, their first k letters and their last l are joined",
    source="Yoshinaka 2008",
    spec="distlearn.spec.kl_substitutable",
    language_class=Family.KL_SUBSTITUTABLE,
    parameters=(K, L),
    build=build_with(_grouping),
    characteristic_sample=typed_witnesses,
    grouping=_grouping,
    page="variants",
    cost="O(nm²) cuts, O(nm³) rules",
    checks=("substitutable", "converges"),
)
