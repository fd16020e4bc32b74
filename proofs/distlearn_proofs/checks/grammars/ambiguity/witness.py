"""The two trees of a word that a search of the window has found to be ambiguous."""

from contextlib import suppress
from itertools import combinations_with_replacement, islice

from distlearn import Grammar, InputError, Progress, Word, shortlex, show, trim
from distlearn.languages.least import least_sizes
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.verdicts.verdict import ReplayError


def two_trees(grammar: Grammar, word: Word, progress: Progress) -> Ambiguity:
    """The first two trees of a word that an engine has found to be ambiguous."""
    try:
        trees = list(islice(grammar.trees(word, progress=progress), 2))
    except InputError as error:
        if (inner := _inner_ambiguity(trim(grammar), word, progress)) is None:
            raise UndecidedError(f"{show(word)} seems ambiguous, but {error}") from None
        return inner
    if len(trees) < 2:
        raise ReplayError(f"the parser does not find two trees for {show(word)}")
    return Ambiguity(*trees)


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
                if len(trees := list(islice(inner.trees(part, progress=progress), 2))) == 2:
                    return Ambiguity(*trees)
    return None
