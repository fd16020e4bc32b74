"""A grammar whose nonterminals know how their words begin and end."""

from collections import defaultdict
from itertools import product

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, with_short_bodies, without_empty_rules
from distlearn.context_free.rules import Rule, Symbol
from distlearn.errors import LimitError
from distlearn.graphs import grouped
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Word


def word_type(word: Word, k: int, l: int) -> Word:
    """The first k letters and the last l, or all of a shorter word.

    The type of uv depends only on the types of u and v.

    >>> word_type(tuple("abcd"), 2, 1), word_type(tuple("a"), 2, 1)
    (('a', 'b', 'd'), ('a',))
    """
    return word if len(word) < k + l else word[:k] + word[len(word) - l :]


def typed_grammar(grammar: Grammar, k: int, l: int, max_rules: int) -> Grammar:
    """A grammar for the same language, in which all the words of a nonterminal have one type."""
    binary = trim(without_empty_rules(with_short_bodies(grammar)))
    places = grouped((s, (rule, at)) for rule in binary.rules for at, s in enumerate(rule.body))

    found: list[tuple[Symbol, Word]] = [(a, word_type((a,), k, l)) for a in binary.alphabet]
    names: dict[tuple[Symbol, Word], Nonterminal] = {}
    variants: defaultdict[Symbol, list[tuple[Symbol, Word]]] = defaultdict(list)
    rules = []
    for symbol, own_type in found:
        newest = (names.get((symbol, own_type), symbol), own_type)
        variants[symbol].append(newest)
        for (head, body), place in places[symbol]:
            choices = ([newest] if i == place else variants[each] for i, each in enumerate(body))
            for children in product(*choices):
                typed = head, word_type(sum((ends for _, ends in children), ()), k, l)
                if typed not in names:
                    names[typed] = Nonterminal(f"N{len(names)}")
                    found.append(typed)
                rules.append(Rule(names[typed], tuple(child for child, _ in children)))
            if len(rules) > max_rules:
                cause = f"the grammar has too many rules once split by k = {k} and l = {l}"
                raise LimitError(cause, max_rules, "max_rules")

    starts = [name for (head, _), name in names.items() if head in binary.starts]
    if () in grammar:
        starts.append(Nonterminal("Empty"))
        rules.append(Rule(starts[-1], ()))
    return Grammar(starts, rules)
