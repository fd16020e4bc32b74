"""What a window shows of a language's decompositions, and what follows from that."""

from dataclasses import replace

from distlearn import Language, Progress
from distlearn.automata.conversion import prefix_tree
from distlearn_proofs.checks.primes.listed import ListedClasses
from distlearn_proofs.checks.primes.listed_query import solve_for_class
from distlearn_proofs.checks.primes.verdicts import Factorisation, PrimesVerdict
from distlearn_proofs.checks.primes.witness import TwoDecompositions, show_classes
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.lengths import word_lengths
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.running.window import window_words
from distlearn_proofs.verdicts.verdict import Outcome, require_replay


def check_window(language: Language, run: Run) -> PrimesVerdict:
    """Refuted or proved only if the window holds the whole language."""
    lengths, method = word_lengths(language), listing_engine(run.engine)
    shown = None if lengths.most else Factorisation((), exact=True)
    apparent: TwoDecompositions | None = None

    def find(bound: int, watch: Progress) -> TwoDecompositions | None:
        nonlocal shown, apparent
        window = min(bound + lengths.step - 1, run.up_to)  # no word has the lengths between
        words = window_words(language, window, watch)
        classes = ListedClasses(words, None if lengths.most <= window else window, watch)
        found = classes.factorisation()
        ambiguity = found.ambiguity
        if method is Engine.Z3:
            name = solve_for_class(run.solver, classes, window, watch)
            require_replay(name == (ambiguity and ambiguity.word), method, name)
        if not (classes.exact or classes.looks_substitutable):
            found = _inner_half(language, window, watch)
        shown, apparent = found, found.ambiguity or ambiguity
        return apparent if found.exact else None

    def replay(witness: TwoDecompositions, bound: int) -> bool:
        return witness.refutes(prefix_tree(language.words(bound)).minimal())

    verdict = run.search(
        lambda bound, watch: (method, find),
        sizes=lengths,
        replay=replay,
        vacuity=lambda _: vacuity(language, run.up_to, run.keep_time),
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
    """The decompositions of only the substrings of words in the shorter half of the window.

    Without substitutability, strings near the edge have too few contexts to tell them apart.
    """
    core = (window + 1) // 2
    classes = ListedClasses(window_words(language, window, progress), window, progress, core)
    return replace(classes.factorisation(), core=core)
