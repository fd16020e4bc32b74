"""Which tokens are likely to stand side by side, as far as the seeds show."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product
from typing import TypeAlias

from distlearn.graphs import grouped
from distlearn.learners.black_box.asking import Ask
from distlearn.learners.black_box.tokens import BRACKETS, is_symbol, token_spans, tokens_of

Pairs: TypeAlias = set[tuple[str, str]]

_END = ""
_MOST_KEYWORDS = 200


class Neighbours:
    """Pairs of kinds of token. Names are of one kind, and so are numbers and the ends."""

    def __init__(self, seeds: Sequence[str], ask: Ask, successor: Callable[[str], str]) -> None:
        counts, changed = Counter[str](), dict[str, str]()
        for seed in seeds:
            for start, end in token_spans(seed):
                if (token := seed[start:end]).isalpha() and len(token) > 1:
                    counts[token] += 1
                    if token not in changed:
                        changed[token] = seed[: end - 1] + successor(token[-1]) + seed[end:]
        frequent = [token for token, _ in counts.most_common(_MOST_KEYWORDS)]
        answers = ask([changed[each] for each in frequent])
        self.keywords = {token for token, yes in zip(frequent, answers, strict=True) if not yes}
        """The words that the oracle does not let change."""
        times = Counter(pair for x in seeds for pair in pairwise(self.kinds(tokens_of(x))))
        self.seen = set(times)
        self.likely = _completed(self.seen)
        self.are_few = 20 * sum(each == 1 for each in times.values()) > times.total()
        """Whether so many pairs were seen only once that many more must be unseen."""

    def pairs_in(self, word: str) -> Pairs:
        """Those of one word."""
        return set(pairwise(self.kinds(tokens_of(word))))

    def kinds(self, tokens: Iterable[str]) -> list[str]:
        """The kind of each token that is not white space, between the two ends."""

        def kind(token: str) -> str:
            if token.isdigit():
                return "0"
            return "a" if token.isalpha() and token not in self.keywords else token

        return [_END, *(kind(each) for each in tokens if not each.isspace()), _END]


def _completed(seen: Pairs) -> Pairs:
    """Two kinds that share a follower share them all, and brackets are like the ends of a word."""
    followers = grouped(seen)
    leaders = grouped((right, left) for left, right in seen)
    likely = {(opening, closing) for closing, opening in BRACKETS.items()}
    for lefts in leaders.values():
        likely.update(product(lefts, {right for left in lefts for right in followers[left]}))
    likely.update((_END, right) for left, right in seen if left in BRACKETS.values())
    likely.update((left, _END) for left, right in seen if right in BRACKETS)
    # A sign that only ever follows one other, or only precedes one, is a part of a longer sign.
    joined = [(a, b) for a, b in seen if a and b and is_symbol(a + b) and not a.isalnum()]
    tails = {right for _, right in joined if len(leaders[right]) == 1}
    heads = {left for left, _ in joined if len(followers[left]) == 1}
    return seen | {(a, b) for a, b in likely if a not in heads and b not in tails}
