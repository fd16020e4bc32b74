"""Random self-embedding grammars of up to four nonterminals, and their words by brute force."""

from collections import Counter
from itertools import count, permutations
from random import Random

from distlearn import Grammar, Nonterminal, Rule, trim
from distlearn.graphs import reachable

NAMES = tuple(map(Nonterminal, "SABC"))
LETTERS = "abcd"
LONGEST_WINDOW = 60
"""A grammar that needs longer words to fill its window is left out."""


def passing(passes, seed):
    """Distinct grammars for which `passes(grammar)` is true, without end.

    Small grammars over many letters pass far more often. So the numbers of nonterminals (1 to 4)
    and of letters (2 to 4) are drawn first, and kept until a grammar of just that size passes.
    """
    random, seen = Random(seed), set()
    while True:
        nonterminals, letters = random.randint(1, 4), random.randint(2, 4)
        while True:
            grammar = draw(random, nonterminals, letters)
            if (len(grammar.nonterminals), len(grammar.alphabet)) != (nonterminals, letters):
                continue
            if is_self_embedding(grammar) and (key := _without_names(grammar)) not in seen:
                seen.add(key)
                if passes(grammar):
                    yield grammar
                    break


def draw(random, nonterminals, letters):
    """One to three rules for each nonterminal (two to four for a lone one), trimmed.

    A body has up to five symbols, and may be empty or a single nonterminal.
    """
    names, share = NAMES[:nonterminals], random.choice((0.25, 0.35, 0.5))

    def body():
        [length] = random.choices(range(6), (1, 3, 4, 5, 2, 1))
        kinds = (names if random.random() < share else LETTERS[:letters] for _ in range(length))
        return tuple(map(random.choice, kinds))

    sizes = (random.randint(1, 3) + (nonterminals == 1) for _ in names)
    rules = [Rule(head, body()) for head, n in zip(names, sizes, strict=True) for _ in range(n)]
    return trim(Grammar(names[:1], rules))


def is_self_embedding(grammar):
    """Whether A ⇒* uAv for some A and non-empty words u and v. The grammar must be trimmed."""
    solid = set(grammar.alphabet)
    for _ in grammar.nonterminals:
        solid |= {head for head, body in grammar.rules if solid.intersection(body)}

    def below(state):
        symbol, left, right = state
        return [
            (child, left or bool(solid & {*body[:at]}), right or bool(solid & {*body[at + 1 :]}))
            for head, body in grammar.rules
            if head == symbol
            for at, child in enumerate(body)
        ]

    heads = grammar.nonterminals
    return any((each, True, True) in reachable([(each, False, False)], below) for each in heads)


def _without_names(grammar):
    """The same value for grammars that differ only in their names and in the order of rules."""
    start, *others = grammar.nonterminals
    return min(
        tuple(sorted(tuple(map(order.index, (head, *body))) for head, body in grammar.rules))
        for names in permutations(others)
        for letters in permutations(grammar.alphabet)
        for order in [(start, *names, *NAMES, *letters)]
    )


def counted_words(grammar):
    """For each length in turn, the words as strings, with their numbers of trees. 2 means many."""
    table = {each: [] for each in grammar.nonterminals}

    def spelt(body, length):
        parts = {0: Counter([""])}
        for at, symbol in enumerate(body, 1):
            rows = [{}, {symbol: 1}] if isinstance(symbol, str) else table[symbol]
            room = length - sum(isinstance(each, str) for each in body[at:])
            is_last = all(isinstance(each, str) for each in body[at:])
            parts, before = {}, parts
            for size, starts in before.items():
                for more, ends in enumerate(rows):
                    if ends and (size + more == room if is_last else size + more <= room):
                        joined = parts.setdefault(size + more, Counter())
                        joined.update({u + v: starts[u] * ends[v] for u in starts for v in ends})
        return parts.get(length, {})

    for length in count():
        found = {each: {} for each in table}
        for rows in table.values():
            rows.append(None)
        # Unit rules and ε-rules make the words of one length depend on each other.
        while any(rows[length] != found[each] for each, rows in table.items()):
            for each, rows in table.items():
                rows[length] = found[each]
            sums = {each: Counter() for each in table}
            for head, body in grammar.rules:
                sums[head].update(spelt(body, length))
            found = {each: {w: min(n, 2) for w, n in sums[each].items()} for each in table}
        yield sum((Counter(found[start]) for start in grammar.starts), Counter())


def unambiguous_window(grammar, words=100, longest=LONGEST_WINDOW):
    """The least bound whose window has that many words, if none of them has two trees."""
    for length, trees in zip(range(longest + 1), counted_words(grammar), strict=False):
        if any(number > 1 for number in trees.values()):
            return None
        if (words := words - len(trees)) <= 0:
            return length
    return None
