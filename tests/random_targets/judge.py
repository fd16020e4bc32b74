"""Looks for a word on which a result and its target differ, without the learners' own teachers."""

from collections import defaultdict, deque
from itertools import islice, zip_longest
from random import Random

from distlearn import (
    Automaton,
    Grammar,
    MultipleGrammar,
    RewritingSystem,
    Term,
    TreeGrammar,
    Variable,
)
from distlearn.context_free.characteristic import rule_witnesses as context_free_witnesses
from distlearn.multiple.characteristic import rule_witnesses as multiple_witnesses

from .target import examples

WINDOW_WORDS = 1500
"""The window ends with the length at which the target has had this many words,"""
WINDOW_LENGTH = 22
"""or at this length."""
SEED = 7919
"""Not one that the learners draw with by default."""
DRAWS = 40
LONGEST_DRAW = 30
LONGEST_SPARSE_DRAW = 70
"""For a target whose window has fewer words than there are draws, such as the powers of two."""


def difference(target, result):
    """A word or a tree that only one of them has, or None if none was found.

    None is exact if the target is an automaton and the result an automaton or a right-linear
    grammar. Otherwise it means agreement on a window, on long words drawn from both, on a word for
    each of their rules, and on small changes to those.
    """
    if isinstance(target.language, Automaton) and (rules := right_linear_rules(result)):
        return exact_difference(target.language, *rules)
    found = window_difference(target.language, result)
    return drawn_difference(target, result) if found is None else found


def right_linear_rules(result):
    """The starts, and each rule as its head, its letters and its last nonterminal or None."""
    if isinstance(result, Automaton):
        result = result.to_grammar()
    if isinstance(result, Grammar):
        result = MultipleGrammar.from_grammar(result)
    if not isinstance(result, MultipleGrammar) or result.dimension > 1 or result.rank > 1:
        return None
    rules = []
    for head, (pattern,), children in result.rules:
        letters = tuple(symbol for symbol in pattern if isinstance(symbol, str))
        if pattern != letters + (Variable(0, 0),) * len(children):
            return None
        rules.append((head, letters, children[0] if children else None))
    return result.starts, rules


def exact_difference(automaton, starts, rules):
    """A shortest one, by a search of the product with the grammar's subset automaton.

    An item is the letters of a rule that are still to be read, and the nonterminal after them.
    """
    bodies = defaultdict(list)
    for head, letters, following in rules:
        bodies[head].append((letters, following))

    def closed(items):
        found, pending = set(items), list(items)
        while pending:
            letters, following = pending.pop()
            new = set() if letters else set(bodies[following]) - found
            found |= new
            pending += new
        return frozenset(found)

    alphabet = sorted({*automaton.alphabet, *(a for _, letters, _ in rules for a in letters)})
    first = (0, closed([((), start) for start in starts]))
    least, queue = {first: ()}, deque([first])
    while queue:
        state, items = pair = queue.popleft()
        if (state in automaton.accepting) != (((), None) in items):
            return least[pair]
        for letter in alphabet:
            moved = closed([(rest[1:], then) for rest, then in items if rest[:1] == (letter,)])
            following = (None if state is None else automaton.moves[state].get(letter), moved)
            if following not in least:
                least[following] = (*least[pair], letter)
                queue.append(following)
    return None


def window_difference(language, result):
    first = list(islice(examples(language, WINDOW_LENGTH), WINDOW_WORDS))
    bound = len(first[-1]) if len(first) == WINDOW_WORDS else WINDOW_LENGTH
    # Both lists are in one order, so they first part at a word that only one of them has.
    for ours, theirs in zip_longest(examples(language, bound), examples(result, bound)):
        if ours != theirs:
            return theirs if ours is None or ours in result else ours
    return None


def drawn_difference(target, result):
    rng, accepts = Random(SEED), target.new_function()
    is_sparse = len(list(islice(examples(target.language, WINDOW_LENGTH), DRAWS))) < DRAWS
    up_to = LONGEST_SPARSE_DRAW if is_sparse else LONGEST_DRAW
    probes = [*long_examples(target.language, up_to), *long_examples(result, up_to)]
    probes += [changed(rng, each) for each in probes if len(each)]
    probes = sorted(dict.fromkeys(probes), key=len)
    answers = zip(probes, result.accepts(probes), strict=True)
    return next((probe for probe, answer in answers if answer != accepts(probe)), None)


def long_examples(language, up_to):
    """Random draws. They seldom use a rule that gives few words, so each rule gets one too."""
    if isinstance(language, RewritingSystem):
        return []  # it has no way to draw
    if isinstance(language, Automaton):
        language = language.to_grammar()
    if isinstance(language, TreeGrammar):
        drawn = language.random_examples(DRAWS, seed=SEED, up_to=up_to)
        return [*drawn, *language.characteristic_sample()]
    drawn = language.random_words(DRAWS, seed=SEED, up_to=up_to)
    if isinstance(language, Grammar):
        return [*drawn, *context_free_witnesses(language)]
    if isinstance(language, MultipleGrammar):
        return [*drawn, *multiple_witnesses(language)]
    return drawn


def changed(rng, example):
    """With one letter or one node of one child dropped or doubled, or two of a kind exchanged."""
    is_tree = isinstance(example, Term)
    symbols = list(example.symbols if is_tree else example)
    at, other = rng.randrange(len(symbols)), rng.randrange(len(symbols))
    if (not is_tree or symbols[at][1] == 1) and rng.random() < 2 / 3:
        symbols[at : at + 1] = [symbols[at]] * rng.choice([0, 2])
    elif not is_tree or symbols[at][1] == symbols[other][1]:
        symbols[at], symbols[other] = symbols[other], symbols[at]
    return Term(symbols) if is_tree else tuple(symbols)
