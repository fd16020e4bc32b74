"""Seeded random words of a conjunctive grammar. Derivations cannot be counted, so none is uniform."""

from itertools import chain, compress
from random import Random

from distlearn.conjunctive.form import ConjunctiveForm
from distlearn.context_free.chart import fill_chart
from distlearn.context_free.enumeration import split_lengths
from distlearn.errors import InputError
from distlearn.words.word import Word

_TRIES = 200  # candidates of each length, shared among the symbols
_FEWEST_TRIES = 2


def draw_words(form: ConjunctiveForm, count: int, seed: int, up_to: int) -> list[Word]:
    """Grow a few words of each length for each symbol; the parser says who else derives them."""
    core, random = form.core, Random(seed)
    around = form.relaxed.shortest_context
    pools: list[dict[int, list[Word]]] = [{} for _ in range(core.size)]
    candidates: list[Word] = [(token,) for token in core.terminals]
    length = longest = 1
    while length <= min(up_to, 2 * longest):
        splits = [
            [
                (pools[left][first], pools[right][length - first])
                for left, right in core.pairs[symbol]
                for first in split_lengths(pools[left], pools[right], length)
            ]
            for symbol, spare in around.items()
            if length + spare <= up_to
        ]
        splits = [own for own in splits if own]
        for own in splits:
            chosen = random.choices(own, k=max(_FEWEST_TRIES, _TRIES // len(splits)))
            candidates += [random.choice(lefts) + random.choice(rights) for lefts, rights in chosen]
        for symbol, words in _derived(form, sorted(set(candidates)), length).items():
            pools[symbol][length], longest = words, length
        candidates, length = [], length + 1
    by_length: list[list[Word]] = [[()]] * core.has_empty_word
    by_length += () if core.root is None else pools[core.root].values()
    if not by_length:
        raise InputError(f"no word of up to {up_to} tokens was found to draw")
    return [random.choice(random.choice(by_length)) for _ in range(count)]


def _derived(form: ConjunctiveForm, words: list[Word], length: int) -> dict[int, list[Word]]:
    """For each symbol that derives some of these words of one length, those that it derives."""
    tokens = list(chain.from_iterable((*word, None) for word in words))
    return {
        symbol: list(compress(words, map(int, f"{spans[length]:b}"[:: -length - 1])))
        for symbol, spans in fill_chart(form.core, tokens, close=form.close).items()
        if length in spans
    }
