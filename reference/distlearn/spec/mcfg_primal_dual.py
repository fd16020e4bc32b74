"""The finite kernel and finite context learners of multiple context-free grammars.

They are PRIMAL and DUAL of Clark, Kanazawa, Kobele and Yoshinaka (see `primal_dual`), on the tuples
and contexts of Clark and Yoshinaka 2014 (see `pmcfg`), with no copying and no permuting. Components
and the gaps between holes may be empty, and a rule may put two strings of one child side by side.

With pairs of strings, the primal learner finds aⁿbⁿcⁿ:

>>> L = [tuple("a" * n + "b" * n + "c" * n) for n in range(1, 9)]
>>> *_, G = hypotheses(L[:2], L.__contains__, p=1, q=0, dimension=2, r=1)
>>> ["".join(w) for w in G.words(12)]
['abc', 'aabbcc', 'aaabbbccc', 'aaaabbbbcccc']
"""

# Reconstructed: Yoshinaka 2010, the first finite kernel learner of these grammars, was not
# consulted. It names a nonterminal by one tuple, where the general construction allows up to p.

from collections.abc import Collection, Iterable, Iterator

from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.rules import MultipleRule, Patterns, variables
from distlearn.spec import loops
from distlearn.spec.notation import Member
from distlearn.spec.pmcfg import multiwords
from distlearn.spec.primal_dual import dual, initial, primal, productions
from distlearn.words.word import Word

PAPER_CONSULTED = "Clark and Yoshinaka 2014; not Yoshinaka 2010"


def is_non_permuting(f: Patterns) -> bool:
    """Whether f first uses the strings of each child in that child's own order."""
    used = list(dict.fromkeys(variables(f)))
    return sorted(used, key=lambda x: x.child) == sorted(used)


def build(
    D0: Collection[Word],
    D: Collection[Word],
    member: Member,
    p: int,
    q: int,
    dimension: int,
    r: int,
) -> MultipleGrammar:
    """A nonterminal is up to p tuples or up to q contexts, and a rule has up to r children."""
    F = multiwords(member, dimension, r, 1, is_non_permuting)
    N = primal(F, D0, D, p) | dual(F, D0, D, q)
    return MultipleGrammar(initial(F, N), [MultipleRule(*rule) for rule in productions(F, N, D0)])


def hypotheses(
    text: Iterable[Word], member: Member, p: int, q: int, dimension: int, r: int
) -> Iterator[MultipleGrammar]:
    """The hypothesis after each word. The primal learner has q = 0, and the dual one p = 0."""
    return loops.from_text_and_queries(lambda D0, D: build(D0, D, member, p, q, dimension, r), text)
