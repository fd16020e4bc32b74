"""The two trees of a word that a search of the window has found to be ambiguous."""

from contextlib import suppress
from itertools import combinations_with_replacement, islice

from distlearn import Grammar, InputError, Progress, Word, shortlex, show, trim
from distlearn.languages.least import least_sizes
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.verdicts.verdict import ReplayError

MOST_NODES = 100_000
"""The largest subtree that is written out only to fill a gap in a witness."""


def two_trees(grammar: Grammar, word: Word, progress: Progress) -> Ambiguity:
    """The first two trees of the word or, if they are too large, two trees of a part of it."""
    useful = trim(grammar)
    light = _without_large_empty_trees(useful)
    is_whole = len(light.rules) == len(useful.rules)
    with suppress(InputError):  # the parser refuses a tree that is too large
        trees = list(islice((grammar if is_whole else light).trees(word, progress=progress), 2))
        if len(trees) == 2:
            return Ambiguity(trees[0], trees[1])
        if is_whole:
            raise ReplayError(f"the parser does not find two trees for {show(word)}")
    if (inner := _inner_ambiguity(light, word, progress)) is None:
        raise UndecidedError(f"{show(word)} seems ambiguous, but its trees are too large to write")
    return inner


def _without_large_empty_trees(grammar: Grammar) -> Grammar:
    """Drop each rule that derives ε only by a huge tree, as a few nested rules can force."""
    sizes = least_sizes([(head, 1, body) for head, body in grammar.rules], int)
    kept = (
        rule
        for rule in grammar.rules
        if not all(each in sizes for each in rule.body)
        or sum(sizes[each] for each in rule.body) <= MOST_NODES
    )
    return Grammar(grammar.starts, kept)


def _inner_ambiguity(grammar: Grammar, word: Word, progress: Progress) -> Ambiguity | None:
    """Two trees for a part of the word, from a nonterminal whose least tree is small."""
    rules = [(h, 1, tuple(s for s in body if not isinstance(s, str))) for h, body in grammar.rules]
    cuts = combinations_with_replacement(range(len(word) + 1), 2)
    parts = sorted({word[start:end] for start, end in cuts}, key=shortlex)
    for root in least_sizes(rules, int):
        inner = Grammar([root], grammar.rules)
        for part in parts:
            progress("looking for smaller trees", len(part), len(word))
            with suppress(InputError):
                if inner.count_trees(part, progress=progress) > 1:
                    first, second = islice(inner.trees(part, progress=progress), 2)
                    return Ambiguity(first, second)
    return None
