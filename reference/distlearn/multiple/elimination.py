"""Nonterminals that do not use themselves are replaced by their rules, as states are in automata.

A learner finds many ways to take the same letters off a tuple in another order. Written out, those
become one rule.
"""

from collections import defaultdict
from itertools import product

from distlearn.multiple.composition import count_symbols, expander
from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.numbered import Numbered, NumberedRule, numbered
from distlearn.multiple.tidy import tidy, with_short_names
from distlearn.progress import Progress, counting, silent

# One elimination may add this many rules, since later ones take more away.
_SPARE_RULES = 10
_MOST_COMBINATIONS = 300
_LONGEST = 100
_MOST_PRUNED = 1500
_STEP = "writing out nonterminals"


def compact(grammar: MultipleGrammar, progress: Progress = silent) -> MultipleGrammar:
    """The same language, with no greater rank. Every rule must be useful, and none may copy.

    >>> print(compact(MultipleGrammar.from_text('''
    ...     S(a x) :- A(x). S(x b) :- B(x). S(c).
    ...     A(x b) :- S(x). A(d b).
    ...     B(a x) :- S(x). B(a d).''')))
    %mcfg
    S('c')
    S('a' 'd' 'b')
    S('a' x1 'b') :- S(x1)
    """
    rank = grammar.rank
    best = _eliminated(grammar, rank, progress)
    if len(best.rules) > _MOST_PRUNED:
        return best
    best = tidy(best, progress)
    while _size(smaller := tidy(_eliminated(best, rank, progress), progress)) < _size(best):
        best = smaller
    return best


def _size(grammar: MultipleGrammar) -> int:
    return len(grammar.rules) + 2 * len(grammar.nonterminals)


def _eliminated(grammar: MultipleGrammar, rank: int, progress: Progress) -> MultipleGrammar:
    starts, rules = numbered(grammar.starts, grammar.rules)
    own: defaultdict[int, dict[NumberedRule, None]] = defaultdict(dict)
    users: defaultdict[int, dict[NumberedRule, None]] = defaultdict(dict)
    chosen: dict[int, NumberedRule] = {}  # for each occurrence of the symbol, numbered -1, -2, …
    expand = expander(chosen)

    def tables(rule: NumberedRule) -> list[dict[NumberedRule, None]]:
        return [own[rule[0]], *[users[child] for child in set(rule[2])]]

    def replacements(symbol: int) -> dict[NumberedRule, None] | None:
        """The rules that do without the symbol, unless they are too many, wide or long."""
        inner, outer = own[symbol], users[symbol]
        combinations = sum(len(inner) ** rule[2].count(symbol) for rule in outer)
        if combinations > _MOST_COMBINATIONS or not inner.keys().isdisjoint(outer):
            return None
        new: dict[NumberedRule, None] = {}
        for head, patterns, children in outer:
            marked = tuple([~at if each == symbol else each for at, each in enumerate(children)])
            marks = [each for each in marked if each < 0]
            for choice in product(inner, repeat=len(marks)):
                chosen.update(zip(marks, choice, strict=True))
                rule = expand((head, patterns, marked))
                if len(rule[2]) > rank or count_symbols(rule[1]) > _LONGEST:
                    return None
                if rule not in own[head]:
                    new[rule] = None
        return new if len(new) <= len(inner) + len(outer) + _SPARE_RULES else None

    for rule in counting(rules, _STEP, progress):
        for table in tables(rule):
            table[rule] = None
    size = -1
    while size != (size := len(own)):
        inner = sorted(own.keys() - starts, key=lambda s: (len(own[s]) * len(users[s]), s))
        for symbol in counting(inner, _STEP, progress, every=16):
            if (new := replacements(symbol)) is not None:
                for rule in [*own[symbol], *users[symbol]]:
                    for table in tables(rule):
                        del table[rule]
                del own[symbol]
                for rule in new:
                    for table in tables(rule):
                        table[rule] = None
    return with_short_names(Numbered(starts, [rule for each in own.values() for rule in each]))
