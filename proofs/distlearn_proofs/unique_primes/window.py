"""What a window shows of a language's decompositions, and what follows from that."""

from dataclasses import replace

from distlearn import Language, Progress
from distlearn.automata.conversion import prefix_tree
from distlearn_proofs.bounded.deepening import ReplayError, Search, deepen
from distlearn_proofs.bounded.engine import Engine
from distlearn_proofs.bounded.lengths import word_lengths
from distlearn_proofs.bounded.window import window_words
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.unique_primes.listed import ListedClasses
from distlearn_proofs.unique_primes.listed_query import solve_for_class
from distlearn_proofs.unique_primes.verdicts import Factorisation, PrimesVerdict
from distlearn_proofs.unique_primes.witness import TwoDecompositions, show_classes
from distlearn_proofs.verdicts.verdict import Outcome


def check_window(
    language: Language, up_to: int, solver: Solver | None, keep_time: Progress, progress: Progress
) -> PrimesVerdict:
    """Refuted or proved only if the window holds the whole language. A solver selects Z3."""
    lengths, method = word_lengths(language), Engine.Z3 if solver else Engine.ENUMERATE
    shown = None if lengths.most else Factorisation((), exact=True)
    apparent: TwoDecompositions | None = None

    def find(bound: int, watch: Progress) -> TwoDecompositions | None:
        nonlocal shown, apparent
        window = min(bound + lengths.step - 1, up_to)  # no word has the lengths between
        words = window_words(language, window, watch)
        classes = ListedClasses(words, None if lengths.most <= window else window, watch)
        found = classes.factorisation()
        ambiguity = found.ambiguity
        if solver:
            name = solve_for_class(solver, classes, window, watch)
            if name != (ambiguity and ambiguity.word):
                raise ReplayError(f"z3 gave an answer that does not replay: {name!r}")
        if not (classes.exact or classes.looks_substitutable):
            found = _inner_half(language, window, watch)
        shown, apparent = found, found.ambiguity or ambiguity
        return apparent if found.exact else None

    verdict = deepen(
        lambda bound, watch: Search(method.value, find),
        lambda witness, bound: witness.refutes(prefix_tree(language.words(bound)).minimal()),
        up_to=up_to,
        sizes=lengths,
        deadline=keep_time,
        progress=progress,
    )
    answer = PrimesVerdict(**vars(verdict), factorisation=None if verdict.witness else shown)
    if verdict.outcome is Outcome.PROVED:
        return replace(answer, reason="the window holds the whole language")
    if verdict.witness or not apparent:
        return answer
    reason = (
        f"up to length {verdict.bound}, {show_classes([apparent.word])} looks like both "
        f"{show_classes(apparent.first)} and {show_classes(apparent.second)}, "
        "but longer words may show otherwise"
    )
    reason = "; ".join(filter(None, [verdict.reason, reason]))
    return replace(answer, outcome=Outcome.UNKNOWN, bound=None, reason=reason)


def _inner_half(language: Language, window: int, progress: Progress) -> Factorisation:
    """Without substitutability, strings near the edge have too few contexts to tell them apart."""
    core = (window + 1) // 2
    classes = ListedClasses(window_words(language, window, progress), window, progress, core)
    return replace(classes.factorisation(), core=core)
