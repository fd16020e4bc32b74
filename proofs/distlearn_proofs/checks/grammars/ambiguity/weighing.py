"""The search for weights of letters under which one body's words are lighter than another's."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, count, product

from distlearn import Nonterminal, Rule, Symbol, Token
from distlearn.graphs import grouped, reachable
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity.weights import Weighting

_WEIGHTS = (1, -1, 2, -2, 3, -3)
_MOST_LETTERS = 3


def separating_weights(
    rules: Sequence[Rule], one: Sequence[Symbol], other: Sequence[Symbol], budget: Budget
) -> Weighting | None:
    """Try the length, and then small weights on a few letters at a time."""
    below = grouped((head, symbol) for head, body in rules for symbol in body)
    symbols = set(reachable([*one, *other], lambda s: () if isinstance(s, str) else below[s]))
    own = [rule for rule in rules if rule.head in symbols]
    for weights in _candidates(sorted(each for each in symbols if isinstance(each, str))):
        negated = _least({token: -weight for token, weight in weights.items()}, own, budget)
        most = {head: -bound for head, bound in negated.items()}
        if (found := Weighting(weights, _least(weights, own, budget), most)).separates(one, other):
            return found
    return None


def _candidates(tokens: Sequence[Token]) -> Iterator[dict[Token, int]]:
    yield dict.fromkeys(tokens, 1)
    for size in range(1, _MOST_LETTERS + 1):
        # A multiple of some weights would tell no more than they do.
        rows = [w for w in product(_WEIGHTS, repeat=size) if w[0] > 0 and math.gcd(*w) == 1]
        for chosen in combinations(tokens, size):
            yield from (dict(zip(chosen, row, strict=True)) for row in rows)


def _least(
    weights: Mapping[Token, int], rules: Sequence[Rule], budget: Budget
) -> dict[Nonterminal, int]:
    """The weight of each nonterminal's lightest word, where it has one (Bellman and Ford)."""
    heads = len({rule.head for rule in rules})
    least: dict[Nonterminal, int] = {}
    unbounded: set[Symbol] = set()
    total = Weighting(weights, {}, {}).total
    for rounds in count():
        budget.spend(1 + len(rules))
        before = (dict(least), len(unbounded))
        for head, body in rules:
            weight = total(body, least)
            if not unbounded.isdisjoint(body):
                unbounded.add(head)
            elif weight is not None and weight < least.get(head, math.inf):
                least[head] = weight
                # A lightest word has a tree in which no path repeats a nonterminal.
                if rounds >= heads:
                    unbounded.add(head)
            if head in unbounded:
                least.pop(head, None)
        if before == (least, len(unbounded)):
            break
    return least
