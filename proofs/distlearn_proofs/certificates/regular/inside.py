"""Whether an automaton accepts every word of a grammar.

Say that A *spans* (p, q) if one of its words leads from state p to state q. Any set of such triples
that each rule keeps closed holds all the true ones, by induction on derivations. So the language
lies inside the automaton's if, in such a set, a start symbol leads from state 0 only to acceptance.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar, cast

from distlearn import Automaton, Grammar, Nonterminal, Progress, Token
from distlearn.graphs import grouped
from distlearn.progress import silent
from distlearn.work import Budget

MAX_STEPS = 5_000_000
"""A checker that explores an automaton raises `LimitError` after this many steps."""

State = TypeVar("State", bound=Hashable)


def steps(progress: Progress) -> Budget:
    """The limit on one checker's work."""
    cause = "the proof is too large to check"
    return Budget(MAX_STEPS, cause, progress=progress, step="checking the certificate")


def end_states(
    grammar: Grammar, first: State, step: Callable[[State, Token], Iterable[State]], budget: Budget
) -> set[State]:
    """Every state to which a word of the grammar leads from `first`.

    An item is a rule, a place in its body, the state at the body's start, and the state now.
    """
    rules_of = grouped((rule.head, index) for index, rule in enumerate(grammar.rules))
    spans: defaultdict[tuple[Nonterminal, State], set[State]] = defaultdict(set)
    waiting: defaultdict[tuple[Nonterminal, State], list[tuple[int, int, State]]]
    waiting = defaultdict(list)
    todo = [(index, 0, first, first) for start in grammar.starts for index in rules_of[start]]
    seen = set()
    while todo:
        budget.spend(1)
        if (item := todo.pop()) in seen:
            continue
        seen.add(item)
        index, place, origin, state = item
        head, body = grammar.rules[index]
        if place == len(body):
            if state not in spans[head, origin]:
                spans[head, origin].add(state)
                todo += [(*each, state) for each in waiting[head, origin]]
        elif isinstance(symbol := body[place], str):
            todo += [(index, place + 1, origin, target) for target in step(state, symbol)]
        else:
            if not waiting[symbol, state]:
                todo += [(each, 0, state, state) for each in rules_of[symbol]]
            waiting[symbol, state].append((index, place + 1, origin))
            todo += [(index, place + 1, origin, target) for target in spans[symbol, state]]
    return {state for start in grammar.starts for state in spans[start, first]}


def inside_flaw(grammar: Grammar, automaton: Automaton, progress: Progress = silent) -> str | None:
    """None just if the automaton accepts every word of the grammar, whatever its rules are like.

    >>> a_c_b = Automaton(0, [(0, "a", 0), (0, "c", 1), (1, "b", 1)], [1])
    >>> inside_flaw(Grammar.from_text("S -> a S b | c"), a_c_b) is None
    True
    """

    def step(state: int | None, token: Token) -> tuple[int | None]:
        return (None if state is None else automaton.moves[state].get(token),)

    if end_states(grammar, cast(int | None, 0), step, steps(progress)) <= automaton.accepting:
        return None
    return "the automaton rejects a word of the language"
