"""A contextual binary feature grammar for a regular language."""

from distlearn.automata.automaton import Automaton
from distlearn.automata.paths import access_words
from distlearn.automata.table import START
from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.features.rules import BinaryRule, LexicalRule
from distlearn.words.word import Context


def of_automaton(automaton: Automaton) -> ContextualFeatureGrammar:
    """The automaton's right-linear grammar, in features.

    With u the least word to a state, u□ is the feature of the strings that it accepts. The feature
    □a belongs to the letter a alone: it serves as that letter's name, and not as its context.

    >>> grammar = of_automaton(Automaton(0, [(0, "a", 1), (1, "b", 0)], [0]))
    >>> list(grammar.words(up_to=4))
    [(), ('a', 'b'), ('a', 'b', 'a', 'b')]
    """
    access = access_words(START, lambda state: automaton.moves[state].items())
    after = {state: frozenset([Context(word, ())]) for state, word in access}
    letter = {token: frozenset([Context((), (token,))]) for token in automaton.alphabet}
    heads = dict(letter)
    for source, token, target in automaton.arcs:
        if target in automaton.accepting:
            heads[token] |= after[source]
    return ContextualFeatureGrammar(
        (LexicalRule(head, token) for token, head in heads.items()),
        (BinaryRule(after[q], letter[a], after[r]) for q, a, r in automaton.arcs),
        has_empty_word=START in automaton.accepting,
    )
