"""Describing sets and context-determinism, by trying every string and context up to a length."""

from collections.abc import Collection, Container, Iterable, Iterator

from distlearn import Context, Grammar, Nonterminal, Rule, Token, Word
from distlearn_properties.definitions import language_up_to, strings_up_to


def contexts_up_to(alphabet: Iterable[Token], length: int) -> list[Context]:
    """Each l□r with at most `length` tokens."""
    strings = strings_up_to(alphabet, length)
    return [Context(w[:at], w[at:]) for w in strings for at in range(len(w) + 1)]


def derived_up_to(grammar: Grammar, nonterminal: Nonterminal, length: int) -> frozenset[Word]:
    """L(G,A), cut off at `length`."""
    return language_up_to(Grammar([nonterminal], grammar.rules), length)


def describes(
    language: Container[Word],
    derived: Collection[Word],
    contexts: Collection[Context],
    strings: Iterable[Word],
) -> bool:
    """Whether C◁ = L(G,A), on the given `strings`. That is the strong finite context property."""
    return all((w in derived) == all(l + w + r in language for l, r in contexts) for w in strings)


def in_closure(
    language: Container[Word], derived: Collection[Word], word: Word, contexts: Iterable[Context]
) -> bool:
    """Whether w ∈ L(G,A)▷◁: each of the `contexts` that accepts all of L(G,A) also accepts w."""
    rejecting = ((l, r) for l, r in contexts if l + word + r not in language)
    return not any(all(l + w + r in language for w in derived) for l, r in rejecting)


def is_kernel(
    language: Container[Word],
    derived: Collection[Word],
    kernel: Collection[Word],
    contexts: Iterable[Context],
    length: int,
) -> bool:
    """Whether each context that accepts the kernel accepts all of L(G,A), in words up to `length`.

    If A derives the kernel's strings, that is the weak finite kernel property.
    """
    return all(
        l + w + r in language
        for l, r in contexts
        if all(l + s + r in language for s in kernel)
        for w in derived
        if len(l + w + r) <= length
    )


def intrusions(grammar: Grammar, length: int) -> Iterator[tuple[Nonterminal, Context, Word]]:
    """Each A, l□r and w such that S ⇒* lAr, lwr is a word up to `length`, and not A ⇒* w."""
    # A new token that only A derives shows the contexts in which A occurs.
    mark = "".join(grammar.alphabet) + "##"
    language = language_up_to(grammar, length)
    for each in grammar.nonterminals:
        forms = language_up_to(
            Grammar(grammar.starts, [*grammar.rules, Rule(each, (mark,))]), length + 1
        )
        derived = derived_up_to(grammar, each, length)
        for word in language:
            for start in range(len(word) + 1):
                for end in range(start, len(word) + 1):
                    left, string, right = word[:start], word[start:end], word[end:]
                    if (*left, mark, *right) in forms and string not in derived:
                        yield each, Context(left, right), string
