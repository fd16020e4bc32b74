"""The search for a proof of convergence, for a target that is already proved substitutable."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, takewhile

from distlearn import Grammar, Progress, Word
from distlearn.context_free.characteristic import least_yield, least_yields
from distlearn.context_free.normal_forms import trim, without_empty_rules
from distlearn.context_free.typed_form import typed_grammar
from distlearn.inclusion.proving import QUICK, prove_inclusion
from distlearn.work import Budget
from distlearn_proofs.certificates.convergence import Convergence, system_grammar, unshown
from distlearn_proofs.certificates.hypothesis import Cut, components, hypothesis, joined
from distlearn_proofs.certificates.obligation import MAX_STEPS
from distlearn_proofs.certificates.primes import UniquePrimes

_MAX_TYPED_RULES = 100_000
_MAX_CUTS = 20_000


def prove_convergence(
    grammar: Grammar,
    target: UniquePrimes,
    base: Sequence[Word],
    widths: tuple[int, int],
    progress: Progress,
) -> Convergence | None:
    """Rules from the base, in shortlex order, that generate the target. None proves nothing."""
    if () in grammar and () not in base:
        return None
    budget = Budget(MAX_STEPS, "the sample is too large for a proof", progress=progress)
    system, canonical = system_grammar(target), target.canonical
    own = _cuts_of_rules(system if canonical and system else grammar, *widths)
    # The user's grammar gives the plainer proof. A system has short rules, and so is quicker.
    attempts = [(grammar, QUICK), (system, None), (grammar, None)][bool(canonical) :]
    for sample in _beginnings(base):
        if canonical is not None and any(unshown(canonical, sample, budget)):
            continue
        least = components(sample, *widths, budget)
        for cuts in (own, _cuts_in_two(least)):
            if (rules := hypothesis(sample, least, cuts)) is None:
                continue
            for words, steps in attempts:
                if proof := words and prove_inclusion(
                    words, rules, max_steps=steps, progress=progress
                ):
                    return Convergence(target, tuple(sample), cuts, proof, words is system)
    return None


def _beginnings(base: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """All of a small sample. Of a large one, the shortest words are tried first."""
    sizes, most = list(accumulate(len(word) ** 2 for word in base)), 4_000
    while sizes and most < sizes[-1]:
        yield base[: len(list(takewhile(most.__ge__, sizes)))]
        most *= 4
    yield base


def _cuts_of_rules(grammar: Grammar, k: int, l: int) -> tuple[Cut, ...]:
    """The least word of each rule. A characteristic sample has it in a context of the head."""
    proper = (
        typed_grammar(grammar, k, l, _MAX_TYPED_RULES)
        if k + l
        else trim(without_empty_rules(grammar))
    )
    yields = least_yields(proper)
    bodies = (body for _, body in proper.rules if len(body) > 1)
    return tuple(dict.fromkeys(tuple(least_yield([s], yields) for s in body) for body in bodies))


def _cuts_in_two(least: Mapping[Word, Word]) -> tuple[Cut, ...]:
    """One cut for each rule of the learner's own grammar, as far as a limit."""
    found: dict[tuple[Word, ...], Cut] = {}
    for word in sorted(least, key=lambda word: (len(word), word)):
        for cut in ((word[:at], word[at:]) for at in range(1, len(word))):
            found.setdefault((least[joined(cut)], least[cut[0]], least[cut[1]]), cut)
        if len(found) > _MAX_CUTS:
            break
    return tuple(found.values())
