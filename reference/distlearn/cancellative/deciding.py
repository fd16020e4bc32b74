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
from distlearn.certificates.reduction_system import ReductionSystem
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.errors import LimitError
from distlearn.progress import Progress, silent
from distlearn.words.word import Word
from distlearn.work import Budget

_STEPS = 100_000
_STEPS_PER_RULE = 1_000
_MOST_STEPS = 400_000
_SPARE_LENGTH = 40
_LONGEST_RANDOM = 150
_MOST_WORDS = 5_000


def prove(
    grammar: Grammar, k: int = 0, l: int = 0, progress: Progress = silent
) -> Reduction | None:
    """A checked proof that the language is k,l-substitutable. None proves nothing.

    Its morphism sends each letter to one symbol, unless no such system was found.

    >>> prove(Grammar.from_text("S -> a S b | c")).system.rules
    {('a', 'c', 'b'): 'c'}
    """
    found = decide(grammar, k, l, progress)
    return found if isinstance(found, Reduction) else None


def decide(
    grammar: Grammar, k: int = 0, l: int = 0, progress: Progress = silent
) -> Reduction | Counterexample | None:
    """A checked proof, or a counterexample of any length, or None if the search finds neither.

    >>> found = decide(Grammar.from_text("S -> a S b | a b"))
    >>> found.u, found.v, str(found.shared), str(found.separating)
    (('b',), ('a', 'b', 'b'), 'a □', 'a a b □')
    """
    try:
        system = _candidate(Sentences(grammar, k, l), progress)
    except Refuted as refuted:
        return refuted.counterexample
    except LimitError:
        return None
    return None if system is None else certify(grammar, system, progress)


def _candidate(sentences: Sentences, progress: Progress) -> ReductionSystem | None:
    """A system that should be cancellative, and may have the language. It can raise `Refuted`."""

    def new_budget() -> Budget:
        limit = _STEPS + _STEPS_PER_RULE * len(sentences.grammar.rules)
        return Budget(min(limit, _MOST_STEPS), progress=progress, step="completing")

    for splits_letters in (False, True):
        with new_budget() as budget:
            completion = Completion(Presentation(sentences, budget), splits_letters=splits_letters)
            completion.run()
        with new_budget() as completion.system.budget:
            _test_words(completion.system)
        if not budget.is_spent:
            return read_off(completion.system)
    return None if sentences.k + sentences.l else group_system(sentences, new_budget())


def _test_words(system: Presentation) -> None:
    """Raise `Refuted` if the rules lead from a word of the language to one of these outside it."""
    sentences = system.sentences
    axioms, equations = sentences.seeds
    for word in axioms:
        system.require_words([system.reduce(word)], "", "", [word])
    longest = _SPARE_LENGTH + max((len("".join(each)) for each in equations), default=0)
    grammar = read_off(system).grammar(budget=system.budget)
    for words in _trial_words(grammar, longest, system.budget.progress):
        packed = list(map(sentences.alphabet.pack, words))
        for word, fits in zip(packed, sentences.are_words(packed, system.budget), strict=True):
            if not fits:
                system.require_words([word], "", "", [word])


def _trial_words(grammar: Grammar, longest: int, progress: Progress) -> Iterator[list[Word]]:
    """The shortest words, one for each rule, ever more of the shortest, and some at random."""
    with suppress(LimitError):
        words = grammar.words(longest, max_words=_MOST_WORDS, progress=progress)
        yield list(islice(words, 16))
        yield list(rule_witnesses(grammar, longest))
        for size in (16, 32, 64, 128):
            yield list(islice(words, size))
    with suppress(LimitError):
        if longest <= _LONGEST_RANDOM and not grammar.is_empty():
            yield sorted(set(grammar.random_words(32)), key=lambda word: (len(word), word))
