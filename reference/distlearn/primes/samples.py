"""The strong learner's characteristic samples: the published one, and one that works."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from distlearn.automata.conversion import automaton_of
from distlearn.context_free.characteristic import (
    least_contexts,
    least_yield,
    least_yields,
    rule_witnesses,
)
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, without_empty_rules, without_unit_rules
from distlearn.errors import InputError
from distlearn.primes.canonical import CanonicalGrammar, build_canonical
from distlearn.primes.congruence import Congruence
from distlearn.primes.exact import ExactCongruence
from distlearn.primes.factors import outsiders
from distlearn.primes.observed import ObservedCongruence, least_contexts_in
from distlearn.settings import Settings
from distlearn.words.word import Word, shortlex, show
from distlearn.work import Budget

ROUNDS = 10
_DEFAULTS = Settings()
_ENDLESS = "the language seems to have infinitely many primes, and so no canonical grammar"


class NoCanonicalGrammarError(InputError):
    """The search for a language's primes did not end."""


def published_sample(
    grammar: Grammar, settings: Settings = _DEFAULTS, rounds: int = ROUNDS
) -> tuple[Word, ...]:
    """χ of the canonical grammar (Clark 2013, Definition 24), which can fail to show a prime.

    A language that proves not to be substitutable has no canonical grammar, and gets χ(grammar).
    """
    found = find_primes(grammar, settings, rounds)
    return rule_witnesses(grammar if found is None else found[1].grammar, settings.max_length)


def repaired_sample(
    grammar: Grammar, settings: Settings = _DEFAULTS, rounds: int = ROUNDS
) -> tuple[Word, ...]:
    """The published sample, and words that show each prime to be one.

    For each prime N and each cut uv of its least word, it has c(N) ⊙ x for an x in N outside
    [u]·[v]. A language that proves not to be substitutable gets χ(grammar).

    >>> ["".join(word) for word in repaired_sample(Grammar.from_text("S -> a S b | c"))]
    ['c', 'acb']
    """
    if (found := find_primes(grammar, settings, rounds)) is None:
        return rule_witnesses(grammar, settings.max_length)
    return sample_showing(*found, settings)


def sample_showing(
    congruence: Congruence, canonical: CanonicalGrammar, settings: Settings
) -> tuple[Word, ...]:
    """The repaired sample of a language whose primes have been found."""
    words = set(rule_witnesses(canonical.grammar, settings.max_length))
    # Outside substitutability, a prime may be of no use to the grammar, and so not in its words.
    contexts = least_contexts_in(congruence.examples) | least_contexts_in(words)
    for prime in canonical.primes:
        words.update(map(contexts[prime].wrap, outsiders(congruence, prime)))
    return tuple(sorted(words, key=shortlex))


def find_primes(
    grammar: Grammar, settings: Settings, rounds: int = ROUNDS
) -> tuple[Congruence, CanonicalGrammar] | None:
    """A language's classes and canonical grammar; None if it proves not to be substitutable.

    They are exact without self-embedding, and wherever the language is proved substitutable.
    """
    witnesses = rule_witnesses(grammar, settings.max_length)  # first, since it can refuse quickly
    if (automaton := automaton_of(grammar, progress=settings.progress)) is not None:
        exact = ExactCongruence(automaton, settings)
        return (exact, build_canonical(exact, settings)) if exact.is_substitutable() else None
    # The learner imports this module, and needs none of these to learn.
    from distlearn.cancellative import Counterexample, decide
    from distlearn.primes.presented import PresentedCongruence
    from distlearn.primes.proving import exact_primes

    if isinstance(proof := decide(grammar, progress=settings.progress), Counterexample):
        return None
    if proof is None:
        return _observed_primes(grammar, witnesses, settings, rounds)
    if (found := exact_primes(grammar, proof.system, settings)) is None:
        raise NoCanonicalGrammarError(
            f"{_ENDLESS}: it is substitutable, but no finite set of primes was found to be complete"
        )
    presented = PresentedCongruence(found.system, () in grammar, settings, proof)
    return presented, build_canonical(presented, settings)


def _observed_primes(
    grammar: Grammar, witnesses: Iterable[Word], settings: Settings, rounds: int
) -> tuple[Congruence, CanonicalGrammar] | None:
    """Feed the learner the `_near_witnesses` of its own hypothesis until they bring no new word."""
    sample = {*witnesses, *_near_witnesses(grammar, settings)}
    newest: Word = ()
    for _ in range(rounds):
        observed = ObservedCongruence(sample, settings)
        canonical = build_canonical(observed, settings)
        new = sorted(set(_near_witnesses(canonical.grammar, settings)) - sample)
        # From a substitutable language the learner never over-generates.
        if not all(grammar.accepts(new, max_length=settings.max_length)):
            return None
        if not new and canonical.lost:
            raise NoCanonicalGrammarError(
                "found no canonical grammar: the primes found do not generate the word "
                f"{show(canonical.lost[0])}, so the language may not be substitutable"
            )
        if not new:
            shown = sample_showing(observed, canonical, settings)
            is_sound = all(grammar.accepts(shown, max_length=settings.max_length))
            return (observed, canonical) if is_sound else None
        sample.update(new)
        newest = canonical.primes[-1]
    raise NoCanonicalGrammarError(
        f"{_ENDLESS}: the search had not settled after {rounds} rounds, "
        f"and had reached [{show(newest)}]"
    )


def _near_witnesses(grammar: Grammar, settings: Settings) -> Iterator[Word]:
    """Each rule in its least context, with up to two children expanded by any branching rule."""
    proper = trim(without_unit_rules(without_empty_rules(grammar)))
    yields = least_yields(proper, settings.max_length)
    contexts = least_contexts(proper, yields, settings.max_length)
    expansions: defaultdict[object, set[Word]] = defaultdict(set)
    for head, body in proper.rules:
        if len(body) > 1:
            expansions[head].add(least_yield(body, yields))
    budget = Budget(settings.max_size, "the grammar has too many rules to search for its primes")
    for head, body in proper.rules:
        least = [least_yield([symbol], yields) for symbol in body]
        branching = [at for at, symbol in enumerate(body) if expansions[symbol]]
        for places in combinations(branching, min(2, len(branching))):
            choices = [
                {own, *expansions[body[at]]} if at in places else {own}
                for at, own in enumerate(least)
            ]
            for pieces in product(*choices):
                word = contexts[head].wrap(sum(pieces, ()))
                budget.spend(len(word) ** 2)
                yield word
