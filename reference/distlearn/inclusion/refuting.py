"""A word that only one grammar has, however long. That grammar's rules lead to it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from distlearn.context_free.characteristic import least_contexts, least_yield, least_yields
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.errors import LimitError
from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.words.word import Context, Word, shortlex

_LONGEST_WORD = 2_000
_MOST_WORDS = 600
"""Of each kind: through the rules, and pumped."""
_EXPONENTS = (*range(1, 13), 14, 17, 19, 23, 29, 32, 48, 64, 128)
_RANDOM_WORDS, _RANDOM_LENGTH = 100, 30
_BATCH = 150
_MOST_WORK = 30_000_000
"""A word counts its length squared, times the rules of the grammar that parses it."""

_Edge = tuple[Nonterminal, Context, Nonterminal]
"""A head derives a nonterminal of its body in this context."""


def word_outside(smaller: Grammar, larger: Grammar, progress: Progress = silent) -> Word | None:
    """A word of `smaller` that `larger` lacks. It may not be the shortest; None proves nothing.

    >>> shallow = Grammar.from_text("S -> a T T T T T T T T T b\\nT -> a S b | c | ε")
    >>> "".join(word_outside(Grammar.from_text("S -> a T b\\nT -> c T | ε"), shallow))
    'accccccccccb'
    """
    words, work = [], 0
    for word in sorted(_candidates(trim(smaller), progress), key=shortlex):
        if work > _MOST_WORK:
            break
        work += len(word) ** 2 * len(larger.rules)
        words.append(word)
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        for word, is_in in zip(batch, larger.accepts(batch, progress=progress), strict=True):
            if not is_in:
                return word
    return None


def _candidates(grammar: Grammar, progress: Progress) -> set[Word]:
    words: set[Word] = set()
    with suppress(LimitError):
        leads = _Leads(grammar, progress)
        words.update(islice(leads.through_rules(), _MOST_WORDS))
        words.update(islice(leads.through_pairs_of_rules(), _MOST_WORDS))
        for exponents in (_EXPONENTS[:3], _EXPONENTS[3:12], _EXPONENTS[12:]):
            words.update(islice(leads.pumped(exponents), _MOST_WORDS))
        if len(grammar.rules) <= _MOST_WORDS and words and min(map(len, words)) < _RANDOM_LENGTH:
            words.update(grammar.random_words(_RANDOM_WORDS, up_to=_RANDOM_LENGTH))
    return {word for word in words if len(word) <= _LONGEST_WORD}


class _Leads:
    """Words of a trim grammar. Each is as short as it can be, but for the feature that it shows."""

    def __init__(self, grammar: Grammar, progress: Progress) -> None:
        self._progress = progress
        yields = least_yields(grammar, _LONGEST_WORD)
        self._contexts = least_contexts(grammar, yields, _LONGEST_WORD)
        self._words = grouped((head, least_yield(body, yields)) for head, body in grammar.rules)
        self._edges = list(islice(_edges(grammar, yields), _MOST_WORDS))
        self._from = grouped((edge[0], edge) for edge in self._edges)

    def through_rules(self) -> Iterator[Word]:
        for head, words in self._words.items():
            yield from map(self._contexts[head].wrap, words)

    def through_pairs_of_rules(self) -> Iterator[Word]:
        for head, around, child in self._edges:
            yield from map(_nested(self._contexts[head], around).wrap, self._words[child])

    def pumped(self, exponents: tuple[int, ...]) -> Iterator[Word]:
        """Each loop A ⇒* uAv is repeated, in each place where a rule has A."""
        places = grouped((child, _nested(self._contexts[h], c)) for h, c, child in self._edges)
        for head, around, child in self._edges:
            self._progress("pumping words", 0, None)
            if (back := self._path(child, head)) is not None:
                left, right = _nested(around, back)
                middle = min(self._words[head], key=shortlex)
                for outer in dict.fromkeys([self._contexts[head], *places[head]]):
                    yield from (outer.wrap(left * n + middle + right * n) for n in exponents)

    def _path(self, source: Nonterminal, target: Nonterminal) -> Context | None:
        """A context in which the source derives the target, by the fewest rules."""
        found, order = {source: Context((), ())}, [source]
        for head in order:
            if head == target:
                return found[head]
            for _, around, child in self._from[head]:
                if child not in found:
                    found[child] = _nested(found[head], around)
                    order.append(child)
        return None


def _edges(grammar: Grammar, yields: Mapping[Nonterminal, Word]) -> Iterator[_Edge]:
    for head, body in grammar.rules:
        for place, child in enumerate(body):
            if isinstance(child, Nonterminal):
                left, right = body[:place], body[place + 1 :]
                yield head, Context(least_yield(left, yields), least_yield(right, yields)), child


def _nested(outer: Context, inner: Context) -> Context:
    return Context(outer.left + inner.left, inner.right + outer.right)
