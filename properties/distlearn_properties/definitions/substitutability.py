"""Substitutability and the substitution graph learner, as Clark and Eyraud (2007) state them."""

from collections.abc import Callable, Collection, Iterator
from itertools import product

from distlearn import Context, Grammar, Nonterminal, Rule, Word


def substrings(words: Collection[Word]) -> set[Word]:
    """Sub⁺: the non-empty substrings."""
    return {w[i:j] for w in words for i in range(len(w)) for j in range(i + 1, len(w) + 1)}


def contexts_of(u: Word, words: Collection[Word]) -> set[Context]:
    """{(l, r) : lur is one of the words}."""
    return {
        Context(w[:i], w[i + len(u) :])
        for w in words
        for i in range(len(w) + 1)
        if w[i : i + len(u)] == u
    }


def violations(
    words: Collection[Word], window: int | None = None
) -> Iterator[tuple[Word, Word, Context, Context]]:
    """Each u, v, shared context, and separating context that accepts u and rejects v.

    With a `window`, `words` are a language's words up to that length, and a longer word's absence
    shows nothing.
    """
    contexts = {u: contexts_of(u, words) for u in substrings(words)}
    for u, v in product(contexts, repeat=2):
        for shared, separating in product(contexts[u] & contexts[v], contexts[u] - contexts[v]):
            if window is None or len(separating.left + v + separating.right) <= window:
                yield u, v, shared, separating


def is_substitutable(words: Collection[Word], window: int | None = None) -> bool:
    """Whether u ≐ v implies u ≡ v, in a finite language or within a window."""
    return not any(violations(words, window))


def substitution_classes(
    sample: Collection[Word], joined: Callable[[Word, Word], bool] | None = None
) -> set[frozenset[Word]]:
    """The components of the graph on Sub⁺ whose edges are `joined`: by default, u ≐ v."""
    contexts = {u: contexts_of(u, sample) for u in substrings(sample)}
    edge = joined or (lambda u, v: bool(contexts[u] & contexts[v]))
    classes: set[frozenset[Word]] = set()
    for u in contexts:
        touched = {each for each in classes if any(edge(u, v) or edge(v, u) for v in each)}
        classes = classes - touched | {frozenset({u}).union(*touched)}
    return classes


def literal_grammar(
    sample: Collection[Word], joined: Callable[[Word, Word], bool] | None = None
) -> Grammar:
    """⌈a⌉ → a and ⌈uv⌉ → ⌈u⌉⌈v⌉, starting from the classes of the sample."""
    classes = substitution_classes(sample, joined)
    name = {u: Nonterminal(repr(min(each))) for each in classes for u in each}
    rules = [Rule(name[u], u) for u in name if len(u) == 1]
    rules += [Rule(name[u], (name[u[:i]], name[u[i:]])) for u in name for i in range(1, len(u))]
    name[()] = Nonterminal("empty")
    rules += [Rule(name[()], ())] if () in sample else []
    return Grammar(sorted(name[word] for word in sample), sorted(rules, key=repr))
