"""An automaton for a self-embedding grammar: L* guesses one, until it is proved or too large."""

from contextlib import suppress
from itertools import islice

from distlearn import Automaton, Grammar, LimitError, Progress, Word
from distlearn.automata.conversion import minimal_automaton
from distlearn.automata.intersection import least_outside
from distlearn.inclusion.proving import prove_inclusion
from distlearn.learners.querying.lstar.discrimination_tree import DiscriminationTree
from distlearn.work import Budget
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.covering import uncovered

MAX_STATES = 60
MAX_STEPS = 300_000
_PARSING_STEPS = 30_000
_TESTED_WORDS = 300


def guessed_acceptor(grammar: Grammar, progress: Progress) -> Acceptor | None:
    """The minimal automaton with its proof. None does not show that the language is not regular."""
    learner = DiscriminationTree(grammar.alphabet, grammar)
    with Budget(MAX_STEPS, progress=progress) as budget:
        while len(learner.hypothesis().moves) <= MAX_STATES:
            guess = minimal_automaton(learner.hypothesis())
            found: Word | Acceptor | None = _lacking(grammar, guess, budget)
            if found is None:
                found = _non_word(grammar, guess, budget)
            if found is None:
                found = _by_parsing(grammar, guess, budget)
            if found is None:
                proof = prove_inclusion(guess.to_grammar(), grammar, progress=progress)
                return None if proof is None else Acceptor(guess, inclusion=proof)
            if isinstance(found, Acceptor):
                return found
            budget.spend(len(found) ** 2)
            learner.refine([found])
    return None


def _lacking(grammar: Grammar, guess: Automaton, budget: Budget) -> Word | None:
    """The grammar's least word that the automaton rejects. Each join of the product is a step."""
    before = budget.spent

    def charge(step: str, joins: int, total: int | None) -> None:
        budget.spend(before + joins - budget.spent)

    return least_outside(grammar, guess, charge)


def _non_word(grammar: Grammar, guess: Automaton, budget: Budget) -> Word | None:
    """One of the automaton's first words that the grammar lacks."""
    words: list[Word] = []
    with suppress(LimitError):
        listed = guess.words(3 * len(guess.moves) + 8, max_words=10 * _TESTED_WORDS)
        words.extend(islice(listed, _TESTED_WORDS))
    budget.spend(sum(map(len, words)))
    answers = zip(words, grammar.accepts(words), strict=True)
    return next((word for word, is_word in answers if not is_word), None)


def _by_parsing(grammar: Grammar, guess: Automaton, whole: Budget) -> Acceptor | Word | None:
    """The proof with the least depth of stack, or else a non-word that the parser came upon."""
    with Budget(_PARSING_STEPS, progress=lambda *_: whole.spend(100), every=100) as budget:
        for depth in range(1, 4 * max(len(rule.body) for rule in grammar.rules)):
            if (word := uncovered(grammar, guess.arcs, guess.accepting, depth, budget)) is None:
                return Acceptor(guess, depth)
            if word not in grammar:
                return word
    return None
