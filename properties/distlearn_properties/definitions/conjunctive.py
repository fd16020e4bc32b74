"""What conjunctive grammars and contextual binary feature grammars mean, from their rules."""

from distlearn import ConjunctiveGrammar, Context, ContextualFeatureGrammar, Word
from distlearn_properties.definitions.grammars import least_language, strings_up_to


def conjunctive_language_up_to(grammar: ConjunctiveGrammar, length: int) -> frozenset[Word]:
    """The least sets of words that the rules close, cut off at `length` (Okhotin 2001)."""
    return least_language(grammar.starts, grammar.rules, length)


def features_up_to(grammar: ContextualFeatureGrammar, length: int) -> dict[Word, set[Context]]:
    """f(w) for each string up to `length` (Clark, Eyraud and Habrard 2010, Definition 7)."""
    f: dict[Word, set[Context]] = {}
    for w in strings_up_to(grammar.alphabet, length):
        f[w] = {feature for x, a in grammar.lexical_rules if w == (a,) for feature in x}
        for cut in range(1, len(w)):
            for x, y, z in grammar.binary_rules:
                if y <= f[w[:cut]] and z <= f[w[cut:]]:
                    f[w] |= x
    return f


def feature_language_up_to(grammar: ContextualFeatureGrammar, length: int) -> frozenset[Word]:
    """The strings that have the feature □ (Definition 8), and ε if the grammar says so."""
    words = [w for w, found in features_up_to(grammar, length).items() if Context((), ()) in found]
    return frozenset([*words, ()] if grammar.has_empty_word else words)
