"""What a hypothesis says of its own size."""

from types import SimpleNamespace

import pytest

from distlearn import (
    Automaton,
    ConjunctiveGrammar,
    ContextualFeatureGrammar,
    MultipleGrammar,
    PlaneGrammar,
    RewritingSystem,
    TreeGrammar,
)
from distlearn.languages.of_examples import size_of


@pytest.mark.parametrize(
    ("hypothesis", "size"),
    [
        (Automaton(0, [(0, "a", 1)], [1]), "2 states and 1 arc"),
        (ConjunctiveGrammar.from_text("S -> A & a\nA -> a | b"), "3 rules over 2 nonterminals"),
        (ContextualFeatureGrammar.from_text("{□ 'b'} -> 'a'"), "1 rule over 2 features"),
        (MultipleGrammar.from_text("S(x y) :- A(x, y). A(a, b)."), "2 rules over 2 nonterminals"),
        (PlaneGrammar.from_text("S(1 2 3) -> [1 2 3]"), "1 rule over 1 nonterminal"),
        (RewritingSystem("ad", [("dd", "a")]), "1 rewriting rule"),
        (TreeGrammar.from_text("S -> f(S, S) | a"), "2 rules over 1 nonterminal"),
    ],
)
def test_each_formalism_counts_its_own_parts(hypothesis, size):
    assert size_of(hypothesis) == size


def test_somebody_elses_grammar_is_not_taken_for_a_rewriting_system():
    assert size_of(SimpleNamespace(rules=[1, 2])) is None
