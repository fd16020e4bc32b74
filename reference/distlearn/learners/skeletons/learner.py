"""Reversible context-free grammars from skeletons (Sakakibara 1992)."""

from collections.abc import Collection

from distlearn.context_free.grammar import Grammar
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.skeletons.merging import ReversibleMerging
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.trees.skeletons.kind import SKELETONS
from distlearn.trees.skeletons.parentheses import rule_skeletons
from distlearn.trees.skeletons.skeleton import Skeleton


def build(sample: Collection[Skeleton], settings: Settings) -> Grammar:
    """The reversible grammar with the fewest skeletons that has those of the sample.

    In one, A → α and B → α force A = B, and A → αBβ and A → αCβ force B = C.

    >>> print(build(SKELETONS.all_of(["(c)", "(a (c) b)"]), Settings()))
    S -> 'c' | 'a' S 'b'
    """
    merging = ReversibleMerging(settings)
    # Add small skeletons first. Most of the rules that a large one needs are then already there.
    for skeleton in counting(sorted(sample, key=SKELETONS.order), "merging", settings.progress):
        merging.add(skeleton)
    return merging.grammar()


def characteristic_sample(grammar: Grammar, settings: Settings) -> tuple[Skeleton, ...]:
    """A least skeleton for each rule. That is enough only if this very grammar is reversible."""
    return tuple(sorted(rule_skeletons(grammar, settings.max_length), key=SKELETONS.order))


FROM_SKELETONS = Learner(
    name="skeletons",
    summary="Subtrees of unlabelled parse trees merge until the grammar is reversible",
    source="Sakakibara 1992",
    spec="distlearn.spec.skeletons",
    language_class=Family.REVERSIBLE_GRAMMAR,
    kind=SKELETONS,
    build=build,
    characteristic_sample=characteristic_sample,
    page="baselines",
    cost="Close to linear",
    checks=("reversible-grammar",),
)
