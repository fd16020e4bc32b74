"""A random target, and how a generator draws one from its families of grammars."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, count, islice
from random import Random

from distlearn import Term, TreeGrammar

from .clauses import Recogniser, as_grammar, witnesses

LONGEST_WITNESS = 12
"""A grammar is drawn again if one of its rules shows in no word this short."""
DEEPEST_MATCH = 200
"""Longer words go to the library's parser, as the recogniser recurses."""


@dataclass(frozen=True)
class Target:
    family: str
    language: object
    """An automaton or a grammar, as the library holds it."""
    sample: tuple
    new_function: Callable
    """Makes a plain membership function, which remembers nothing from an earlier run."""
    options: dict = field(default_factory=dict)
    clauses: tuple = ()


def examples(language, up_to):
    """Words or trees, shortest first."""
    return language.examples(up_to) if isinstance(language, TreeGrammar) else language.words(up_to)


def text_of(example):
    """A word's letters, or a tree's labels in preorder."""
    is_tree = isinstance(example, Term)
    return "".join([label for label, _ in example.symbols] if is_tree else example)


def word_function(clauses, language):
    recognises = Recogniser(clauses)

    def accepts(word):
        return recognises("".join(word)) if len(word) <= DEEPEST_MATCH else word in language

    return accepts


def from_clauses(family, clauses, rng, convert=as_grammar, function=word_function, example=tuple):
    """The sample is a shortest witness for each rule, and up to three more short words.

    None if a rule is useless or has no short witness, or if the language has under six words.
    """
    clauses = tuple(dict.fromkeys(clauses))
    needed = witnesses(clauses)
    if needed is None or max(map(len, needed)) > LONGEST_WITNESS:
        return None
    language = convert(clauses)
    first = list(islice(examples(language, 100), 8))
    if len(first) < 6:
        return None
    short = [text_of(each) for each in first if len(each) <= LONGEST_WITNESS]
    more = rng.sample(short, min(len(short), 3))
    sample = sorted({*needed, *more}, key=lambda word: (len(word), word))
    new_function = lambda: function(clauses, language)  # noqa: E731
    return Target(family, language, tuple(map(example, sample)), new_function, clauses=clauses)


def counts(target):
    """Evidence that a language of words is not regular: it tells 6 repeats from 18.

    No automaton does that unless it has a path of over 6 repeats or a period that 12 lacks.
    """
    accepts = target.new_function()
    for word in islice(target.language.words(10), 12):
        for i, j, k, l in _two_factors(len(word)):
            u, v, w, x, y = word[:i], word[i:j], word[j:k], word[k:l], word[l:]
            if not (accepts(u + v * 2 + w + x * 2 + y) and accepts(u + v * 6 + w + x * 6 + y)):
                continue
            if not (accepts(u + v * 18 + w + x * 6 + y) and accepts(u + v * 6 + w + x * 18 + y)):
                return True
    return False


@cache
def _two_factors(length):
    spans = [(i, j) for i, j in combinations(range(length + 1), 2) if j - i <= 4]
    return [(i, j, k, l) for i, j in spans for k, l in spans if j <= k]


def generator(name, families, make=from_clauses, is_hard=None):
    """A function from a seed to a target. The seeds take the families in turn.

    A family is a function of a `Random`. What it gives goes through `make`, and is drawn again if
    either gives None. Nine targets in ten are drawn again until `is_hard` holds as well.
    """

    def draw(seed):
        family, rng = families[seed % len(families)], Random(f"{name} {seed}")
        must_be_hard = is_hard is not None and rng.random() < 0.9
        while True:
            drawn = family(rng)
            target = drawn and make(family.__name__, drawn, rng)
            if target and (not must_be_hard or is_hard(target)):
                return target

    return draw


def distinct(draw, first=0):
    """The seeds from `first` on with their targets, but for those whose language came before."""
    seen = set()
    for seed in count(first):
        target = draw(seed)
        if (shortest := tuple(islice(examples(target.language, 40), 60))) not in seen:
            seen.add(shortest)
            yield seed, target
