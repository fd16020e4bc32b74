"""A contextual binary feature grammar is a conjunctive grammar in another notation."""

from collections import defaultdict
from collections.abc import Iterable

from distlearn.conjunctive.features.rules import SENTENCE, Category, Description
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.rules import ConjunctiveRule
from distlearn.context_free.rules import Symbol
from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal


def conjunctive_grammar(grammar: Description) -> ConjunctiveGrammar:
    """A grammar with the same language, which is not trimmed.

    Hᵢ derives what the rules with the i-th head derive, Fᵢ is the union of the heads that hold a
    feature, and Cᵢ is the intersection of a category's features.
    """
    lexical, binary, _, has_empty_word = grammar
    heads = _numbered([each.head for each in lexical] + [each.head for each in binary], "H")
    categories = _numbered((side for rule in binary for side in rule[1:]), "C")
    holders = grouped((feature, name) for head, name in heads.items() for feature in head)
    # Features in the same heads are one nonterminal.
    sources = sorted({tuple(names) for names in holders.values()} | {()})
    unions = {names: Nonterminal(f"F{index}") for index, names in enumerate(sources)}
    name_of = defaultdict(lambda: unions[()], {f: unions[tuple(h)] for f, h in holders.items()})

    def rule(head: Nonterminal, *body: Symbol) -> ConjunctiveRule:
        return ConjunctiveRule(head, (body,))

    rules = [rule(heads[head], token) for head, token in lexical]
    rules += [rule(heads[x], categories[y], categories[z]) for x, y, z in binary]
    rules += [rule(union, name) for names, union in unions.items() for name in names]
    for category, name in categories.items():
        if category:
            features = sorted({name_of[feature] for feature in category})
            rules.append(ConjunctiveRule(name, tuple((each,) for each in features)))
        else:  # no feature is asked for, so every non-empty string will do
            rules += [rule(name, *body) for _, a in lexical for body in ((a,), (a, name))]
    starts = [name_of[SENTENCE]]
    if has_empty_word:
        starts.append(Nonterminal("Empty"))
        rules.append(rule(starts[-1]))
    return ConjunctiveGrammar(starts, rules)


def _numbered(categories: Iterable[Category], stem: str) -> dict[Category, Nonterminal]:
    distinct = enumerate(dict.fromkeys(categories))
    return {category: Nonterminal(f"{stem}{index}") for index, category in distinct}
