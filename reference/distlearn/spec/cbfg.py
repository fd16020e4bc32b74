"""The learner of contextual binary feature grammars.

Clark, Eyraud and Habrard, "Using Contextual Representations to Efficiently Learn Context-Free
Languages", JMLR 11 (2010): Definitions 9 and 11, and Algorithm 1.

The run of section 4.7 ends with 10 productions and 2 lexical ones. The paper counts 21 features,
but the three words have 23 contexts.

>>> from distlearn.context_free.grammar import Grammar
>>> anbn = Grammar.from_text("S -> a S b | a b")
>>> for G in hypotheses(anbn.words(6), anbn.__contains__):
...     print(len(G.features), len(G.binary_rules), len(G.lexical_rules))
3 1 2
10 10 2
23 10 2
"""

from collections.abc import Collection, Iterable, Iterator

from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.features.rules import BinaryRule, LexicalRule
from distlearn.spec.loops import generates
from distlearn.spec.notation import HOLE, Member, accepting, contexts, substrings
from distlearn.words.word import Context, Word

PAPER_CONSULTED = True


def features(u: Word, F: Collection[Context], member: Member) -> frozenset[Context]:
    """F_L(u): the features that accept u (Definition 9)."""
    return accepting([u], F, member)


def build(
    K: Collection[Word], F: Collection[Context], member: Member, *, has_empty_word: bool = False
) -> ContextualFeatureGrammar:
    """G₀(K, L, F): F_L(a) → a, and F_L(uv) → F_L(u) F_L(v), all within K (Definition 11)."""
    F_L = {u: features(u, F, member) for u in sorted(K)}
    P_L = [LexicalRule(F_L[u], u[0]) for u in F_L if len(u) == 1]
    P = [BinaryRule(F_L[u + v], F_L[u], F_L[v]) for u in F_L for v in F_L if u + v in K]
    return ContextualFeatureGrammar(P_L, P, F, has_empty_word)


def is_not_fiducial(
    K: Collection[Word], F: Collection[Context], D: Collection[Word], member: Member
) -> bool:
    """Whether for some u in K and v in Sub(D), F_L(u) ⊆ F_L(v) and yet Con(D) has a context that
    accepts u and rejects v.
    """
    return any(
        member(f.wrap(u)) and not member(f.wrap(v))
        for v in substrings(D)
        for u in K
        if features(u, F, member) <= features(v, F, member)
        for f in contexts(D)
    )


def hypotheses(text: Iterable[Word], member: Member) -> Iterator[ContextualFeatureGrammar]:
    """The hypothesis after each word (Algorithm 1)."""
    D: set[Word] = set()
    K: set[Word] = set()
    F = {HOLE}
    G = build(K, F, member)
    for w in text:
        D |= {w}
        # Mended: the paper's grammars never generate ε, so on a text that has ε they would change
        # for ever. A flag records that ε was seen, and F keeps □ even if ε is the only word.
        if not generates(G, D):
            K, F = substrings(D), contexts(D) | {HOLE}
        elif is_not_fiducial(K, F, D, member):
            F = contexts(D)
        G = build(K, F, member, has_empty_word=() in D)
        yield G
