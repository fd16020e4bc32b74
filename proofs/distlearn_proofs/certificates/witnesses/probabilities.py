"""Witnesses about probabilistic models, replayed in exact arithmetic."""

from collections.abc import Iterator
from fractions import Fraction

from distlearn import InputError, Nonterminal, ProbabilisticAutomaton, Word
from distlearn.graphs import grouped, reachable
from distlearn.text.json_codec import Name
from distlearn.work import Budget
from distlearn_proofs.certificates.consistency import Growth, expectation_matrix, grammar_in
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.shapes import number
from distlearn_proofs.certificates.symbols import deriving
from distlearn_proofs.certificates.witnesses.shapes import Witness


class _Inconsistency(Witness):
    barren: Name | None = None
    weights: dict[Name, str] | None = None


def _inconsistent(claim: Obligation, witness: _Inconsistency) -> str | None:
    grammar = grammar_in(claim)
    if witness.barren is not None:
        barren = Nonterminal(witness.barren)
        is_reached = barren in expectation_matrix(grammar)
        if not is_reached or barren in deriving(grammar.rules, grammar.alphabet):
            return f"{barren} cannot be reached, or derives a word"
        claim.facts.append(f"{barren} can be reached, and derives no word")
        return None
    weights = {Nonterminal(name): number(text) for name, text in (witness.weights or {}).items()}
    if not (growth := Growth(weights)).is_true_of(grammar):
        return "rewriting does not make the expected weight grow"
    claim.facts.append(str(growth))
    return None


class _CloseStates(Witness):
    states: tuple[int, int]


def _indistinguishable(claim: Obligation, witness: _CloseStates) -> str | None:
    """Two probabilities differ by μ only if one is at least μ, as on finitely many suffixes."""
    automaton, mu = claim.typed("automaton", ProbabilisticAutomaton), claim.typed("mu", Fraction)
    p, q = witness.states
    if p == q or not {p, q} <= set(range(len(automaton.moves))):
        return "these are not two states of the automaton"
    if not mu:
        raise InputError("the claim's mu must be above 0")
    for state in (p, q):
        for suffix in _likely(automaton, state, mu, claim.budget()):
            one, other = (automaton.probability(suffix, state=each) for each in (p, q))
            if abs(one - other) >= mu:
                return f"the two states differ by {abs(one - other)} on a suffix"
    claim.facts.append(f"no suffix has probabilities from the states {p} and {q} that differ by mu")
    return None


def _likely(
    automaton: ProbabilisticAutomaton, start: int, mu: Fraction, budget: Budget
) -> Iterator[Word]:
    """The strings that are read from a state with probability μ or more, and can still end."""
    sources = grouped((target, source) for source, _, target in automaton.arcs)
    live = set(reachable(automaton.accepting, sources.__getitem__))
    waiting: list[tuple[Word, int, Fraction]] = [((), start, Fraction(1))]
    while waiting:
        word, state, mass = waiting.pop()
        if mass >= mu and state in live:
            budget.spend(1 + len(word))
            yield word
            for token, target in automaton.moves[state].items():
                onward = mass * automaton.arc_probabilities[state, token, target]
                waiting.append(((*word, token), target, onward))


INCONSISTENCY = Checker(_Inconsistency.read, _inconsistent)
CLOSE_STATES = Checker(_CloseStates.read, _indistinguishable)
