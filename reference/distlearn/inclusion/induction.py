"""The search for lemmas. It goes depth first, with an allowance that grows at each new attempt.

A new lemma costs some of the allowance, as does a detour. So the attempts end, and short proofs
are found first.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias

from distlearn.certificates.lemmas import Lemma, side_by_side
from distlearn.context_free.characteristic import least_yields
from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.inclusion.drafts import Draft, Drafts, Ground, Use
from distlearn.inclusion.forms import Forms
from distlearn.inclusion.moves import Move, Moves, Rewrite, results
from distlearn.inclusion.prices import Prices
from distlearn.inclusion.samples import Goal, Samples
from distlearn.words.alphabet import Packed
from distlearn.work import Budget

_LONGEST_WORD = 100
_LEAST_RAISE = 3
_MOST_ALLOWED = 1_000

_Task: TypeAlias = Generator["_Task", bool, bool]
"""A search that yields each search that it needs, and is told whether that one succeeded."""


def find_lemmas(smaller: Grammar, larger: Grammar, budget: Budget) -> tuple[Lemma, ...] | None:
    """Lemmas that prove the inclusion. None proves nothing, nor does a spent budget."""
    both, targets = side_by_side(smaller, larger)
    forms = Forms(both, [symbol for (symbol,) in targets], budget)
    try:
        yields = least_yields(both, _LONGEST_WORD)
    except LimitError:
        return None
    samples = Samples(forms, {forms.pack([name]): forms.pack(w) for name, w in yields.items()})
    search = _Search(forms, samples, frozenset(forms.pack(smaller.nonterminals)))
    roots = [Goal(forms.pack([s]), tuple(map(forms.pack, targets))) for s in smaller.starts]
    for root in roots:
        allowance = _LEAST_RAISE
        while root not in search.drafts.of:
            if allowance > _MOST_ALLOWED or not all(map(samples.is_plausible, roots)):
                return None
            _run(search.prove(root, _Site(None, 0, is_shorter=True), allowance))
            allowance += max(_LEAST_RAISE, allowance // 4)
    return search.drafts.lemmas(roots)


def _run(task: _Task) -> None:
    """Keep the tasks on a stack of our own, so that no proof is too deep for Python's."""
    stack: list[_Task] = [task]
    answer: bool | None = None
    while stack:
        try:
            stack.append(next(stack[-1]) if answer is None else stack[-1].send(answer))
            answer = None
        except StopIteration as stop:
            stack.pop()
            answer = stop.value


class _Case(NamedTuple):
    form: Packed
    marks: int
    """A bit for each marked place."""

    def rewritten(self, start: int, stop: int, part: Packed) -> "_Case":
        form, marks = self
        kept = marks % (1 << start) | marks >> stop << (start + len(part))
        return _Case(form[:start] + part + form[stop:], kept)


class _Site(NamedTuple):
    """Where a lemma is wanted: in whose proof, on which marks, and whether on a shorter word."""

    user: Draft | None
    marks: int
    is_shorter: bool

    def ground(self, focus: int | None) -> Ground:
        if self.is_shorter:
            return Ground.SHORTER_WORD
        descends = focus is not None and self.marks >> focus & 1
        return Ground.SMALLER_TREE if descends else Ground.LOWER_RANK


class _Search:
    def __init__(self, forms: Forms, samples: Samples, own: frozenset[Packed]) -> None:
        self._forms, self._samples = forms, samples
        self.drafts = Drafts(forms)
        self._prices = Prices(forms, Moves(forms, samples, own), self.drafts, own)
        self._failed: dict[Goal, int] = {}
        """The largest allowance with which each goal has failed."""

    def prove(self, goal: Goal, site: _Site, allowance: int) -> _Task:
        """Make a new lemma: by rewriting alone, or by induction on one of its nonterminals."""
        self._forms.budget.spend(10)
        if allowance <= self._failed.get(goal, -1):
            return False
        places = sorted(self._forms.places(goal.form), key=lambda at: not site.marks >> at & 1)
        uses = [] if site.user is None else site.user.uses
        for focus in [None, *places] if len(goal.form) > 1 else [*places, None]:
            cases = self._cases(goal.form, focus)
            if not all(self._samples.is_plausible(Goal(c.form, goal.bounds)) for c in cases):
                self._samples.reject(goal)
                return False
            draft = self.drafts.of[goal] = Draft(goal, focus)
            uses.append(Use(goal, site.ground(focus)))
            for case in cases:
                if not (yield self._close(draft, case, allowance, {})):
                    break
            else:
                draft.is_open = False
                return True
            uses.pop()
            self.drafts.withdraw(goal)
        self._failed[goal] = allowance
        return False

    def _cases(self, form: Packed, focus: int | None) -> list[_Case]:
        self._forms.budget.spend(20)
        if focus is None:
            return [_Case(form, 0)]
        left, right = form[:focus], form[focus + 1 :]
        bodies = self._forms.bodies[form[focus]]
        return [_Case(left + body + right, (2 ** len(body) - 1) << focus) for body in bodies]

    def _close(self, draft: Draft, case: _Case, allowance: int, tried: dict[_Case, int]) -> _Task:
        """Add steps that bring a case within the bounds."""
        form, bounds = case.form, draft.goal.bounds
        self._forms.budget.spend(10)
        if any(self._forms.derives(bound, form) for bound in bounds):
            draft.steps.append((form, Rewrite(0, len(form), ()), None))
            return True
        if allowance <= tried.get(case, -1):
            return False
        tried[case] = allowance
        steps, uses, failures = len(draft.steps), len(draft.uses), 0
        for price, move in self._prices.affordable(Goal(form, bounds), allowance):
            self._forms.budget.spend(10)
            left = allowance - failures.bit_length()  # a later choice is less likely to be right
            if left < price:
                break
            goals = [Goal(form[start:stop], parts) for start, stop, parts in move]
            goals += [Goal(each, bounds) for each in results(form, move)]
            if all(map(self._samples.is_plausible, goals)):
                if (yield self._take(draft, case, move, left, tried)):
                    del tried[case]
                    return True
                failures += 1
                del draft.steps[steps:], draft.uses[uses:]
        return False

    def _take(
        self, draft: Draft, case: _Case, move: Move, allowance: int, tried: dict[_Case, int]
    ) -> _Task:
        """Justify each rewrite of a move, and close the cases that it leaves."""
        cases = [case]
        for rewrite in move:
            (form, marks), (start, stop, parts) = cases[0], rewrite
            goal = Goal(form[start:stop], parts)
            if self._prices.is_by_rules(goal):
                draft.steps.append((form, rewrite, None))
            else:
                draft.steps.append((form, rewrite, goal))
                is_shorter = not self._forms.nullable.issuperset(form[:start] + form[stop:])
                site = _Site(draft, marks >> start, is_shorter)
                if (known := self.drafts.of.get(goal)) is None:
                    if not (yield self.prove(goal, site, allowance - self._prices.of(goal))):
                        return False
                elif not self.drafts.add_use(draft, Use(goal, site.ground(known.focus))):
                    return False
            cases = [cases[0].rewritten(start, stop, part) for part in parts]
        for each in cases:
            is_detour = self._prices.weight(each.form) >= self._prices.weight(case.form)
            if not (yield self._close(draft, each, allowance - is_detour, tried)):
                return False
        return True
