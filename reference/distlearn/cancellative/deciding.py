"""One search from a grammar to a proof of substitutability, a counterexample, or neither."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from distlearn.cancellative.certifying import certify
from distlearn.cancellative.completion import Completion, read_off
from distlearn.cancellative.equations import Counterexample, Sentences
from distlearn.cancellative.groups import group_system
from distlearn.cancellative.presentation import Presentation, Refuted
from distlearn.certificates.reduction import Reduction
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.progress import Progress, silent
from distlearn.words.word import Word
from distlearn.work import Budget

STEPS = 100_000


def prove(
    grammar: Grammar, k: int = 0, l: int = 0, progress: Progress = silent
) -> Reduction | None:
    """A checked proof that the language is k,l-substitutable. None proves nothing.

    >>> prove(Grammar.from_text("S -> a S b | c")).system.rules
    {('a', 'c', 'b'): 'c'}
    """
    found = decide(grammar, k, l, progress)
    return found if isinstance(found, Reduction) else None


def decide(
    grammar: Grammar, k: int = 0, l: int = 0, progress: Progress = silent
) -> Reduction | Counterexample | None:
    """A checked proof, or a counterexample of any length, or None if the search finds neither."""
    try:
        sentences = Sentences(grammar, k, l)
        for splits_letters in (False, True):
            budget = Budget(STEPS, progress=progress, step="completing")
            completion = Completion(Presentation(sentences, budget), splits_letters=splits_letters)
            with budget:
                completion.run()
            if not budget.is_spent:
                if proof := certify(grammar, read_off(completion.system), progress):
                    return proof
            _test_words(completion.system, progress)
        if sentences.k + sentences.l == 0 and sentences.seeds[0]:
            if system := group_system(sentences, Budget(STEPS, progress=progress)):
                return certify(grammar, system, progress)
    except Refuted as refuted:
        return refuted.counterexample
    except LimitError:
        pass
    return None


def _test_words(system: Presentation, progress: Progress) -> None:
    """Raise `Refuted` if some word that the rules generate is not in the language."""
    sentences = system.sentences
    with Budget(STEPS, progress=progress) as system.budget:
        for word in sentences.seeds[0]:
            system.require_words([system.reduce(word)], "", "", [word])
        for words in _trial_words(read_off(system).grammar()):
            packed = list(map(sentences.alphabet.pack, words))
            for word, fits in zip(packed, sentences.are_words(packed, system.budget), strict=True):
                if not fits:
                    system.require_words([word], "", "", [word])


def _trial_words(grammar: Grammar) -> Iterator[list[Word]]:
    with suppress(LimitError):
        yield list(rule_witnesses(grammar))
        words = grammar.words(max_words=5000)
        for size in (16, 16, 32, 64, 128, 256):
            yield list(islice(words, size))
