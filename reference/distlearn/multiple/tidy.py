"""A readable grammar for the same language."""

from collections import Counter
from functools import cache

from distlearn.languages.rules import rules_by_head
from distlearn.languages.tidying import inlining, short_names
from distlearn.multiple.affixes import without_margins
from distlearn.multiple.composition import count_symbols, expander
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.numbered import (
    Numbered,
    NumberedRule,
    identified,
    numbered,
    trim,
    without_unit_cycles,
)
from distlearn.multiple.redundancy import Pruner
from distlearn.multiple.rules import MultipleRule, Patterns, identity, variables
from distlearn.progress import Progress, silent

_LONGEST_INLINED = 40
_MOST_REFINEMENTS = 20


def tidy(grammar: MultipleGrammar, progress: Progress = silent) -> MultipleGrammar:
    """The same language, with no greater dimension, rank or number of copies.

    Useless rules, unit cycles and rules that follow from others go. A nonterminal that only
    abbreviates is written out, and the rest get short names.

    >>> print(tidy(MultipleGrammar.from_text('''
    ...     Top(x c y) :- Pair(x, y)
    ...     Pair(x y, z w) :- One(x, z), Pair(y, w)
    ...     Pair(a, b)
    ...     Pair(a a, b b)
    ...     One(a, b)''')))
    %mcfg
    S(x1 'c' x2) :- A(x1, x2)
    A('a', 'b')
    A('a' x1, 'b' x2) :- A(x1, x2)
    """
    spelling = cache(repr)
    rules = sorted(grammar.rules, key=lambda rule: (rule.head, spelling(rule.patterns), rule[2]))
    current = trim(without_unit_cycles(numbered(tuple(sorted(grammar.starts)), tuple(rules))))
    pruner = Pruner(current, progress)
    current = _simplified(pruner.grown(current), pruner)
    shifted = (_simplified(each, pruner) for each in without_margins(current) if each != current)
    return with_short_names(min([current, *shifted], key=lambda each: len(each.rules)))


def _simplified(grammar: Numbered, pruner: Pruner) -> Numbered:
    while True:
        simpler = pruner.thinned(_with_twins_merged(_moved_up(_written_out(grammar))))
        if len(simpler.rules) == len(grammar.rules):
            return simpler
        grammar = simpler


def _copies(patterns: Patterns) -> bool:
    return len(set(variables(patterns))) < len(variables(patterns))


def _written_out(grammar: Numbered) -> Numbered:
    """Without the nonterminals whose only rule is short, copies nothing and has rank 0 or 1."""

    def is_simple(rule: NumberedRule) -> bool:
        _, patterns, children = rule
        is_short = count_symbols(patterns) <= _LONGEST_INLINED
        return is_short and len(children) <= 1 and not _copies(patterns)

    expand = inlining(grammar.rules, expander, is_simple)
    return trim(without_unit_cycles(Numbered(grammar.starts, list(map(expand, grammar.rules)))))


def _moved_up(grammar: Numbered) -> Numbered:
    """Write out each nonterminal that is used once, as an only child, if that adds no length."""
    uses = Counter([*grammar.starts, *(child for rule in grammar.rules for child in rule[2])])
    own = rules_by_head(grammar.rules)
    dimension = {head: len(patterns) for head, patterns, _ in grammar.rules}
    rules = []
    waiting = [rule for start in grammar.starts for rule in own.pop(start)]
    for rule in waiting:
        _, patterns, children = rule
        if len(children) == 1 and uses[child := children[0]] == 1:
            is_sole = len(own[child]) == 1 and count_symbols(patterns) <= _LONGEST_INLINED
            if patterns == identity(dimension[child]) or (is_sole and not _copies(patterns)):
                waiting += [expander({child: inner})(rule) for inner in own.pop(child)]
                continue
        rules.append(rule)
        waiting += [below for child in children for below in own.pop(child, ())]
    return trim(identified(Numbered(grammar.starts, rules), {}))


def _with_twins_merged(grammar: Numbered) -> Numbered:
    """Nonterminals that their rules cannot tell apart become one, by refining a partition."""
    own = rules_by_head(grammar.rules)
    same = dict.fromkeys(own, -1)
    for _ in range(_MOST_REFINEMENTS):
        first: dict[frozenset[object], int] = {}
        finer = {
            head: first.setdefault(
                frozenset((r[1], tuple(map(same.__getitem__, r[2]))) for r in rules), head
            )
            for head, rules in own.items()
        }
        if finer == same:
            return identified(grammar, same)
        same = finer
    return grammar


def with_short_names(grammar: Numbered) -> MultipleGrammar:
    """S, or S1, S2, …, for the start symbols of a trim grammar, then A, B, … in order of use."""
    own = rules_by_head(sorted(grammar.rules, key=lambda r: (len(r[2]), count_symbols(r[1]))))
    names = short_names(grammar.starts, own)
    name = names.__getitem__
    return MultipleGrammar(
        map(name, grammar.starts),
        (
            MultipleRule(name(head), patterns, tuple(map(name, children)))
            for head in names
            for _, patterns, children in own[head]
        ),
    )
