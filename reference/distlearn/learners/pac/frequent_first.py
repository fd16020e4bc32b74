"""Learn from no more words than are needed, the most frequent first.

Frequent words have reliable counts, so using only those gives each test better evidence.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, islice

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import fresh_nonterminals
from distlearn.context_free.rules import Rule
from distlearn.learners.pac.frequencies import Counts
from distlearn.settings import Settings
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex


def lacking(
    grammar: Grammar, alphabet: Alphabet, words: Sequence[Packed], settings: Settings
) -> list[Packed]:
    """The words that the grammar does not generate, in their order."""
    answers = grammar.accepts(map(alphabet.unpack, words), max_length=settings.max_length)
    return [word for word, yes in zip(words, answers, strict=True) if not yes]


def needed_words(
    frequent: Counts, missed: Callable[[tuple[Packed, ...]], Sequence[Packed]]
) -> tuple[Packed, ...]:
    """Choose words, the most frequent first, until `missed` finds no new word that is lacking."""
    chosen: tuple[Packed, ...] = ()
    while True:
        taken = set(chosen)
        if not (fresh := [word for word in missed(chosen) if word not in taken]):
            return chosen
        alike = (word for word in fresh if 2 * frequent[word] >= frequent[fresh[0]])
        chosen = (*chosen, *islice(alike, len(chosen) + 1))


def with_rare_words(
    grammar: Grammar, alphabet: Alphabet, counts: Counts, epsilon: float, settings: Settings
) -> tuple[Grammar, list[str]]:
    """If the grammar lacks over ε of the sample, it gets a rule for each word that it lacks.

    The second result then says so, as an obstacle to any guarantee.
    """
    words, masses = list(counts), [0, *accumulate(counts.values())]
    enough = bisect_left(masses, (1 - epsilon) * masses[-1])
    if missed := lacking(grammar, alphabet, words[:enough], settings):
        missed += lacking(grammar, alphabet, words[enough:], settings)
    if (mass := sum(map(counts.__getitem__, missed))) <= epsilon * masses[-1]:
        return grammar, []
    head = next(fresh_nonterminals(grammar, "Rare"))
    listed = (Rule(head, alphabet.unpack(word)) for word in sorted(missed, key=packed_shortlex))
    remark = f"{mass / masses[-1]:.0%} of the sample is too rare to learn from, and is only listed"
    starts = () if grammar.is_empty() else grammar.starts
    return Grammar([*starts, head], [*grammar.rules, *listed]), [remark]
