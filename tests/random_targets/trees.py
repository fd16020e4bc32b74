"""Families of simple context-free tree grammars of rank 2 at most, with two nonterminals in a body.

A tree is written as its labels in preorder, and a label fixes its number of children. In a body,
a comma is the next variable. A stub is the tuple of the strings between its variables, so a rule
becomes a clause, and the witnesses and the recogniser for words serve for trees.
"""

from functools import partial
from itertools import accumulate, count

from distlearn import Nonterminal, Term, TreeGrammar
from distlearn.trees.rules import TreeRule

from . import context_free, substitutable
from .clauses import Clause, Recogniser, dimensions
from .target import DEEPEST_MATCH, counts, from_clauses, generator

LABELS = ("tuvwy", "abcdefghijklmnoz", "pqrs")
"""Those with no child, with one and with two."""
ARITY = {label: arity for arity, labels in enumerate(LABELS) for label in labels}


def tree_clause(head, body, ranks):
    symbols, numbers, children = iter(body), count(), []

    def subtree():
        symbol = next(symbols)
        if not symbol.isupper():
            return symbol + "".join(subtree() for _ in range(ARITY.get(symbol, 0)))
        children.append(symbol)
        first, *others = [str(next(numbers)) for _ in range(ranks[symbol] + 1)]
        return first + "".join(subtree() + number for number in others)

    return Clause(head, tuple(subtree().split(",")), "".join(children))


def clauses_of(rules):
    ranks = {head: body.count(",") for head, body in rules}
    if not all(symbol in ranks for _, body in rules for symbol in filter(str.isupper, body)):
        return None
    return [tree_clause(head, body, ranks) for head, body in rules]


def as_tree_grammar(clauses):
    widths, rules = dimensions(clauses), []
    for head, patterns, children in clauses:
        firsts = accumulate((widths[child] for child in children), initial=0)
        named = dict(zip(map(str, firsts), children, strict=False))
        variables, body = count(1), []
        for symbol in ",".join(patterns):
            if symbol in named:
                body.append((Nonterminal(named[symbol]), widths[named[symbol]] - 1))
            elif not symbol.isdigit():
                body.append((next(variables), 0) if symbol == "," else (symbol, ARITY[symbol]))
        rules.append(TreeRule(Nonterminal(head), tuple(body)))
    return TreeGrammar([Nonterminal("S")], rules)


def as_tree(text):
    return Term((label, ARITY[label]) for label in text)


def tree_function(clauses, language):
    recognises, symbols = Recogniser(clauses), set(ARITY.items())

    def accepts(tree):
        if len(tree) > DEEPEST_MATCH:
            return tree in language
        text = "".join([label for label, _ in tree.symbols])
        return symbols.issuperset(tree.symbols) and recognises(text)

    return accepts


def random_body(rng, rank, ranks):
    """Up to two nonterminals and one to three of a, b and p, over the variables and the leaf t."""
    arity = {**ARITY, **ranks, ",": 0}
    while True:
        names = context_free.random_word(rng, list(ranks), 1, 1, 1, 1, 2, 0)
        inner = names + context_free.random_word(rng, "aabbp", 1, 2, 2, 3)
        spare = 1 + sum(arity[symbol] - 1 for symbol in inner) - rank
        symbols = list(inner + "," * rank + "t" * spare)
        rng.shuffle(symbols)
        missing = list(accumulate((arity[symbol] - 1 for symbol in symbols), initial=1))
        if 0 <= spare <= 1 and min(missing[:-1]) > 0:
            return "".join(symbols)


def _random_ranks(rng):
    return dict(
        zip("AB", [rng.randint(1, 2), rng.randint(0, 2)][: rng.randint(1, 2)], strict=False)
    )


def _random_rules(rng, ranks):
    heads = context_free.random_heads(rng, list(ranks), 1)[rng.randint(0, 1) :]
    return [(head, random_body(rng, ranks[head], ranks)) for head in heads]


def _fresh_labels():
    """For each number of children, the labels that no random body has."""
    return [iter("uvwy"), iter("cde"), iter("qrs")]


def marked_kernels(rng):
    """Any rules, and for each nonterminal a rule A(x…) → m(x…) whose label occurs nowhere else.

    The environments of that stub are those in which A is derived, so it is a kernel of A. Or else
    S has a root label of its own, and any of its trees is a kernel: the 1-finite kernel property.
    """
    ranks, fresh = _random_ranks(rng), _fresh_labels()
    rules = [(name, next(fresh[rank]) + "," * rank) for name, rank in ranks.items()]
    if rng.random() < 0.5:
        return clauses_of([("S", "zA" + "t" * ranks["A"]), *rules, *_random_rules(rng, ranks)])
    start = [("S", next(fresh[0])), ("S", random_body(rng, 0, {"S": 0, **ranks}))]
    return clauses_of([*start, *rules, *_random_rules(rng, ranks)])


def marked_environments(rng):
    """Any rules, and for each nonterminal a rule S → A(u…) whose leaves occur nowhere else.

    Then □(u…) accepts just the stubs of A. At rank 0 the rule is S → z(A), and z(□) does. So the
    grammar has the strong 1-finite environment property.
    """
    ranks, leaves = _random_ranks(rng), _fresh_labels()[0]
    start = [
        ("S", name + next(leaves) * rank if rank else "z" + name) for name, rank in ranks.items()
    ]
    bases = [["t", "at"], [",", "a,", "p,t"], ["p,,", "pa,,", "bp,,"]]
    ends = [(name, rng.choice(bases[rank])) for name, rank in ranks.items() if rng.random() < 0.8]
    return clauses_of([*start, *ends, *_random_rules(rng, ranks)])


def three_arms(rng):
    """One node p, whose three arms grow together by loops that have labels of their own.

    Each loop grows the same two or three arms. So one arm fixes a stub that misses p, and an
    environment fixes one that has p up to the stubs of A, which are congruent. The language is
    substitutable, with the 1-finite kernel property, and □(t, u) describes A.
    """
    growing, labels = rng.sample(range(3), rng.choice([2, 3, 3])), iter(LABELS[1])
    rules = [("S", "Atu"), ("A", "p,,")]
    for _ in range(rng.randint(1, 2)):
        sizes = [rng.choice([1, 1, 2]) * (arm in growing) for arm in range(3)]
        top, left, right = ("".join(next(labels) for _ in range(size)) for size in sizes)
        rules.append(("A", f"{top}A{left},{right},"))
    return clauses_of(rules)


def chains(family):
    """A family of words, as trees whose nodes have one child. Each context is an environment.

    With S → Z(t) on top, the grammar keeps its kernels and its contexts, and substitutability.
    """

    def of_chains(rng):
        rules = [("S", "Zt")]
        for head, (pattern,), children in family(rng) or ():
            body = "".join(children[int(s)] if s.isdigit() else s for s in pattern)
            if any(ARITY.get(symbol) != 1 for symbol in filter(str.islower, body)):
                return None
            rules.append((head.replace("S", "Z"), body.replace("S", "Z") + ","))
        return clauses_of(rules)

    of_chains.__name__ = f"chains of {family.__name__}"
    return of_chains


def is_beyond_regular(target):
    """Evidence, as for words: it tells 6 repeats of a chain from 18."""
    return counts(target, letters=LABELS[1])


def _of(name, *families):
    make = partial(from_clauses, convert=as_tree_grammar, function=tree_function, example=as_tree)
    return generator(name, families, make, is_beyond_regular)


finite_kernel = _of(
    "tree-finite-kernel",
    *(marked_kernels, chains(context_free.confluent), marked_kernels, three_arms, marked_kernels),
)
finite_environment = _of(
    "tree-finite-context",
    *(marked_environments, chains(context_free.one_nonterminal), marked_environments),
    *(three_arms, marked_environments, chains(context_free.even_linear)),
)
substitutable_trees = _of(
    "tree-substitutable",
    *(three_arms, chains(substitutable.nested), chains(substitutable.two_nests)),
    *(three_arms, chains(substitutable.mirrored)),
)
