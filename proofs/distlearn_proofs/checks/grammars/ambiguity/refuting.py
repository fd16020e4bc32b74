"""Two whole trees of one word, from two derivations that part and meet again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from distlearn import Grammar, Nonterminal, Progress, Rule, Symbol, Tree
from distlearn.graphs import grouped, reachable
from distlearn.languages.least import least_around, least_below
from distlearn.languages.rules import productive
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity.items import ROOT, Item, rooted
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.checks.grammars.ambiguity.diverging import (
    Step,
    Steps,
    divergences,
    leading_to,
)
from distlearn_proofs.checks.grammars.ambiguity.witness import MOST_NODES

_STEPS_FOR_A_SYMBOL = 100


def find_ambiguity(grammar: Grammar, steps: int, progress: Progress) -> Ambiguity | None:
    """Search from the left and from the right by turns. The word need not be the shortest.

    A large grammar gets some more `steps`.
    """
    rules = rooted(grammar)
    completion, core = _Completion(grammar, rules), _core(rules)
    for part in (core, rules) if 2 * len(core) < len(rules) else (rules,):
        limit = steps + _STEPS_FOR_A_SYMBOL * sum(1 + len(rule.body) for rule in part)
        mirrored = [Rule(head, body[::-1]) for head, body in part]
        with Budget(limit, progress=progress, step="looking for two trees") as budget:
            searches = divergences(part, budget), divergences(mirrored, budget)
            for forwards, backwards in zip_longest(*searches):
                if found := forwards or (backwards and tuple(map(_mirrored, backwards))):
                    return completion.witness(*found)
    return None


def _core(rules: Sequence[Rule]) -> list[Rule]:
    """The rules with no keyword that only their head has, and enough others to derive words.

    Such a keyword all but names its rule, which is then seldom the cause of an ambiguity.
    Most rules of a programming language are such, and would crowd the search.
    """
    uses = Counter[Symbol](
        t for _, t in {(h, s) for h, body in rules for s in body if isinstance(s, str)}
    )
    needed = set(productive([(r.head, r, tuple(_children(r))) for r in rules]).values())
    kept = [r for n, r in enumerate(rules) if n in needed or all(uses[s] != 1 for s in r.body)]
    below = grouped((rule.head, child) for rule in kept for child in _children(rule))
    reached = set(reachable([ROOT], below.__getitem__))
    return [rule for rule in kept if rule.head in reached]


def _children(step: Step) -> list[Nonterminal]:
    return [s for s in step.body if isinstance(s, Nonterminal)] if isinstance(step, Rule) else []


def _mirrored(steps: Steps) -> Steps:
    """The preorder of a tree's mirror image, which is the tree's postorder backwards."""
    closed: list[Step] = []
    waiting: list[Step | None] = [None]  # open nodes, under a None for each child still to come
    for step in steps:
        waiting[-1:] = [step, *(None for _ in _children(step))]
        while waiting and (node := waiting[-1]) is not None:
            waiting.pop()
            closed.append(Rule(node.head, node.body[::-1]) if isinstance(node, Rule) else node)
    return tuple(reversed(closed))


class _Smallest(NamedTuple):
    """A nonterminal's smallest tree among those of its shortest words."""

    length: int
    size: int
    rule: int


class _Completion:
    """Fills in what two derivations leave open, with the smallest subtrees and context."""

    def __init__(self, grammar: Grammar, rules: Sequence[Rule]) -> None:
        def value(index: int, below: list[_Smallest]) -> _Smallest:
            size = len(rules[index].body)
            length = size - len(below) + sum(each.length for each in below)
            return _Smallest(length, 1 + size + sum(each.size for each in below), index)

        self._alphabet, self._rules = set(grammar.alphabet), rules
        self._smallest = least_below([(r.head, r, tuple(_children(r))) for r in rules], value)

    def witness(self, first: Steps, second: Steps) -> Ambiguity:
        """Trees of a whole word if they can be written, or else of a part, or else with stubs."""
        top = first[0]
        assert isinstance(top, Rule)
        before, after = self._context(top.head)
        for trees in ([(*before, *each, *after) for each in (first, second)], [first, second]):
            if sum(map(self._size, chain(*trees))) <= 2 * MOST_NODES:
                return Ambiguity(self._tree(trees[0], {}), self._tree(trees[1], {}))
        large = dict.fromkeys(s for s in (*first, *second) if isinstance(s, Nonterminal))
        allowed = MOST_NODES // len(first + second)
        stubs = {each: self._stub(each) for each in large if self._size(each) > allowed}
        return Ambiguity(self._tree(first, stubs), self._tree(second, stubs), (*stubs.values(),))

    def _size(self, step: Step) -> int:
        return 1 if isinstance(step, Rule) else self._smallest[step].size

    def _stub(self, head: Nonterminal) -> Rule:
        token = f"<{head}>"
        while token in self._alphabet:
            token = f"<{token}>"
        self._alphabet.add(token)
        return Rule(head, (token,) if self._smallest[head].length else ())

    def _tree(self, steps: Steps, stubs: dict[Nonterminal, Rule]) -> Tree:
        rules, waiting = [], list(reversed(steps))
        while waiting:
            if isinstance(step := waiting.pop(), Rule):
                rules.append(step)
            elif step in stubs:
                rules.append(stubs[step])
            else:
                rules.append(rule := self._rules[self._smallest[step].rule])
                waiting += reversed(_children(rule))
        return Tree(tuple(rule for rule in rules if rule.head != ROOT))

    def _context(self, inner: Nonterminal) -> tuple[Steps, Steps]:
        """The steps before and after a nonterminal, in the shortest context that it has."""
        own = grouped((rule.head, index) for index, rule in enumerate(self._rules))

        def below(
            head: Nonterminal, outside: tuple[int, int, int]
        ) -> Iterator[tuple[tuple[int, int, int], Nonterminal]]:
            for index in own[head]:
                body = self._rules[index].body
                lengths = [1 if isinstance(s, str) else self._smallest[s].length for s in body]
                whole = outside[0] + sum(lengths)
                for at, child in enumerate(body):
                    if isinstance(child, Nonterminal):
                        yield (whole - lengths[at], index, at), child

        parents = least_around([((0, 0, 0), ROOT)], below)
        path = []
        while inner != ROOT:
            _, index, at = parents[inner]
            path.append(Item(self._rules[index], at))
            inner = self._rules[index].head
        later = (s for rule, at in path for s in rule.body[at + 1 :] if isinstance(s, Nonterminal))
        return tuple(chain.from_iterable(map(leading_to, reversed(path)))), tuple(later)
