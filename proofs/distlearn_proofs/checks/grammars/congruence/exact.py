"""Congruence at every length: on a minimal automaton, or by the reductions of an NTS grammar."""

import math
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from distlearn import (
    Automaton,
    Context,
    Grammar,
    Language,
    Nonterminal,
    Progress,
    SyntacticSemigroup,
    Token,
    Word,
    automaton_of,
    trim,
)
from distlearn.automata.paths import access_words
from distlearn.automata.table import START
from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.normal_forms import nullable
from distlearn.context_free.rules import show_form
from distlearn_proofs.checks.grammars.congruence.witness import Separation
from distlearn_proofs.checks.grammars.nts.critical_pairs import Reductions, certify_nts
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

_DEAD = -1


def decide_congruent(
    language: Language, u: Word, v: Word, run: Run, progress: Progress
) -> Verdict[Separation] | None:
    """A verdict for every length, if one of the exact methods applies."""
    if (automaton := automaton_of(language, progress=progress)) is not None:
        separations = _separations(automaton, None, u, v, progress)
        reason = "the two strings move the states of the minimal automaton alike"
        return _verdict(language, separations, run, "automaton", reason)
    if not isinstance(language, Grammar):
        return None
    if u and v and not any(factor_grammar(language).accepts([u, v], progress=progress)):
        return Verdict(Outcome.PROVED, method="factors", reason="neither string has a context")
    grammar = trim(language)
    if (certificate := certify_nts(grammar, progress)) is None:
        return None
    one, other = (Reductions(grammar).chain(each, progress)[-1] for each in (u, v))
    if one != other:
        return None
    reason = f"the grammar is NTS, and both strings reduce to {show_form(one)}"
    return Verdict(Outcome.PROVED, method="reduction", reason=reason, certificate=certificate)


def decide_congruential(
    grammar: Grammar, run: Run, progress: Progress
) -> Verdict[Separation] | None:
    """The same for the words of each nonterminal of a trim grammar."""
    if (automaton := automaton_of(grammar, progress=progress)) is None:
        if (proof := certify_nts(grammar, progress)) is None:
            return None
        reason = "every NTS grammar is congruential"
        return Verdict(Outcome.PROVED, method="critical pairs", reason=reason, certificate=proof)
    semigroup = SyntacticSemigroup(automaton, progress=progress)
    classes = least_words(
        grammar, progress, class_of=semigroup.letters.__getitem__, multiply=semigroup.multiply
    )
    separations = (
        separation
        for nonterminal, (least, *others) in classes.items()
        for other in others
        for separation in _separations(automaton, nonterminal, least, other, progress)
    )
    reason = "the words of each nonterminal lie in one congruence class"
    return _verdict(grammar, separations, run, "syntactic semigroup", reason)


def _verdict(
    language: Language, separations: Iterable[Separation], run: Run, method: str, reason: str
) -> Verdict[Separation]:
    witness = min(separations, key=lambda each: each.size, default=None)
    if witness is None:
        return Verdict(Outcome.PROVED, method=method, reason=reason)
    replays = witness.refutes(language, witness.size)
    return run.refuted(witness, witness.size, method, replays=replays)


def _separations(
    automaton: Automaton, nonterminal: Nonterminal | None, u: Word, v: Word, progress: Progress
) -> Iterator[Separation]:
    """The least context that separates u and v, if any: a search over pairs of states."""
    moves = [*automaton.moves, {}]  # the last row is the dead state's
    access = dict(access_words(START, lambda state: moves[state].items()))
    queue: list[tuple[int, int, Word, Word, int, int]] = []
    for state, left in access.items():
        progress("separating states", state, len(access))
        one, other = (_DEAD if (q := automaton.run(w, state)) is None else q for w in (u, v))
        heappush(queue, (len(left), len(left), left, (), one, other))
    seen = set()
    while queue:
        size, _, left, right, one, other = heappop(queue)
        if one == other or (one, other) in seen:
            continue
        seen.add((one, other))
        progress("separating states", len(seen), None)
        if (one in automaton.accepting) != (other in automaton.accepting):
            accepted, rejected = (u, v) if one in automaton.accepting else (v, u)
            yield Separation(accepted, rejected, Context(left, right), nonterminal)
            return
        for token in {*moves[one], *moves[other]}:
            targets = moves[one].get(token, _DEAD), moves[other].get(token, _DEAD)
            heappush(queue, (size + 1, len(left), left, (*right, token), *targets))


def least_words(
    grammar: Grammar,
    progress: Progress,
    *,
    class_of: Callable[[Token], int] = lambda _: 0,
    multiply: Callable[[int, int], int] = lambda *_: 0,
    up_to: float = math.inf,
) -> dict[Nonterminal, list[Word]]:
    """For each nonterminal, its least word in each class, in shortlex order (Knuth 1977).

    ε comes first if the nonterminal derives it. By default all non-empty words are one class.
    """
    form = grammar.acyclic_form
    found: list[dict[int, Word]] = [{} for _ in range(form.size)]
    queue: list[tuple[int, Word, int, int]] = sorted(
        (1, (token,), symbol, class_of(token)) for token, symbol in form.terminals.items()
    )

    def offer(heads: list[int], word: Word, element: int) -> None:
        progress("finding least words", len(word), None)
        for head in heads:
            if element not in found[head] and len(word) <= up_to:
                heappush(queue, (len(word), word, head, element))

    while queue:
        _, word, symbol, element = heappop(queue)
        if element in found[symbol]:
            continue
        found[symbol][element] = word
        offer(form.unit_heads[symbol], word, element)
        for right, heads in form.heads_by_left[symbol].items():
            for other, suffix in found[right].items():
                offer(heads, word + suffix, multiply(element, other))
        for left, heads in form.heads_by_right[symbol].items():
            for other, prefix in found[left].items():
                offer(heads, prefix + word, multiply(other, element))
    optional, numbers = nullable(grammar), grammar.binary_form.numbers
    words = {each: list[Word]([()] * (each in optional)) for each in sorted(grammar.nonterminals)}
    for each, own in words.items():
        if numbers[each] in form.symbol_of:
            own += found[form.symbol_of[numbers[each]]].values()
    return words
