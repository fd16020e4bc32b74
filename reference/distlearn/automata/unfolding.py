"""A grammar without self-embedding, unfolded into an automaton (Chomsky 1959; Nederhof 2000)."""

import math
from collections import Counter
from collections.abc import Iterator

from distlearn.automata.automaton import Automaton
from distlearn.automata.nondeterministic import Nondeterministic, check_states
from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.graphs import reachable, strong_components
from distlearn.progress import Progress


def unfold(form: AcyclicForm, max_states: int, progress: Progress) -> Automaton | None:
    """The minimal automaton, or None if some useful A derives uAv with u and v non-empty."""
    if form.root is None:
        return Automaton(0, [], [0] if form.has_empty_word else [])
    components = [frozenset(each) for each in strong_components([form.root], form.children)]
    left_recursive: dict[int, frozenset[int]] = {}
    for component in components:
        pairs = [pair for symbol in component for pair in form.pairs[symbol]]
        if any(left in component for left, _ in pairs):
            if any(right in component for _, right in pairs):
                return None
            left_recursive.update(dict.fromkeys(component, component))
    # No state repeats on the path of a shortest word, nor on any path of a finite language.
    is_finite = form.longest_word < math.inf
    check_states(int(form.longest_word) if is_finite else form.shortest[form.root], max_states)
    unfolder = _Unfolder(form, left_recursive, max_states, progress)
    for symbol in _reused(form, components):
        unfolder.finished[symbol] = unfolder.automaton(symbol, has_empty_word=False)
    return unfolder.automaton(form.root, form.has_empty_word)


def _reused(form: AcyclicForm, components: list[frozenset[int]]) -> Iterator[int]:
    """The symbols that may be unfolded more than once, children first.

    Minimising each beforehand keeps copies of copies from multiplying. A symbol that only ever
    ends a word is unfolded once, however many rules use it.
    """
    uses = Counter(
        child
        for component in components
        for symbol in component
        for child in form.children(symbol)
        if child not in component
    )
    lefts = (left for each in components for symbol in each for left, _ in form.pairs[symbol])
    inner = set(reachable(lefts, form.children)).difference(form.terminals.values())
    return (symbol for each in components for symbol in each & inner if uses[symbol] > 1)


class _Unfolder:
    def __init__(
        self,
        form: AcyclicForm,
        left_recursive: dict[int, frozenset[int]],
        max_states: int,
        progress: Progress,
    ) -> None:
        self.form = form
        self.left_recursive = left_recursive
        self.max_states = max_states
        self.progress = progress
        self.tokens = {symbol: token for token, symbol in form.terminals.items()}
        self.finished: dict[int, Automaton] = {}

    def automaton(self, top: int, has_empty_word: bool) -> Automaton:
        """The minimal automaton for one symbol's words."""
        form, graph = self.form, Nondeterministic(self.max_states, self.progress)
        entries: dict[tuple[int, int], int] = {}
        pending: list[tuple[int, int]] = []

        def entry(symbol: int, target: int) -> int:
            """The state from which the symbol's words lead to `target`."""
            if (symbol, target) not in entries:
                entries[symbol, target] = graph.new_state()
                pending.append((symbol, target))
            return entries[symbol, target]

        graph.empty_arcs[graph.start] += [entry(top, graph.final), *[graph.final] * has_empty_word]
        for symbol, target in pending:
            source = entries[symbol, target]
            if symbol in self.tokens:
                graph.arcs[source].append((self.tokens[symbol], target))
            elif symbol in self.finished:
                graph.insert(self.finished[symbol], source, target)
            else:
                # Each symbol of a left-recursive component gets a state that is reached when it has
                # just been read. A rule that starts with the symbol goes on from there.
                after = {each: graph.new_state() for each in self.left_recursive.get(symbol, ())}
                if after:
                    graph.empty_arcs[after[symbol]].append(target)
                for head, end in (after or {symbol: target}).items():
                    firsts = [(child, end) for child in form.units[head]]
                    firsts += [(left, entry(right, end)) for left, right in form.pairs[head]]
                    for first, rest in firsts:
                        if first in after:
                            graph.empty_arcs[after[first]].append(rest)
                        else:
                            graph.empty_arcs[source].append(entry(first, rest))
        return graph.minimal()
