"""Membership in each kind of language that a file can hold, straight from its definition.

The languages of rules are least fixed points, which are computed on the parts of one example.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import product
from typing import cast

from distlearn import (
    Automaton,
    ConjunctiveGrammar,
    Context,
    ContextualFeatureGrammar,
    Grammar,
    LetterCounts,
    MultipleGrammar,
    Nonterminal,
    RewritingSystem,
    Symbol,
    Term,
    TreeGrammar,
    Word,
    WordList,
)
from distlearn.certificates.recogniser import Recogniser
from distlearn.graphs import reachable
from distlearn.trees.preorder import children_of, subtree_ends
from distlearn.work import Budget


def plainly_in(language: object, example: Hashable, budget: Budget) -> bool | None:
    """Whether the language has the example, or None if its kind has no short test.

    Only the tests that can take exponential time, or a high power of the size, spend the budget.
    """
    word = cast(Word, example)
    match language:
        case Grammar():
            return Recogniser(language, budget.progress).generates(word)
        case WordList():
            return word in language.members
        case Automaton():
            return _in_automaton(language, word)
        case LetterCounts(conditions, alphabet):
            return set(word) <= set(alphabet) and all(c.holds(Counter(word)) for c in conditions)
        case RewritingSystem():
            return _in_rewriting(language, word, budget)
        case ConjunctiveGrammar():
            return _in_conjunctive(language, word, budget)
        case ContextualFeatureGrammar():
            # An empty category fits any string, so the rules alone do not keep other tokens out.
            return set(word) <= set(language.alphabet) and _in_features(language, word, budget)
        case MultipleGrammar():
            return _in_multiple(language, word, budget)
        case TreeGrammar():
            return _in_trees(language, cast(Term, example), budget)
    return None


def _in_automaton(automaton: Automaton, word: Word) -> bool:
    state = 0
    for token in word:
        if token not in automaton.moves[state]:
            return False
        state = automaton.moves[state][token]
    return state in automaton.accepting


def _in_rewriting(system: RewritingSystem, word: Word, budget: Budget) -> bool:
    def steps(form: Word) -> list[Word]:
        budget.spend(len(form) * len(system.rules))
        return [
            form[:at] + right + form[at + len(left) :]
            for left, right in system.rules
            for at in range(len(form))
            if form[at : at + len(left)] == left
        ]

    return system.axiom in reachable([word], steps) if word else system.has_empty_word


def _in_conjunctive(grammar: ConjunctiveGrammar, word: Word, budget: Budget) -> bool:
    # j is in ends[X, i] just if X derives word[i:j]. That depends on no earlier i.
    ends: defaultdict[tuple[Symbol, int], set[int]] = defaultdict(set)
    ends.update({(token, at): {at + 1} for at, token in enumerate(word)})

    def ends_of(body: tuple[Symbol, ...], start: int) -> set[int]:
        reached = {start}
        for symbol in body:
            budget.spend(1 + len(reached))
            reached = set().union(*(ends[symbol, at] for at in reached))
        return reached

    for start in reversed(range(len(word) + 1)):
        grows = True
        while grows:
            grows = False
            for head, conjuncts in grammar.rules:
                found = set.intersection(*(ends_of(each, start) for each in conjuncts))
                grows |= not found <= ends[head, start]
                ends[head, start] |= found
    return any(len(word) in ends[start, 0] for start in grammar.starts)


def _in_features(grammar: ContextualFeatureGrammar, word: Word, budget: Budget) -> bool:
    features: defaultdict[tuple[int, int], set[Context]] = defaultdict(set)
    for i in reversed(range(len(word))):
        features[i, i + 1].update(*(x for x, token in grammar.lexical_rules if token == word[i]))
        for k in range(i + 2, len(word) + 1):
            budget.spend((k - i) * (1 + len(grammar.binary_rules)))
            for j, (x, y, z) in product(range(i + 1, k), grammar.binary_rules):
                if y <= features[i, j] and z <= features[j, k]:
                    features[i, k] |= x
    return Context((), ()) in features[0, len(word)] if word else grammar.has_empty_word


def _in_multiple(grammar: MultipleGrammar, word: Word, budget: Budget) -> bool:
    budget.spend(len(word) ** 3 // 20)
    factors = {word[i:j] for i in range(len(word) + 1) for j in range(i, len(word) + 1)}
    # None stands for any string that is no factor of the word: a later rule may still delete it.
    derived: defaultdict[Nonterminal, set[tuple[Word | None, ...]]] = defaultdict(set)

    def joined(pieces: list[Word | None]) -> Word | None:
        budget.spend(1 + len(pieces))
        whole = tuple(token for piece in pieces for token in piece or ())
        return whole if None not in pieces and whole in factors else None

    before = None
    while before != (before := sum(map(len, derived.values()))):
        for head, patterns, children in grammar.rules:
            for tuples in product(*(derived[child] for child in children)):
                strings = (
                    joined([(s,) if isinstance(s, str) else tuples[s[0]][s[1]] for s in pattern])
                    for pattern in patterns
                )
                derived[head].add(tuple(strings))
    return any((word,) in derived[start] for start in grammar.starts)


def _in_trees(grammar: TreeGrammar, tree: Term, budget: Budget) -> bool:
    # holes[A, n] has (n₁, …, nₖ) just if A(x₁, …, xₖ) derives what lies below n and above those.
    holes: defaultdict[tuple[object, int], set[tuple[int, ...]]] = defaultdict(set)
    ends = subtree_ends([arity for _, arity in tree.symbols])
    for node, own in enumerate(tree.symbols):
        holes[own, node] = {tuple(children_of(node, ends))}
    for node in reversed(range(len(tree.symbols))):
        grows = True
        while grows:
            grows = False
            for head, body in grammar.rules:
                # A match has the nodes that the rest of the body must cover, and its variables.
                matches: set[tuple[tuple[int, ...], tuple[tuple[int, int], ...]]] = {((node,), ())}
                for label, arity in body:
                    budget.spend(1 + len(matches))
                    if isinstance(label, int):
                        matches = {(nodes[1:], (*xs, (label, nodes[0]))) for nodes, xs in matches}
                    else:
                        symbol = (label, arity) if isinstance(label, str) else label
                        matches = {
                            (below + nodes[1:], xs)
                            for nodes, xs in matches
                            for below in holes[symbol, nodes[0]]
                        }
                found = {tuple(at for _, at in sorted(xs)) for _, xs in matches}
                grows |= not found <= holes[head, node]
                holes[head, node] |= found
    return any(holes[start, 0] for start in grammar.starts)
