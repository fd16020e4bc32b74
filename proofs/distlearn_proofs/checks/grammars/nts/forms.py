"""Sentential forms as the words of a derived grammar, so that parsers and encodings apply."""

from collections.abc import Iterable, Mapping

from distlearn import Grammar, Nonterminal, Rule, Symbol, Token, Word
from distlearn.context_free.inclusion import Form
from distlearn.context_free.normal_forms import fresh_nonterminals


def encode(form: Iterable[Symbol]) -> Word:
    """A token for each symbol. Nonterminals sort before terminals."""
    return tuple(f"t{each}" if isinstance(each, str) else f"n{each.name}" for each in form)


def decode(word: Iterable[Token]) -> Form:
    """The inverse of `encode`."""
    return tuple(token[1:] if token[0] == "t" else Nonterminal(token[1:]) for token in word)


def claim(root: Nonterminal, form: Form) -> Word:
    """The word of `sentential_grammar` that says root ⇒* form."""
    return (f"r{root.name}", *encode(form))


def sentential_grammar(
    grammar: Grammar, images: Mapping[Nonterminal, Form] | None = None
) -> Grammar:
    """Generates `claim(N, α)` whenever N ⇒* α. A nonterminal of α is spelt as its image, if any.

    >>> s = Nonterminal("S")
    >>> claim(s, ("a", s, "b")) in sentential_grammar(Grammar.from_text("S -> a S b | c"))
    True
    """
    start, images = next(fresh_nonterminals(grammar, "S")), images or {}
    rules = [Rule(start, (*claim(each, ()), each)) for each in grammar.nonterminals]
    rules += [Rule(each, encode(images.get(each, (each,)))) for each in grammar.nonterminals]
    rules += [
        Rule(head, tuple(encode([s])[0] if isinstance(s, str) else s for s in body))
        for head, body in grammar.rules
    ]
    return Grammar([start], rules)
