"""Congruence at every length: decided on a minimal automaton, or else sought by the rules."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush

from distlearn import (
    Automaton,
    Context,
    Grammar,
    Language,
    LimitError,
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
from distlearn.context_free.characteristic import least_yield
from distlearn.context_free.normal_forms import nullable
from distlearn_proofs.checks.grammars.congruence.beyond import Lead, confirm
from distlearn_proofs.checks.grammars.congruence.witness import Separation
from distlearn_proofs.running.procedure import Run
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

_DEAD = -1


def decide_congruent(
    language: Language, u: Word, v: Word, run: Run, progress: Progress
) -> Verdict[Separation] | Lead[Separation] | None:
    """A verdict for every length, if one of the exact methods applies."""
    if (automaton := automaton_of(language, progress=progress)) is None:
        if not isinstance(language, Grammar):
            return None
        from distlearn_proofs.checks.grammars.congruence.unbounded import settle_congruent

        return settle_congruent(trim(language), u, v, progress)
    separations = _separations(automaton, None, u, v, progress)
    if (refuted := _refuted(language, separations, run, "automaton")) is not None:
        return refuted
    from distlearn_proofs.certificates.contexts import congruence, grounds

    proof = congruence.Congruence(((u, v),), grounds.ByAutomaton(automaton))
    reason = "the two strings move the states of the minimal automaton alike"
    flaw = partial(congruence.congruent_flaw, language, u, v, proof, progress)
    return _proved(proof, flaw, "automaton", reason)


def decide_congruential(
    grammar: Grammar, run: Run, progress: Progress
) -> Verdict[Separation] | Lead[Separation] | None:
    """The same for the words of each nonterminal of a trim grammar."""
    if (automaton := automaton_of(grammar, progress=progress)) is None:
        from distlearn_proofs.checks.grammars.congruence.unbounded import settle_congruential

        return settle_congruential(grammar, progress)
    semigroup, method = SyntacticSemigroup(automaton, progress=progress), "syntactic semigroup"
    classes = least_words(
        grammar, progress, class_of=semigroup.letters.__getitem__, multiply=semigroup.multiply
    )
    separations = (
        separation
        for nonterminal, (least, *others) in classes.items()
        for other in others
        for separation in _separations(automaton, nonterminal, least, other, progress)
    )
    if (refuted := _refuted(grammar, separations, run, method)) is not None:
        return refuted
    from distlearn_proofs.certificates.contexts import congruence, grounds

    words = {nonterminal: least for nonterminal, (least, *_) in classes.items()}
    pairs = ((words[head], least_yield(body, words)) for head, body in grammar.rules)
    distinct = tuple(dict.fromkeys((u, v) for u, v in pairs if u != v))
    proof = congruence.Congruence(distinct, grounds.ByAutomaton(automaton), words)
    reason = "the words of each nonterminal lie in one congruence class"
    flaw = partial(congruence.congruential_flaw, grammar, proof, progress)
    return _proved(proof, flaw, method, reason)


def _refuted(
    language: Language, separations: Iterable[Separation], run: Run, method: str
) -> Verdict[Separation] | None:
    if (witness := min(separations, key=lambda each: each.size, default=None)) is None:
        return None
    replays = witness.refutes(language, witness.size)
    return run.refuted(witness, witness.size, method, replays=replays)


def _proved(
    proof: Evidence, flaw: Callable[[], str | None], method: str, reason: str
) -> Verdict[Separation]:
    try:
        confirm(flaw(), method)
    except LimitError:
        trusts = "the minimal automaton, which is too large for the plain checker"
        return Verdict(Outcome.PROVED, method=method, reason=reason, trusts=trusts)
    return Verdict(Outcome.PROVED, method=method, reason=reason, certificate=proof)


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
