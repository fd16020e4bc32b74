"""The grammar G₀(K, L, F) of Clark, Eyraud and Habrard 2010, and their Algorithm 1."""

from collections.abc import Collection, Iterable, Iterator
from itertools import compress, islice
from typing import NamedTuple

from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.features.rules import SENTENCE, BinaryRule, Category, LexicalRule
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Context, Word, context_order, shortlex


class Stage(NamedTuple):
    """The learner's K, and its grammar, whose features are F."""

    basis: frozenset[Word]
    grammar: ContextualFeatureGrammar


def cuts(words: Iterable[Word]) -> tuple[frozenset[Word], frozenset[Context]]:
    """Sub(D) and Con(D): the non-empty substrings, and the contexts around them."""
    spans = [(w, i, j) for w in words for j in range(len(w) + 1) for i in range(j)]
    substrings = frozenset(word[start:end] for word, start, end in spans)
    return substrings, frozenset(Context(word[:start], word[end:]) for word, start, end in spans)


def features_of(
    strings: Iterable[Word], features: Iterable[Context], oracle: Oracle[Word]
) -> dict[Word, Category]:
    """F_L(u), the features that accept u (Definition 9), for each string in shortlex order."""
    rows, columns = sorted(strings, key=shortlex), sorted(features, key=context_order)
    answers = iter(oracle.accepts([left + u + right for u in rows for left, right in columns]))
    return {u: frozenset(compress(columns, islice(answers, len(columns)))) for u in rows}


def build(
    basis: Collection[Word],
    features: Collection[Context],
    oracle: Oracle[Word],
    has_empty_word: bool = False,
) -> ContextualFeatureGrammar:
    """F_L(a) → a for each letter in K, and F_L(uv) → F_L(u) F_L(v) within K (Definition 11)."""
    row = features_of(basis, {SENTENCE, *features}, oracle)
    lexical = [LexicalRule(row[u], u[0]) for u in row if len(u) == 1]
    binary = [BinaryRule(row[u + v], row[u], row[v]) for u, v in pairs_within(row)]
    return ContextualFeatureGrammar(lexical, binary, features, has_empty_word)


def pairs_within(basis: Collection[Word]) -> Iterator[tuple[Word, Word]]:
    """Each u and v such that u, v and uv are in the basis."""
    splits = ((w[:cut], w[cut:]) for w in basis for cut in range(1, len(w)))
    return ((u, v) for u, v in splits if u in basis and v in basis)


def unfiducial(
    basis: Collection[Word],
    features: Collection[Context],
    sample: Collection[Word],
    oracle: Oracle[Word],
) -> tuple[Word, Word, Context] | None:
    """u in K, v in Sub(D) and c in Con(D) with F_L(u) ⊆ F_L(v), where c accepts u but not v."""
    substrings, contexts = cuts(sample)
    row = features_of({*basis, *substrings}, features, oracle)
    for u in sorted(basis, key=shortlex):
        if above := [v for v in row if v != u and v in substrings and row[u] <= row[v]]:
            own = features_of([u], contexts, oracle)[u]
            for v, shared in features_of(above, own, oracle).items():
                if lacking := own - shared:
                    return u, v, min(lacking, key=context_order)
    return None


def stages(presentation: Iterable[Word], oracle: Oracle[Word]) -> Iterator[Stage]:
    """Algorithm 1: a rejected word rebuilds K and F. If F proves not fiducial, F is rebuilt."""
    seen: set[Word] = set()
    basis, grammar = frozenset[Word](), build((), (), oracle)
    for word in presentation:
        seen.add(word)
        if not all(grammar.accepts(seen)):
            basis, contexts = cuts(seen)
            grammar = build(basis, contexts, oracle, () in seen)
        elif unfiducial(basis, grammar.features, seen, oracle):
            grammar = build(basis, cuts(seen)[1], oracle, () in seen)
        yield Stage(basis, grammar)
