"""The JSON of grammar-based fuzzers: an object from each <name> to its alternatives."""

import json
from collections.abc import Mapping

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import with_one_start, without_empty_rules
from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import InputError
from distlearn.files.exchange.portable import identifiers, needs_spaces, single_start, useful_bodies
from distlearn.languages.nonterminal import Nonterminal

_ANGLE = "<left__angle>"  # `identifiers` never gives this name


def to_grammar_mutator(grammar: Grammar) -> str:
    """For AFL++'s Grammar-Mutator, where an alternative is a list of strings.

    >>> json.loads(to_grammar_mutator(Grammar.from_text("S -> a S | ε")))
    {'<start>': [['<s>']], '<s>': [['a', '<s>'], []]}
    """
    return _written(_alternatives(grammar))


def to_fuzzingbook(grammar: Grammar) -> str:
    """For The Fuzzing Book, where an alternative is one string.

    >>> json.loads(to_fuzzingbook(Grammar.from_text("S -> a S | ε")))
    {'<start>': ['<s>'], '<s>': ['a<s>', '']}
    """
    found = _alternatives(grammar)
    return _written({name: list(map("".join, bodies)) for name, bodies in found.items()})


def _alternatives(grammar: Grammar) -> dict[str, list[list[str]]]:
    """The Fuzzing Book wants a start symbol with one alternative, so one is always added."""
    if grammar.is_empty():
        raise InputError("the language is empty, so a fuzzer would have nothing to generate")
    is_spaced = needs_spaces(grammar.alphabet)
    if is_spaced:
        grammar = _with_empty_word_apart(grammar)
    bodies = useful_bodies(with_one_start(single_start(grammar)))
    names = identifiers(bodies)

    def pieces(symbol: Symbol) -> list[str]:
        if isinstance(symbol, Nonterminal):
            return [f"<{names[symbol]}>"]
        first, *others = symbol.split("<")  # a bare < could open a name
        return [first, *(piece for other in others for piece in (_ANGLE, other))]

    def alternative(body: tuple[Symbol, ...]) -> list[str]:
        spaced = [piece for symbol in body for piece in (" " * is_spaced, *pieces(symbol))]
        return list(filter(None, spaced[1:]))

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


def _written(alternatives: Mapping[str, object]) -> str:
    lines = (f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in alternatives.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
