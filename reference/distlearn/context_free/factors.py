"""The substrings of a context-free language are context-free."""

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.languages.nonterminal import Nonterminal


def factor_grammar(grammar: Grammar) -> Grammar:
    """A grammar for Sub⁺(L): the non-empty strings that have a context in the language.

    >>> factor_grammar(Grammar.from_text("S -> a S b | c")).accepts(["aa", "cbb", "ab"])
    [True, True, False]
    """
    form = grammar.acyclic_form
    kinds = [
        [Nonterminal(f"{kind}{symbol}") for symbol in range(form.size)]
        for kind in ("Whole", "Prefix", "Suffix", "Factor")
    ]
    whole, prefix, suffix, factor = kinds
    rules = [Rule(kind[s], (token,)) for token, s in form.terminals.items() for kind in kinds]
    for head in form.shortest_context:
        rules += [Rule(kind[head], (kind[child],)) for child in form.units[head] for kind in kinds]
        for left, right in form.pairs[head]:
            rules += [
                Rule(whole[head], (whole[left], whole[right])),
                Rule(prefix[head], (prefix[left],)),
                Rule(prefix[head], (whole[left], prefix[right])),
                Rule(suffix[head], (suffix[right],)),
                Rule(suffix[head], (suffix[left], whole[right])),
                Rule(factor[head], (factor[left],)),
                Rule(factor[head], (factor[right],)),
                Rule(factor[head], (suffix[left], prefix[right])),
            ]
    return Grammar([] if form.root is None else [factor[form.root]], rules)
