"""Arbitrary conjunctive grammars, in both notations."""

from collections.abc import Sequence

from hypothesis import strategies as st

from distlearn import ConjunctiveGrammar, ConjunctiveRule, Context, ContextualFeatureGrammar, Token
from distlearn.conjunctive.features.rules import SENTENCE, BinaryRule, LexicalRule
from distlearn_properties.strategies.strings import grammars, words


@st.composite
def conjunctive_grammars(draw: st.DrawFn, alphabet: Sequence[Token] = "ab") -> ConjunctiveGrammar:
    """A context-free grammar with conjunctions added, which may form cycles and hold ε."""
    plain = draw(grammars(alphabet, max_body=3))
    names = st.sampled_from(plain.nonterminals)
    # Independent conjuncts seldom have a word in common, so most reuse the grammar's own bodies.
    conjuncts = (
        st.tuples(names) | st.tuples(names, names) | st.sampled_from([r.body for r in plain.rules])
    )
    bodies = st.lists(conjuncts, min_size=2, max_size=3).map(tuple)
    added = draw(st.lists(st.builds(ConjunctiveRule, names, bodies), min_size=1, max_size=4))
    rules = [ConjunctiveRule(head, (body,)) for head, body in plain.rules]
    return ConjunctiveGrammar(plain.starts, [*rules, *added])


@st.composite
def feature_grammars(draw: st.DrawFn, alphabet: Sequence[Token] = "ab") -> ContextualFeatureGrammar:
    """CBFGs with up to four features, in which any category may be empty."""
    side = words(alphabet, max_length=2)
    features = [SENTENCE, *draw(st.lists(st.builds(Context, side, side), min_size=1, max_size=3))]
    category = st.frozensets(st.sampled_from(features), max_size=2)
    lexical = [LexicalRule(draw(category), token) for token in alphabet]
    binary = draw(st.lists(st.builds(BinaryRule, category, category, category), max_size=7))
    return ContextualFeatureGrammar(lexical, binary, features, draw(st.booleans()))
