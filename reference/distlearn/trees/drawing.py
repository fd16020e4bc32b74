"""Seeded random trees, by drawing from a context-free grammar of their derivations.

A derivation is spelt in postfix, padded so that a tree of n nodes takes 2n − 1 tokens.
"""

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.random_words import SPARE_LENGTH
from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import InputError
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.binary_form import ROOT, BinaryForm
from distlearn.trees.packed import Stub
from distlearn.trees.term import Term
from distlearn.words.word import Word

_PADDING = "-"
_MOST_NODES = MAX_LENGTH // 2


def draw_trees(form: BinaryForm, count: int, seed: int, up_to: int | None) -> list[Term]:
    """Draw a size uniformly from those that have a tree, then a derivation of it uniformly."""
    if not form.steps:
        raise InputError("the language is empty, so there is no tree to draw")
    least = form.least[ROOT]
    up_to = least + SPARE_LENGTH if up_to is None else up_to
    if up_to < least:
        raise InputError(f"no tree has {up_to} nodes or fewer; the smallest has {least}")
    if up_to > _MOST_NODES:
        raise InputError(f"a random tree has at most {_MOST_NODES:,} nodes")
    rules = []
    for number, step in enumerate(form.steps):
        children: list[Symbol] = [Nonterminal(str(child)) for child in step.children]
        padding = [] if children else [_PADDING] * (2 * step.weight() - 2)
        body: list[Symbol] = children if len(children) == 1 else [*children, *padding, str(number)]
        rules.append(Rule(Nonterminal(str(step.head)), tuple(body)))

    def derived(derivation: Word) -> Term:
        stubs: list[Stub] = []
        for step in (form.steps[int(token)] for token in derivation if token != _PADDING):
            first = len(stubs) - len(step.children)
            stubs[first:] = [step.apply(stubs[first:])]
        return form.signature.unpack(stubs[0])

    derivations = Grammar([Nonterminal(str(ROOT))], rules)
    try:
        return list(map(derived, derivations.random_words(count, seed=seed, up_to=2 * up_to - 1)))
    except InputError:
        cause = f"trees of up to {up_to:,} nodes have too many derivations to count"
        raise InputError(f"{cause}; ask for smaller ones") from None
