"""What several checkers must know of a grammar's symbols. Each fact is a least fixed point."""

from collections.abc import Iterable, Iterator, Sequence

from distlearn import Grammar, Nonterminal, Rule, Symbol
from distlearn.graphs import grouped, reachable


def deriving(rules: Sequence[Rule], given: Iterable[Symbol]) -> set[Symbol]:
    """The symbols that derive some string of the given ones. Given none, those that derive ε."""
    missing = [set(rule.body) for rule in rules]
    users = grouped((symbol, index) for index, body in enumerate(missing) for symbol in body)

    def completed_by(symbol: Symbol) -> Iterator[Symbol]:
        for index in users[symbol]:
            missing[index].remove(symbol)
            if not missing[index]:
                yield rules[index].head

    return set(reachable([*given, *(head for head, body in rules if not body)], completed_by))


def useful_part(grammar: Grammar) -> Grammar:
    """The start symbols and the rules that take part in deriving some word."""
    productive = deriving(grammar.rules, grammar.alphabet)
    rules = [rule for rule in grammar.rules if productive.issuperset(rule.body)]
    starts = [each for each in grammar.starts if each in productive]
    children = grouped(
        (head, s) for head, body in rules for s in body if isinstance(s, Nonterminal)
    )
    reached = set(reachable(starts, children.__getitem__))
    return Grammar(starts, [rule for rule in rules if rule.head in reached])
