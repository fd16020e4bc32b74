"""The JSON of grammar-based fuzzers: an object from each <name> to its alternatives."""

import json
from collections.abc import Callable, Mapping

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.left_recursion import without_left_recursion
from distlearn.context_free.normal_forms import with_one_start, without_empty_rules
from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import InputError
from distlearn.files.exchange.portable import identifiers, needs_spaces, single_start, useful_bodies
from distlearn.languages.nonterminal import Nonterminal

_ANGLE = "<left__angle>"  # `identifiers` never gives this name


def to_grammar_mutator(grammar: Grammar) -> str:
    """For AFL++'s Grammar-Mutator, where an alternative is a list of strings.

    That tool cannot take left recursion, and reads each character of a string as one byte.

    >>> json.loads(to_grammar_mutator(Grammar.from_text("S -> a S | ε")))
    {'<start>': [['<s>']], '<s>': [['a', '<s>'], []]}
    """
    found = _alternatives(grammar, without_left_recursion)
    return _written(
        {name: [list(map(_as_bytes, body)) for body in bodies] for name, bodies in found.items()}
    )


def to_fuzzingbook(grammar: Grammar) -> str:
    """For The Fuzzing Book, where an alternative is one string.

    >>> json.loads(to_fuzzingbook(Grammar.from_text("S -> a S | ε")))
    {'<start>': ['<s>'], '<s>': ['a<s>', '']}
    """
    found = _alternatives(grammar, lambda same: same)
    return _written({name: list(map("".join, bodies)) for name, bodies in found.items()})


def _alternatives(
    grammar: Grammar, adapted: Callable[[Grammar], Grammar]
) -> dict[str, list[list[str]]]:
    """The Fuzzing Book wants a start symbol with one alternative, so one is always added."""
    if grammar.is_empty():
        raise InputError("the language is empty, so a fuzzer would have nothing to generate")
    if needs_spaces(grammar.alphabet):
        grammar = _with_spaces(_with_empty_word_apart(grammar))
    grammar = adapted(grammar)
    bodies = useful_bodies(with_one_start(single_start(grammar)))
    names = identifiers(bodies)

    def pieces(symbol: Symbol) -> list[str]:
        if isinstance(symbol, Nonterminal):
            return [f"<{names[symbol]}>"]
        first, *others = symbol.split("<")  # a bare < could open a name
        return [first, *(piece for other in others for piece in (_ANGLE, other))]

    def alternative(body: tuple[Symbol, ...]) -> list[str]:
        return [piece for symbol in body for piece in pieces(symbol) if piece]

    found = {f"<{names[head]}>": list(map(alternative, bodies[head])) for head in bodies}
    if any(_ANGLE in body for each in found.values() for body in each):
        found[_ANGLE] = [["<"]]
    return found


def _with_empty_word_apart(grammar: Grammar) -> Grammar:
    """The same language, with ε only at the start: elsewhere it would leave a double space."""
    if all(body for _, body in grammar.rules):
        return grammar
    free = with_one_start(without_empty_rules(grammar))
    empty = [Rule(free.starts[0], ())] * (() in grammar)
    return Grammar(free.starts, [*free.rules, *empty])


def _with_spaces(grammar: Grammar) -> Grammar:
    rules = (
        Rule(head, tuple(each for symbol in body for each in (" ", symbol))[1:])
        for head, body in grammar.rules
    )
    return Grammar(grammar.starts, rules)


def _as_bytes(text: str) -> str:
    return text.encode(errors="surrogatepass").decode("latin-1")


def _written(alternatives: Mapping[str, object]) -> str:
    lines = (f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in alternatives.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
