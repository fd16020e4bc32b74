"""The learner of substitutable simple context-free tree languages."""

from functools import partial

from distlearn.formalisms.stubs import STUB_RANK, Stubs
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, only
from distlearn.learners.substitutable.over_formalisms import for_checks, substitutable_build
from distlearn.settings import Settings
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.kind import TREES
from distlearn.trees.term import Term


def _characteristic_sample(grammar: TreeGrammar, settings: Settings) -> tuple[Term, ...]:
    return grammar.characteristic_sample(max_length=settings.max_length)


TREE_SUBSTITUTABLE = Learner(
    name="tree-substitutable",
    summary="Stubs of trees that share one environment become one nonterminal",
    source="Kasprzik and Yoshinaka 2011",
    spec="distlearn.spec.tree_substitutable",
    language_class=Family.TREE_SUBSTITUTABLE,
    kind=TREES,
    parameters=(STUB_RANK,),
    build=substitutable_build(Stubs.of),
    characteristic_sample=_characteristic_sample,
    described=partial(only, TreeGrammar),
    cutting=for_checks(Stubs.of),
    page="trees",
    cost="O(nmʳ⁺¹) cuts at rank r",
    checks=("substitutable", "converges"),
)
