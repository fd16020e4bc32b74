"""Simple context-free tree languages (Kasprzik and Yoshinaka 2011)."""

from functools import partial

from distlearn_proofs.claims.stating.checks import substitutable
from distlearn_proofs.claims.stating.claim import Check, Cited, Claim, Subject
from distlearn_proofs.claims.stating.given import named, window
from distlearn_proofs.claims.stating.learning import converges, taught
from distlearn_proofs.claims.stating.logic import all_of, fails, for_each
from distlearn_proofs.claims.stating.sources import DERIVED, GROWTH, lecture

_SOURCE = f"Kasprzik and Yoshinaka 2011; {lecture('tree languages')}"


def _with_queries(learner: str, name: str) -> Check:
    return taught(name, window(name, 9), learner, 17)


SUBJECT: Subject = Subject(
    "trees",
    "Trees",
    (
        Claim(
            "chains-in-step-are-substitutable",
            "f(aⁿ(c), bⁿ(d)) and aⁿ(f(bⁿ(d), cⁿ(e))) are substitutable at rank 2, and the chains "
            "aⁿcbⁿ# at rank 1.",
            DERIVED,
            all_of(
                substitutable(named("tree-two-chains"), 13, rank=2),
                substitutable(named("tree-three-chains"), 12, rank=2),
                substitutable(named("tree-ancbn"), 14, rank=1),
            ),
        ),
        Claim(
            "unmarked-chains-are-not-substitutable",
            "The chains aⁿbⁿ# with n > 0 are not substitutable.",
            DERIVED,
            fails(substitutable(named("tree-anbn"), 9, rank=1)),
        ),
        Claim(
            "substitutable-tree-languages-are-identified",
            "Positive examples identify a substitutable simple context-free tree language.",
            _SOURCE,
            for_each(
                lambda name: converges(named(name), 11, "tree-substitutable"),
                L="tree-ancbn tree-two-chains tree-three-chains",
            ),
        ),
        Claim(
            "finite-environments-are-learned-with-queries",
            "Examples and membership queries identify a tree language with the finite environment "
            "property.",
            _SOURCE,
            for_each(partial(_with_queries, "tree-finite-context"), L="tree-anbn tree-two-chains"),
        ),
        Claim(
            "finite-tree-kernels-are-learned-with-queries",
            "Examples and membership queries identify a tree language with the finite kernel "
            "property.",
            _SOURCE,
            for_each(partial(_with_queries, "tree-finite-kernel"), L="tree-anbn tree-two-chains"),
        ),
    ),
    (Cited("For a fixed rank, the learners of trees take polynomial time.", _SOURCE, GROWTH),),
)
