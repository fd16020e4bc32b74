"""Transformations that keep a grammar's language, and Chomsky normal form as a chain of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, product

from distlearn.context_free.binary_form import ROOT
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule, Symbol
from distlearn.graphs import reachable
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.rules import trimmed
from distlearn.words.word import Token

_MOST_NULLABLE = 6  # a body with n nullable symbols has 2ⁿ variants


def fresh_nonterminals(grammar: Grammar, stem: str) -> Iterator[Nonterminal]:
    """stem0, stem1, …, without those that the grammar uses."""
    taken = set(grammar.nonterminals)
    candidates = (Nonterminal(f"{stem}{number}") for number in count())
    return (candidate for candidate in candidates if candidate not in taken)


def nullable(grammar: Grammar) -> frozenset[Nonterminal]:
    """The nonterminals that derive ε."""
    form = grammar.binary_form
    return frozenset(
        each for each in grammar.nonterminals if form.numbers[each] in form.empty_steps
    )


def trim(grammar: Grammar) -> Grammar:
    """Keep only the rules and start symbols that occur in the derivation of some word."""
    form = grammar.binary_form
    productive = form.empty_steps.keys() | grammar.acyclic_form.symbol_of
    useful = trimmed([ROOT], form.steps, productive)
    starts = [start for start in grammar.starts if form.numbers[start] in useful]
    steps = (
        step for step in form.steps if step.head in useful and productive.issuperset(step.body)
    )
    rules = [step.rule for step in steps if step.rule]
    is_unchanged = len(rules) == len(grammar.rules) and len(starts) == len(grammar.starts)
    # The same object keeps the tables that have been built for it.
    return grammar if is_unchanged and type(grammar) is Grammar else Grammar(starts, rules)


def with_one_start(grammar: Grammar) -> Grammar:
    """Add a single start symbol, which occurs in no body."""
    start = next(fresh_nonterminals(grammar, "S"))
    return Grammar([start], [*(Rule(start, (old,)) for old in grammar.starts), *grammar.rules])


def with_short_bodies(grammar: Grammar, only: Iterable[Rule] | None = None) -> Grammar:
    """Split bodies of three or more symbols into pairs: all of them, or `only` these."""
    chosen = set(grammar.rules if only is None else only)
    fresh = fresh_nonterminals(grammar, "P")
    pairs: defaultdict[tuple[Symbol, ...], Nonterminal] = defaultdict(lambda: next(fresh))
    rules = []
    for rule in grammar.rules:
        if len(rule.body) > 2 and rule in chosen:
            prefix = rule.body[0]
            for symbol in rule.body[1:-1]:
                prefix = pairs[prefix, symbol]
            rule = Rule(rule.head, (prefix, rule.body[-1]))
        rules.append(rule)
    return Grammar(grammar.starts, [*rules, *(Rule(head, pair) for pair, head in pairs.items())])


def without_empty_rules(grammar: Grammar) -> Grammar:
    """An ε-free grammar for the language less ε."""
    optional = nullable(grammar)
    if not optional:
        return grammar
    wide = [r for r in grammar.rules if sum(map(optional.__contains__, r.body)) > _MOST_NULLABLE]
    grammar = with_short_bodies(grammar, only=wide)
    optional = nullable(grammar)
    rules = (
        Rule(head, tuple(symbol for symbol in choice if symbol is not None))
        for head, body in grammar.rules
        for choice in product(*((each, None) if each in optional else (each,) for each in body))
    )
    return Grammar(grammar.starts, (rule for rule in rules if rule.body))


def without_unit_rules(grammar: Grammar) -> Grammar:
    """Give each nonterminal the other rules of all that its unit rules lead to."""
    units: defaultdict[Nonterminal, list[Nonterminal]] = defaultdict(list)
    others: defaultdict[Nonterminal, list[tuple[Symbol, ...]]] = defaultdict(list)
    for head, body in grammar.rules:
        if len(body) == 1 and isinstance(body[0], Nonterminal):
            units[head].append(body[0])
        else:
            others[head].append(body)
    rules: list[Rule] = []

    def expand(head: Nonterminal) -> Iterator[Nonterminal]:
        for source in reachable([head], units.__getitem__):
            for body in others[source]:
                rules.append(Rule(head, body))
                yield from (symbol for symbol in body if isinstance(symbol, Nonterminal))

    # Only heads that stay reachable are expanded, which keeps a long unit chain linear.
    reachable(grammar.starts, expand)
    return Grammar(grammar.starts, rules)


def with_lone_terminals(grammar: Grammar) -> Grammar:
    """Let a terminal occur only as a whole body."""
    fresh = fresh_nonterminals(grammar, "T")
    names: defaultdict[Token, Nonterminal] = defaultdict(lambda: next(fresh))
    rules = [
        Rule(head, tuple(names[s] if isinstance(s, str) and len(body) > 1 else s for s in body))
        for head, body in grammar.rules
    ]
    return Grammar(grammar.starts, [*rules, *(Rule(head, (t,)) for t, head in names.items())])


def chomsky_normal_form(grammar: Grammar) -> Grammar:
    """Trim, with rules A → B C and A → a, and S → ε if ε is a word; S occurs in no body.

    >>> print(chomsky_normal_form(Grammar.from_text("S -> 'a' S | 'b'")))
    S0 -> T0 S | 'b'
    S -> T0 S | 'b'
    T0 -> 'a'
    """
    rooted = with_one_start(grammar)
    proper = trim(without_unit_rules(without_empty_rules(with_short_bodies(rooted))))
    empty = [Rule(rooted.starts[0], ())] if () in grammar else []
    return with_lone_terminals(Grammar(rooted.starts, [*empty, *proper.rules]))
