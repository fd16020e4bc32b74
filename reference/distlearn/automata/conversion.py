"""The minimal automaton of a language, where its description shows that it is regular."""

from collections.abc import Iterable

from distlearn.automata.automaton import Automaton
from distlearn.automata.minimisation import minimise
from distlearn.automata.table import START, Table
from distlearn.automata.unfolding import unfold
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.word_list import WordList
from distlearn.languages.language import Language
from distlearn.progress import Progress, silent
from distlearn.words.word import Token, Word

MAX_STATES = 100_000
"""A grammar's automaton can be doubly exponential in its size."""


def prefix_tree(words: Iterable[Word]) -> Automaton:
    """The automaton for exactly these words that has a state for each prefix."""
    child: dict[tuple[int, Token], int] = {}
    ends = []
    for word in words:
        state = START
        for token in word:
            state = child.setdefault((state, token), len(child) + 1)
        ends.append(state)
    return Automaton(START, ((*arc, target) for arc, target in child.items()), ends)


def minimal_automaton(table: Table) -> Automaton:
    """The minimal automaton of the table's language."""
    return Automaton(*minimise(*table))


def automaton_of(
    language: Language, *, max_states: int = MAX_STATES, progress: Progress = silent
) -> Automaton | None:
    """The minimal automaton of a word list, an automaton, or a grammar without self-embedding.

    None says nothing about the language: `S -> S S | a` is self-embedding, and a⁺ is regular.
    `max_states` applies only to a grammar, whose automaton can be far larger than itself.

    >>> automaton_of(Grammar.from_text("S -> a S | S b | c")) is None
    True
    >>> automaton_of(Grammar.from_text("S -> a S | T\\nT -> T b | c"))
    Automaton(0, [(0, 'a', 0), (0, 'c', 1), (1, 'b', 1)], [1])
    """
    if isinstance(language, Automaton):
        return language.minimal()
    if isinstance(language, WordList):
        return prefix_tree(language.members).minimal()
    if isinstance(language, Grammar):
        return unfold(language.acyclic_form, max_states, progress)
    return None
