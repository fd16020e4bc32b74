"""A subset of a grammar's rules from which all the others follow.

A rule follows if its head derives its patterns, in which each child's components are fresh tokens.
A child that has one rule in the subset may first be replaced by that rule.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from operator import itemgetter

from distlearn.errors import InputError
from distlearn.languages.rules import productive, rules_by_head
from distlearn.languages.tidying import inlining
from distlearn.multiple.composition import count_symbols, expander
from distlearn.multiple.low_rank import of_rank_two
from distlearn.multiple.numbered import (
    Numbered,
    NumberedRule,
    count_tokens,
    fewest_tokens,
    trim,
)
from distlearn.multiple.parser import accepted
from distlearn.multiple.proper import proper_form
from distlearn.multiple.rules import Patterns, Variable, identity
from distlearn.multiple.tables import Tables
from distlearn.progress import Progress
from distlearn.words.word import Word
from distlearn.work import Budget

_MAX_WORK = 1_500_000  # in units of about the time that it takes to expand one rule
_LONGEST_FORM = 100
_FEW_RULES = 100


class Pruner:
    """Drops rules until its budget is spent."""

    def __init__(self, grammar: Numbered, progress: Progress) -> None:
        self._budget = Budget(_MAX_WORK, progress=progress, step="dropping rules", every=1)
        self._dimensions = {head: len(patterns) for head, patterns, _ in grammar.rules}
        tokens = {s for _, own, _ in grammar.rules for s in chain(*own) if isinstance(s, str)}
        self._mark = "#" * (1 + max(map(len, tokens), default=0))  # no real token starts so

    def grown(self, grammar: Numbered) -> Numbered:
        """Start from one rule for each nonterminal, and add the least that do not follow."""
        with self._budget, suppress(InputError):
            return trim(Numbered(grammar.starts, self._grown(grammar.rules)))
        return grammar

    def thinned(self, grammar: Numbered) -> Numbered:
        """Try a small grammar without each rule in turn, the longest first."""
        rules = grammar.rules
        if len(rules) > _FEW_RULES:
            return grammar
        with self._budget, suppress(InputError):
            for rule in sorted(rules, key=lambda rule: (-count_tokens(rule[1]), len(rule[2]))):
                others = [each for each in rules if each != rule]
                stays_productive = len(productive(others)) == len(productive(rules))
                if stays_productive and not self._not_following(others, [rule]):
                    rules = others
        return trim(Numbered(grammar.starts, rules))

    def _grown(self, rules: Sequence[NumberedRule]) -> list[NumberedRule]:
        fewest, tokens = fewest_tokens(sorted(rules, key=itemgetter(0))), cache(count_tokens)
        order = {symbol: place for place, symbol in enumerate(fewest)}
        levels = defaultdict(list)
        least_rules: dict[NumberedRule, None] = {}  # those that give their head's least tuple
        for rule in sorted(rules, key=lambda rule: len(rule[2])):
            head, patterns, children = rule
            size = tokens(patterns) + sum(fewest[child] for child in children)
            levels[size].append(rule)
            if size == fewest[head] and all(order[child] < order[head] for child in children):
                least_rules[rule] = None
        chosen = {rule[0]: [rule] for rule in reversed(least_rules)}
        # A rule that followed may no longer do so once a child gains a rule. So every rule is
        # tested again, until a whole pass adds none.
        is_settled = False
        while not is_settled:
            is_settled = True
            for _, waiting in sorted(levels.items()):
                while waiting := self._not_following(list(chain(*chosen.values())), waiting):
                    is_settled = False
                    for head, (rule, *_) in rules_by_head(waiting).items():
                        # Try this rule in place of the head's only one, as it may be more general.
                        # If the old one does not follow, a later pass adds it again.
                        if len(chosen[head]) == 1 and rule in least_rules:
                            least_rules.pop(chosen[head].pop(), None)
                            del least_rules[rule]
                        chosen[head].append(rule)
        return list(chain(*chosen.values()))

    def _not_following(
        self, kept: list[NumberedRule], asked: list[NumberedRule]
    ) -> list[NumberedRule]:
        """The asked rules that are not shown to follow, the most general first."""
        self._budget.spend(3 * len(kept) + len(asked))
        expand = inlining(kept, expander, lambda rule: count_symbols(rule[1]) < _LONGEST_FORM)
        present = set(kept)
        basis = dict.fromkeys(map(expand, kept))
        forms = {rule: expand(rule) for rule in asked if rule not in present}
        doubtful = dict.fromkeys(form for form in forms.values() if form not in basis)
        derived = self._derived(basis, [f for f in doubtful if count_symbols(f[1]) < _LONGEST_FORM])
        left = [rule for rule, form in forms.items() if form in doubtful and form not in derived]
        return sorted(left, key=lambda rule: count_tokens(forms[rule][1]))

    def _derived(
        self, basis: Iterable[NumberedRule], forms: list[NumberedRule]
    ) -> set[NumberedRule]:
        if not forms:
            return set()
        root = -2
        rules = list(basis)
        for child, place in {(c, p): None for form in forms for p, c in enumerate(form[2])}:
            names = (self._token(child, place, i) for i in range(self._dimensions[child]))
            rules.append((child, tuple((name,) for name in names), ()))
        for head in {form[0]: None for form in forms}:
            rules.append((root, (self._row(head, identity(self._dimensions[head])),), (head,)))
        grammar = proper_form(of_rank_two(trim(Numbered([root], rules)))).grammar
        self._budget.spend(20 * len(grammar.rules))
        words: dict[Word, NumberedRule] = {}
        for form in forms:
            head, patterns, children = form
            row = self._row(head, patterns)
            words[
                tuple(s if isinstance(s, str) else self._token(children[s[0]], *s) for s in row)
            ] = form
        derived = accepted(Tables(grammar), list(words), lambda *_: self._budget.spend(2_000))
        return {words[word] for word in derived}

    def _token(self, *numbers: int) -> str:
        return f"{self._mark}{numbers}"

    def _row(self, head: int, patterns: Patterns) -> tuple[str | Variable, ...]:
        """A tuple as one string. A mark before each component names the head and the component."""
        return tuple(s for i, own in enumerate(patterns) for s in (self._token(head, i), *own))
