"""Families of strings, such as `L^n a^(2n+1) b R`, and those that a grammar derives, as arithmetic.

A small letter is a token, and its exponent is linear in natural numbers. A capital stands for any
string, and its exponent, if it has one, is that string's length.

A string of the family is cut into *cells*, one for each power. An *item* is a nonterminal with the
first and last cell in which each of its strings may lie. The rules between items derive just the
words that have such a cut. Numbers of uses of those rules are those of a tree if, and only if,
each item is rewritten as often as it is produced, and each is reached from the root (Verma, Seidl
and Schwentick 2005).
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

from distlearn import InputError, MultipleGrammar, Nonterminal, Token
from distlearn.graphs import grouped, reachable
from distlearn.multiple.rules import MultipleRule, Variable, variables
from distlearn.work import UndecidedError
from distlearn_proofs.solver.arithmetic import Arithmetic, Term, disjunction, total

_TERM = r"(?:\d*[a-z]|\d+)"
_POWER = re.compile(rf"([a-zA-Z])(?:\^({_TERM}|\({_TERM}(?:\+{_TERM})*\)))?")

_Span: TypeAlias = tuple[int, int]
_Item: TypeAlias = tuple[Nonterminal, tuple[_Span, ...]] | None
"""None is the root."""


class Power(NamedTuple):
    """The exponent gives each parameter's coefficient, and under "" the constant."""

    base: str
    exponent: Mapping[str, int]

    def length(self, values: Mapping[str, Term]) -> Term:
        """The exponent, for these values of the parameters."""
        return total(f"(* {n} {values[p]})" if p else str(n) for p, n in self.exponent.items())

    def at(self, values: Mapping[str, int]) -> int:
        """The same for numbers."""
        return sum(n * values[p] if p else n for p, n in self.exponent.items())


def powers(family: str) -> list[Power]:
    """Adjacent powers of one letter are joined. A capital with no exponent has an empty one.

    >>> powers("a^(2n+1) b X")[0].exponent, powers("ε")
    ({'n': 2, '': 1}, [])
    """
    found: list[Power] = []
    for text in family.replace("ε", "").split():
        if not (match := _POWER.fullmatch(text)):
            raise InputError(f"{text!r:.40} is not a letter with a linear exponent")
        exponent: Counter[str] = Counter()
        for term in re.findall(_TERM, match[2] or "1" * match[1].islower()):
            parameter = term.lstrip("0123456789")
            exponent[parameter] += int(term.removesuffix(parameter) or 1)
        if found and found[-1].base == match[1] and match[1].islower():
            exponent.update(found.pop().exponent)
        found.append(Power(match[1], dict(exponent)))
    return found


def parameters(*families: str) -> list[str]:
    """The names in their exponents."""
    return sorted({p for each in families for power in powers(each) for p in power.exponent if p})


class _Step(NamedTuple):
    """A rule between items, and the cell of each token that it writes."""

    head: _Item
    children: tuple[_Item, ...]
    written: tuple[tuple[int, Token], ...]


class Tree(NamedTuple):
    """How often it uses each rule between items, and how many of each token each cell has."""

    steps: list[_Step]
    uses: list[Term]
    cells: list[dict[Token, Term]]

    def spells(self, runs: Sequence[tuple[Token, int]], model: Mapping[Term, int]) -> bool:
        """The replay: whether these numbers of uses give a tree that has each run in its cell."""
        used = [(step, model[n]) for step, n in zip(self.steps, self.uses, strict=True) if model[n]]
        rewritten: Counter[_Item] = Counter()
        produced: Counter[_Item] = Counter([None])
        written: Counter[tuple[int, Token]] = Counter()
        for step, times in used:
            rewritten[step.head] += times
            produced.update(step.children * times)
            written.update(step.written * times)
        below = grouped((step.head, child) for step, _ in used for child in step.children)
        return (
            rewritten == produced
            and rewritten.keys() == set(reachable([None], below.__getitem__))
            and written == Counter({(at, token): n for at, (token, n) in enumerate(runs)})
        )


def any_tree(grammar: MultipleGrammar, cells: Sequence[Token | None], into: Arithmetic) -> Tree:
    """Require a tree whose word can be cut so. A cell repeats its token, or holds any if None."""
    steps = _steps(grammar, cells or [""])  # ε is one cell that no token fits
    uses = [into.variable() for _ in steps]
    used = list(zip(steps, uses, strict=True))
    rewriting = grouped((step.head, n) for step, n in used)
    producing = grouped((child, (step.head, n)) for step, n in used for child in step.children)
    writing = grouped((place, n) for step, n in used for place in step.written)
    depth: defaultdict[_Item, Term] = defaultdict(into.variable)
    into.require(f"(= 1 {total(rewriting[None])})")
    for item, parents in producing.items():
        count = total(rewriting[item])
        into.require(f"(= {count} {total(n for _, n in parents)})")
        reached = [f"(and (> {n} 0) (< {depth[head]} {depth[item]}))" for head, n in parents]
        into.require(disjunction([f"(= {count} 0)", *reached]))
    counts = [{t: total(writing[at, t]) for t in grammar.alphabet} for at in range(len(cells))]
    return Tree(steps, uses, counts)


def _steps(grammar: MultipleGrammar, cells: Sequence[Token | None]) -> list[_Step]:
    rules = grouped((rule.head, rule) for rule in grammar.rules)
    for rule in grammar.rules:
        given = (
            Variable(n, c)
            for n, child in enumerate(rule.children)
            for c in range(grammar.dimensions[child])
        )
        if sorted(variables(rule.patterns)) != list(given):
            raise UndecidedError("a rule copies or deletes a string")
    tops: list[_Item] = [(start, ((0, len(cells) - 1),)) for start in grammar.starts]
    steps = [_Step(None, (top,), ()) for top in tops]

    def expand(item: _Item) -> Iterator[_Item]:
        assert item is not None
        for rule in rules[item[0]]:
            for step in _placed(rule, item[1], cells):
                steps.append(step)
                yield from step.children

    reachable(tops, expand)
    return steps


def _placed(
    rule: MultipleRule, spans: tuple[_Span, ...], cells: Sequence[Token | None]
) -> Iterator[_Step]:
    """Each symbol ends in some cell, and starts no earlier than the one before it ends."""
    ways = (
        [
            list(zip(pattern, zip((first, *ends), ends, strict=False), strict=True))
            for ends in combinations_with_replacement(range(first, last + 1), len(pattern))
        ]
        for pattern, (first, last) in zip(rule.patterns, spans, strict=True)
    )
    for way in product(*ways):
        written = tuple((end, s) for s, (_, end) in chain(*way) if isinstance(s, str))
        if all(cells[at] in (token, None) for at, token in written):
            below = sorted((s, span) for s, span in chain(*way) if not isinstance(s, str))
            children = tuple(
                (child, tuple(span for variable, span in below if variable.child == number))
                for number, child in enumerate(rule.children)
            )
            yield _Step((rule.head, spans), children, written)
