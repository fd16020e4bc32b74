"""A reduction system: rules that turn a form into one symbol, and the words that reach an axiom."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.words.word import Token, Word
from distlearn.work import Budget

Form: TypeAlias = tuple[str, ...]
"""A string of the system's own symbols."""
_Arcs: TypeAlias = defaultdict[tuple[int, str], set[int]]
"""An automaton over symbols: the states that a state and a symbol lead to."""

MAX_STEPS = 5_000_000


def steps(progress: Progress = silent) -> Budget:
    """The limit that keeps the checking of any data short."""
    cause = "the reduction system is too large to check"
    return Budget(MAX_STEPS, cause, progress=progress, step="re-checking")


@dataclass(frozen=True)
class ReductionSystem:
    """Its language is the non-empty words w such that h(w) reduces to an axiom.

    >>> h = {letter: (letter,) for letter in "abc"}
    >>> system = ReductionSystem({("a", "c", "b"): "c"}, (("c",),), h)
    >>> system.image(tuple("aacb")), system.is_live(("b", "b")), system.is_live(("a", "b"))
    (('a', 'c'), True, False)
    """

    rules: Mapping[Form, str]
    """The head of each body. A body has two or more symbols."""
    axioms: tuple[Form, ...]
    morphism: Mapping[Token, Form]
    """h, which sends each letter to a non-empty form."""
    k: int = 0
    l: int = 0
    types: Mapping[str, Word] = field(default_factory=dict)
    """Unless k = l = 0, the first k and last l letters of the words that reduce to each symbol."""

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        """Every symbol that the system mentions."""
        forms = chain(self.morphism.values(), self.axioms, self.rules, [self.rules.values()])
        return tuple(dict.fromkeys(chain.from_iterable(forms)))

    def normal_form(self, form: Iterable[str]) -> Form:
        """x↓: the result of reducing from the left until no rule applies."""
        done: list[str] = []
        waiting = list(form)[::-1]
        while waiting:
            done.append(waiting.pop())
            for length in self._body_lengths:
                if (body := tuple(done[-length:])) in self.rules:
                    del done[-length:]
                    waiting.append(self.rules[body])
                    break
        return tuple(done)

    def image(self, word: Word) -> Form | None:
        """h(w)↓, or None if h does not know some letter."""
        if any(token not in self.morphism for token in word):
            return None
        return self.normal_form(chain.from_iterable(map(self.morphism.__getitem__, word)))

    def accepts(self, word: Word) -> bool:
        """Membership, if the overlaps join."""
        return self.image(word) in self.axioms

    def is_live(self, form: Form, budget: Budget | None = None) -> bool:
        """Whether it is a factor of some form that reduces to an axiom."""
        budget, end = budget or steps(), len(form)
        arcs: _Arcs = defaultdict(set)
        for position, symbol in enumerate(form):
            arcs[position, symbol].add(position + 1)
        for symbol in self.symbols:
            arcs[0, symbol].add(0)
            arcs[end, symbol].add(end)
        self._add_heads(arcs, end + 1, budget)
        return any(end in _targets(arcs, 0, axiom, budget) for axiom in self.axioms)

    def grammar(
        self, sources: Sequence[Form] | None = None, budget: Budget | None = None
    ) -> Grammar:
        """The words whose image reduces to one of the `sources`, which are the axioms by default.

        It is the product of the reversed rules with an automaton that has one loop through state 0
        for each letter, labelled with its image. The first arc of a loop writes the letter.
        """
        budget = budget or steps()
        arcs: _Arcs = defaultdict(set)
        rules, states = [], 1
        for token, image in self.morphism.items():
            loop = [0, *range(states, states + len(image) - 1), 0]
            states += len(image) - 1
            for source, symbol, target in zip(loop, image, loop[1:], strict=False):
                arcs[source, symbol].add(target)
                rules.append(Rule(_named(source, symbol, target), () if source else (token,)))
        self._add_heads(arcs, states, budget)

        def paths(source: int, form: Form) -> list[tuple[tuple[Nonterminal, ...], int]]:
            found: list[tuple[tuple[Nonterminal, ...], int]] = [((), source)]
            for symbol in form:
                budget.spend(sum((1 + len(path)) * len(arcs[at, symbol]) for path, at in found) + 1)
                found = [
                    ((*path, _named(at, symbol, target)), target)
                    for path, at in found
                    for target in sorted(arcs[at, symbol])
                ]
            return found

        for body, head in self.rules.items():
            for source in range(states):
                rules += [
                    Rule(_named(source, head, end), path) for path, end in paths(source, body)
                ]
        start = Nonterminal("Start")
        for form in self.axioms if sources is None else sources:
            rules += [Rule(start, path) for path, end in paths(0, form) if end == 0]
        return Grammar([start], rules)

    def _add_heads(self, arcs: _Arcs, states: int, budget: Budget) -> None:
        """Put an arc for its head beside each path that spells a body, until none is missing."""
        growing = True
        while growing:
            growing = False
            for body, head in self.rules.items():
                for source in range(states):
                    if new := _targets(arcs, source, body, budget) - arcs[source, head]:
                        arcs[source, head] |= new
                        growing = True

    @cached_property
    def _body_lengths(self) -> list[int]:
        return sorted(set(map(len, self.rules)))


def _targets(arcs: _Arcs, source: int, form: Form, budget: Budget) -> set[int]:
    reached = {source}
    for symbol in form:
        budget.spend(len(reached))
        if not (reached := {target for state in reached for target in arcs[state, symbol]}):
            break
    return reached


def _named(source: int, symbol: str, target: int) -> Nonterminal:
    return Nonterminal(f"[{symbol}]" if source == target == 0 else f"{source}[{symbol}]{target}")
