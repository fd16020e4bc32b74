"""The substitution graph learner, SGL (Clark and Eyraud 2007)."""

from distlearn.context_free.characteristic import rule_witnesses
from distlearn.formalisms.string_keys import StringGrouping, plain_key
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.substitutable.variants import build_with
from distlearn.settings import Settings


def _grouping(_: Settings) -> StringGrouping:
    return plain_key()


build = build_with(_grouping)

SUBSTITUTABLE = Learner(
    name="substitutable",
    summary="Substrings that share one context become one nonterminal",
    source="Clark and Eyraud 2007",
    spec="distlearn.spec.substitutable",
    language_class=Family.SUBSTITUTABLE,
    build=build,
    characteristic_sample=lambda grammar, settings: rule_witnesses(grammar, settings.max_length),
    grouping=_grouping,
    page="learning",
    cost="O(nm²) cuts, O(nm³) rules",
    checks=("substitutable", "converges"),
)
