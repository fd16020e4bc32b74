"""The truth of a conjecture in one case, without the solver."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache
from typing import Generic, NamedTuple, cast

from distlearn import Automaton, Language, LimitError, Progress, Word, automaton_of
from distlearn.automata.conversion import prefix_tree
from distlearn_proofs.conjectures.conjecture import CONSTANT, VARIABLE, Conjecture, Node
from distlearn_proofs.conjectures.truth import CONNECTIVES, SETTLED_BY, Finding, Truth
from distlearn_proofs.conjectures.universes.automata import Automata
from distlearn_proofs.conjectures.universes.universe import Case, Member, Universe
from distlearn_proofs.conjectures.vocabulary import Sort, Value
from distlearn_proofs.conjectures.windows import listed
from distlearn_proofs.running.descriptions import MAX_STATES
from distlearn_proofs.running.giving_up import GIVING_UP, why


class Judgement(NamedTuple):
    """The truth of one case. `values` has each node that was needed to find it.

    A language that could not be computed has a `Finding` as its value.
    """

    truth: Truth
    has_premises: bool
    values: dict[int, Value]


class Judge(Generic[Member]):
    """Judges cases. It remembers what it computes, as many cases share a language or a window."""

    def __init__(
        self, conjecture: Conjecture, universe: Universe[Member], progress: Progress
    ) -> None:
        self._nodes, self._premises = conjecture.nodes, conjecture.premises
        self._functions, self._progress = conjecture.functions(), progress
        self._names = conjecture.variables(Sort.LANGUAGE) + conjecture.variables(Sort.WORD)
        self._language: Callable[[Member], Language] = cache(universe.language)
        self._word: Callable[[Word], Language] = cache(lambda word: prefix_tree([word]))
        self._window, self._is_regular = universe.window, isinstance(universe, Automata)
        # A language need not be hashable. Its identity will do, as these tables keep all alive.
        self._computed: dict[Hashable, Value] = {}
        self._forms: dict[tuple[int, bool], Language] = {}

    def judge(self, case: Case[Member]) -> Judgement:
        """Judge the case on windows. If that leaves a doubt, use automata where possible."""
        found = self._evaluate(case, closely=self._is_regular)
        if found.truth in (Truth.SEEMS_FALSE, Truth.UNDECIDED) and not self._is_regular:
            found = self._evaluate(case, closely=True)
        self._progress("judging", 0, None)  # a time-out must not pass for a finding
        return found

    def _evaluate(self, case: Case[Member], *, closely: bool) -> Judgement:
        chosen = (*map(self._language, case.members), *map(self._word, case.words))
        variables: dict[object, Language] = dict(zip(self._names, chosen, strict=True))
        values: dict[int, Value] = {}
        path = [len(self._nodes) - 1]
        while path:
            node = self._nodes[path[-1]]
            missing = [each for each in node.arguments if each not in values]
            if len(missing) == 1 and node.name in CONNECTIVES and node.arguments[0] in values:
                left = cast(Finding, values[node.arguments[0]]).truth
                if (settled := SETTLED_BY.get((node.name, left))) is not None:
                    values[path.pop()] = Finding(settled)
                    continue
            if missing:
                path.append(missing[0])
            elif node.name == VARIABLE:
                values[path.pop()] = variables[node.prepared[0]]
            else:
                arguments = [values[each] for each in node.arguments]
                values[path[-1]] = self._value(path[-1], node, arguments, closely)
                path.pop()
        findings = cast(dict[int, Finding], values)
        has_premises = all(findings[each].truth > 0 for each in self._premises)
        return Judgement(findings[len(self._nodes) - 1].truth, has_premises, values)

    def _value(self, index: int, node: Node, arguments: list[Value], closely: bool) -> Value:
        if node.name == CONSTANT:
            return node.constant
        if node.name in CONNECTIVES:
            truths = (each.truth for each in cast(list[Finding], arguments))
            return Finding(Truth(CONNECTIVES[node.name](*truths)))
        for each in arguments:
            if isinstance(each, Finding):
                return each
        function, languages = self._functions[node.name], cast(list[Language], arguments)
        compute = function.exactly
        try:
            key: Hashable = (index, *map(id, languages))
            if function.in_window is not None:
                if closely:
                    languages = [self._form(each, regular=True) for each in languages]
                if not all(isinstance(each, Automaton) for each in languages):
                    compute = function.in_window
                    languages = [self._form(each, regular=False) for each in languages]
                key = (index, *languages)
            if (known := self._computed.get(key)) is None:
                known = self._computed[key] = compute(*languages, *node.prepared, self._progress)
        except GIVING_UP as error:
            self._progress("judging", 0, None)
            return Finding(Truth.UNDECIDED, why(error))
        return known

    def _form(self, language: Language, *, regular: bool) -> Language:
        """Its minimal automaton, if its description gives one. Or else its window."""
        if regular and isinstance(language, Automaton):
            return language
        if (key := (id(language), regular)) not in self._forms:
            form: Language | None = None
            if not regular:
                form = listed(language, self._window, self._progress)
            else:
                with suppress(LimitError):
                    form = automaton_of(language, max_states=MAX_STATES, progress=self._progress)
            self._forms[key] = language if form is None else form
        return self._forms[key]
