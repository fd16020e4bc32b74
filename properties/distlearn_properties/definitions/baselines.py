"""Very simple grammars, by brute force."""

from collections.abc import Collection, Iterator
from itertools import product

from distlearn import Grammar, Nonterminal, Rule, Token


def is_very_simple(grammar: Grammar) -> bool:
    """Greibach normal form, with one rule for each token (Yokomori 2003)."""
    tokens = [[s for s in body if isinstance(s, str)] for _, body in grammar.rules]
    firsts = [list(body[:1]) for _, body in grammar.rules]
    return all(tokens) and tokens == firsts and len(tokens) == len(grammar.alphabet)


def very_simple_grammars(
    alphabet: Collection[Token], nonterminals: int, arity: int
) -> Iterator[Grammar]:
    """All of them over these tokens, up to these sizes."""
    names = [Nonterminal(f"N{number}") for number in range(nonterminals)]
    tails = [tail for size in range(arity + 1) for tail in product(names, repeat=size)]
    options = ([Rule(a, (token, *tail)) for a in names for tail in tails] for token in alphabet)
    return (Grammar(names[:1], rules) for rules in product(*options))
