"""The finite kernel and finite environment learners of simple context-free tree grammars."""

from distlearn.formalisms.stub_shapes import StubShapes
from distlearn.formalisms.stubs import STUB_RANK
from distlearn.languages.classes import Family
from distlearn.learners.over_shapes import DUAL, PRIMAL, OverShapes, generators_option
from distlearn.learners.querying.repair import Repair, unchanged
from distlearn.strategies.primal_dual.material import Generators
from distlearn.trees.grammar import TreeGrammar
from distlearn.trees.kind import TREES
from distlearn.trees.term import Term

ON_TREES = OverShapes(TREES, StubShapes.of)


def _searched_by_rank(run: Repair[Term, TreeGrammar], most: Generators) -> TreeGrammar:
    """Rank 0 comes first, so that a regular tree language gets a regular grammar."""
    regular = ON_TREES.selection(run, most, unchanged, is_quick=True, rank=0)
    attempts = [
        *[regular][: run.settings[STUB_RANK]],
        ON_TREES.selection(run, most, unchanged),
        ON_TREES.search(run, most, unchanged, is_quick=False),
        ON_TREES.definition(run, most),
    ]
    return run.first_approved(attempts, ON_TREES.listed(run.sample, run.settings))


TREE_FINITE_KERNEL = ON_TREES.learner(
    "tree-finite-kernel",
    PRIMAL,
    Family.TREE_FINITE_KERNEL,
    "A nonterminal is up to k stubs of trees, and derives what fits wherever they all do",
    "Kasprzik and Yoshinaka 2011",
    spec="distlearn.spec.tree_primal_dual",
    parameters=(generators_option("stubs"), STUB_RANK),
    find=_searched_by_rank,
    page="trees",
    checks=("equivalent",),
)
TREE_FINITE_CONTEXT = ON_TREES.learner(
    "tree-finite-context",
    DUAL,
    Family.TREE_FINITE_CONTEXT,
    "A nonterminal is up to k environments in trees, and derives what fits them all",
    "Kasprzik and Yoshinaka 2011",
    spec="distlearn.spec.tree_primal_dual",
    parameters=(generators_option("environments"), STUB_RANK),
    find=_searched_by_rank,
    page="trees",
    checks=("equivalent",),
)
