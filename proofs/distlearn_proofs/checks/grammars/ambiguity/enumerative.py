"""The enumeration engine: list the words, and parse them if there are more trees than words."""

from itertools import islice

from distlearn import Grammar, Progress
from distlearn_proofs.checks.grammars.ambiguity.witness import Ambiguity, two_trees
from distlearn_proofs.checks.numeric.counts import trees_by_length
from distlearn_proofs.checks.numeric.weighted_form import weighted_form
from distlearn_proofs.running.window import window_words


def enumerate_for_ambiguity(grammar: Grammar, length: int, progress: Progress) -> Ambiguity | None:
    """The least ambiguous word of exactly `length` tokens."""
    words = [word for word in window_words(grammar, length, progress) if len(word) == length]
    trees = trees_by_length(weighted_form(grammar, most=2), progress)
    if next(islice(trees, length, None)) == len(words):
        return None
    word = next(word for word in words if grammar.count_trees(word, progress=progress) > 1)
    return two_trees(grammar, word, progress)
