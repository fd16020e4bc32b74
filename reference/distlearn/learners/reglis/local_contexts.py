"""Words that tie each local context of a language to the least string that fits it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import comb

from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import fresh_nonterminals
from distlearn.context_free.rules import Rule
from distlearn.errors import LimitError
from distlearn.learners.substitutable.local import LEFT, RIGHT
from distlearn.settings import Settings
from distlearn.words.word import Token, Word, shortlex


def local_context_witnesses(grammar: Grammar, settings: Settings) -> list[Word]:
    """For each padded local context, a word that has the least fitting string in it.

    In a sample that has these, the local key joins all congruent substrings. A k,l-local language
    is fixed by which letter can follow each max(k, l) letters, so its words are walks in a graph.
    """
    # A side that is wider than every word shows no more than one that just fits.
    k, l = (
        int(min(width, grammar.acyclic_form.longest_word))
        for width in (settings[LEFT], settings[RIGHT])
    )
    if comb(max(k, l) + 1, 3) > settings.max_size:
        cause = f"a word that shows {max(k, l):,} tokens of context is too long to learn from"
        raise LimitError(cause, settings.max_size, "max_size")
    mark = "#" + "".join(grammar.alphabet)  # longer than any token
    origin = (mark,) * max(k, l, 1)
    followers = _followers(grammar, origin, mark, settings)
    routes = cache(lambda state: _routes(state, followers, mark))

    @cache
    def ending(state: Word) -> Word:
        return next(route[:-1] for route in routes(state).values() if route[-1] == mark)

    def endings(state: Word) -> Iterator[Word]:
        """One way to end the word for each choice of its next l letters."""
        waiting: list[tuple[Word, Word]] = [(state, ())]
        for state, read in waiting:
            if len(read) == l:
                yield read + ending(state)
                continue
            yield from [read] * (mark in followers[state])
            waiting += [((*state[1:], a), (*read, a)) for a in followers[state] if a != mark]

    def inner(state: Word) -> dict[Word, Word]:
        return {end: route for end, route in routes(state).items() if route[-1] != mark}

    least: dict[tuple[Word, Word], tuple[tuple[int, Word], tuple[int, Word]]] = {}
    rights = cache(lambda state: list(endings(state)))
    for state, left in {origin: (), **inner(origin)}.items():
        settings.progress("listing local contexts", len(least), None)
        for end, middle in inner(state).items():
            for right in rights(end):
                key = (state[len(state) - k :], right[:l])
                offer = shortlex(middle), shortlex(left + middle + right)
                least[key] = min(least.get(key, offer), offer)
    words = sorted({word for _, (_, word) in least.values()})
    # Outside the class, a walk need not be a word.
    accepted = grammar.accepts(words, max_length=settings.max_length)
    return [word for word, is_in in zip(words, accepted, strict=True) if is_in]


def _followers(
    grammar: Grammar, origin: Word, mark: Token, settings: Settings
) -> dict[Word, list[Token]]:
    """The letters that follow each stretch as long as `origin`, in origin·L·mark."""
    top = next(fresh_nonterminals(grammar, "S"))
    rules = [Rule(top, (*origin, start, mark)) for start in grammar.starts]
    factors = factor_grammar(Grammar([top], [*rules, *grammar.rules]))
    followers = defaultdict(list)
    total = 0
    for factor in factors.words(len(origin) + 1, progress=settings.progress):
        if len(factor) > len(origin):
            followers[factor[:-1]].append(factor[-1])
            total += 1
            if total * total > settings.max_size:
                cause = "the language has too many local contexts to list"
                raise LimitError(cause, settings.max_size, "max_size")
    return followers


def _routes(
    start: Word, followers: Mapping[Word, Sequence[Token]], mark: Token
) -> dict[Word, Word]:
    """The least non-empty string that leads to each state, in shortlex order."""
    routes: dict[Word, Word] = {}
    waiting: list[tuple[Word, Word]] = [(start, ())]
    for state, route in waiting:
        for letter in followers[state]:
            if (end := (*state[1:], letter)) not in routes:
                routes[end] = (*route, letter)
                if letter != mark:
                    waiting.append((end, routes[end]))
    return routes
