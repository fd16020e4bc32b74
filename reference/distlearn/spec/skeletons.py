"""Reversible context-free grammars from skeletons (Sakakibara 1992).

A skeleton is a parse tree whose inner labels are erased. A grammar is reversible if it is both
invertible and reset-free. Every context-free language has such a grammar.

Skeletons that come from no reversible grammar are overgeneralised. Here the result also has bd:

>>> sample = map(Skeleton.from_text, ["((a) c)", "((b) c)", "((a) d)"])
>>> ["".join(w) for w in build(sample).words()]
['ac', 'ad', 'bc', 'bd']
"""

from collections.abc import Iterable, Iterator
from itertools import permutations

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.trees.skeletons.skeleton import Skeleton

PAPER_CONSULTED = False

S = Nonterminal("S")


def primitive_rules(sample: Iterable[Skeleton]) -> set[Rule]:
    """A nonterminal and a rule for each inner node. Every root is S."""
    rules = set()
    for number, skeleton in enumerate(sample):
        below: list[Symbol] = []
        # The nodes are in preorder. A leaf is a token, and any other node its number of children.
        for i, node in reversed(list(enumerate(skeleton.nodes))):
            if isinstance(node, str):
                below.insert(0, node)
            else:
                A = Nonterminal(f"T{number}_{i}") if i else S
                rules.add(Rule(A, tuple(below[:node])))
                below[:node] = [A]
    return rules


def forced_pairs(rules: Iterable[Rule]) -> Iterator[tuple[Nonterminal, Nonterminal]]:
    """Different nonterminals that a reversible grammar would make one."""
    for (A, body), (other_head, other) in permutations(set(rules), 2):
        # Invertible: A → α and B → α force A = B.
        if body == other:
            yield A, other_head
        # Reset-free: A → αBβ and A → αCβ force B = C.
        for i, (B, C) in enumerate(zip(body, other, strict=False)):
            is_alike = (A, body[:i], body[i + 1 :]) == (other_head, other[:i], other[i + 1 :])
            if is_alike and isinstance(B, Nonterminal) and isinstance(C, Nonterminal):
                yield B, C


# Reconstructed: we have read the two conditions, but not the paper's own steps.
def build(sample: Iterable[Skeleton]) -> Grammar:
    """Merge nonterminals of the primitive grammar until it is reversible."""
    rules = primitive_rules(sample)
    while pair := min(forced_pairs(rules), default=None):
        kept, lost = pair  # S is the least name, so it is never lost
        rules = {
            Rule(kept if head == lost else head, tuple(kept if s == lost else s for s in body))
            for head, body in rules
        }
    return Grammar([S], sorted(rules, key=str))


def hypotheses(text: Iterable[Skeleton]) -> Iterator[Grammar]:
    """The hypothesis after each skeleton. One that the grammar already has changes only names."""
    sample = []
    for skeleton in text:
        sample.append(skeleton)
        yield build(sample)
