"""Whether a very simple grammar generates every word of a context-free one. This is exact.

Fix a context of a nonterminal. Reading its left side leaves one stack, and only one stack accepts
its right side. So all the nonterminal's words must have the same net effect on the stack, and
differ only in how many of its symbols they pop. The word that pops most can then stand for them
all, in any context.
"""

from collections import defaultdict, deque
from itertools import accumulate

from distlearn.context_free.characteristic import least_contexts, least_yield, least_yields
from distlearn.context_free.grammar import Grammar
from distlearn.languages.nonterminal import Nonterminal
from distlearn.learners.very_simple.rules import VerySimple
from distlearn.words.word import Context, Word
from distlearn.work import Budget


class Probe:
    """A trim grammar, ready to be tried against many very simple ones."""

    def __init__(self, grammar: Grammar, max_length: int) -> None:
        yields = least_yields(grammar, max_length)
        self._contexts = least_contexts(grammar, yields, max_length)
        self._least = [(head, least_yield(body, yields)) for head, body in grammar.rules]
        self._uses: defaultdict[Nonterminal, list[tuple[Nonterminal, Word, int, int]]]
        self._uses = defaultdict(list)
        for (head, body), (_, word) in zip(grammar.rules, self._least, strict=True):
            start = 0
            for child in body:
                end = start + (1 if isinstance(child, str) else len(yields[child]))
                if isinstance(child, Nonterminal):
                    self._uses[child].append((head, word, start, end))
                start = end

    def missing_from(self, other: VerySimple, work: Budget) -> Word | None:
        """One of its words that the other lacks, if there is any."""
        deepest: dict[Nonterminal, int] = {}
        waiting: deque[tuple[Nonterminal, Word, int, int, Word]] = deque()
        waiting += ((head, word, 0, 0, ()) for head, word in self._least)
        while waiting:
            head, around, start, end, inner = waiting.popleft()
            word = Context(around[:start], around[end:]).wrap(inner)
            whole = self._contexts[head].wrap(word)
            work.spend(len(whole))
            if not other.generates(whole):
                return whole
            if (depth := _depth(word, other)) > deepest.get(head, -1):
                deepest[head] = depth
                waiting += ((*use, word) for use in self._uses[head])
        return None


def _depth(word: Word, grammar: VerySimple) -> int:
    """How many symbols the word pops that were on the stack before it."""
    heights = accumulate((len(grammar.pushed[token]) - 1 for token in word[:-1]), initial=0)
    return 1 - min(heights) if word else 0
