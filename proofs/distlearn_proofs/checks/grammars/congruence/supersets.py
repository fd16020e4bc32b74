"""A grammar without self-embedding that has all the words of a given one."""

from distlearn import Grammar, Nonterminal, Rule, Symbol
from distlearn.graphs import grouped, strong_components
from distlearn_proofs.certificates.contexts.transduction import fresh_mark


def regular_superset(grammar: Grammar) -> Grammar:
    """Let a recursive call return to any place that makes it, and not only to its own.

    Nonterminals that are only left-recursive or only right-recursive keep their rules.

    >>> list(regular_superset(Grammar.from_text("S -> a S b | c")).words(2))
    [('c',), ('a', 'c'), ('c', 'b')]
    """
    bodies, mark = grouped(grammar.rules), fresh_mark(grammar)
    children = grouped((h, s) for h, body in grammar.rules for s in body if not isinstance(s, str))
    rules = []
    for group in map(set, strong_components(grammar.nonterminals, children.__getitem__)):
        own = [Rule(head, body) for head in sorted(group) for body in bodies[head]]
        if any(
            all(group.isdisjoint(b[cut]) for _, b in own) for cut in (slice(1, None), slice(-1))
        ):
            rules += own
            continue
        rules += [Rule(Nonterminal(each.name + mark), ()) for each in sorted(group)]
        for head, body in own:
            source, piece = head, list[Symbol]()
            for symbol in body:
                piece.append(symbol)
                if isinstance(symbol, Nonterminal) and symbol in group:
                    rules.append(Rule(source, tuple(piece)))
                    source, piece = Nonterminal(symbol.name + mark), []
            rules.append(Rule(source, (*piece, Nonterminal(head.name + mark))))
    return Grammar(grammar.starts, rules)
