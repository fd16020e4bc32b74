"""Each class's definition, tried on the short words of a grammar's clauses.

A test that passes has found no violation among those words, which is no proof.
"""

from collections import defaultdict
from itertools import accumulate, combinations, islice, product

from .clauses import START, Recogniser, dimensions, filled, matches
from .trees import ARITY

KEPT = 40


def _least(tuples, count):
    return sorted(tuples, key=lambda each: (sum(map(len, each)), each))[:count]


def is_tree(text):
    missing = list(accumulate((ARITY[label] - 1 for label in text), initial=1))
    return missing[-1] == 0 and 0 not in missing[:-1]


class Evidence:
    """Each nonterminal's least tuples, built from the bottom up, and what they show."""

    def __init__(self, clauses, of_trees=False):
        self.clauses, self.of_trees, self.accepts = clauses, of_trees, Recogniser(clauses)
        self.yields = {name: [] for name in dimensions(clauses)}
        for _, (head, patterns, children) in product(range(6), clauses):
            kept = KEPT if len(children) == 1 else KEPT // 4
            below = product(*(self.yields[child][:kept] for child in children))
            new = {filled(patterns, sum(each, ())) for each in below}
            self.yields[head] = _least({*self.yields[head], *new}, KEPT)
        self.words = [word for (word,) in self.yields[START] if len(word) <= 30]

    def _fits(self, context, strings):
        return self.accepts(filled([context], strings)[0])

    def _is_a_cut(self, gaps):
        """In a tree, what lies between the strings of a stub is a whole subtree."""
        return not self.of_trees or all(map(is_tree, gaps))

    def _contexts_of(self, strings):
        around = "".join(f"{at}{string}" for at, string in enumerate(strings)) + str(len(strings))
        for word in self.words:
            for *before, last in matches(around, word):
                if self._is_a_cut(before[1:]):
                    yield "".join(f"{letters}{at}" for at, letters in enumerate(before)) + last

    def _is_kernel(self, name, strings):
        contexts = islice(self._contexts_of(strings), 200)
        return all(self._fits(c, other) for c in contexts for other in self.yields[name][:8])

    def is_congruential(self):
        own = self.yields.items()
        return all(self._is_kernel(name, each) for name, tuples in own for each in tuples[:4])

    def has_kernel(self, name):
        """Only its least tuples are tried, as the words show too few contexts of the others."""
        return any(self._is_kernel(name, each) for each in self.yields[name][:3])

    def _derivation_contexts(self, name):
        found = {(START, "0")}
        for _, (head, patterns, children) in product(range(3), self.clauses):
            for context in _least([c for own, c in found if own == head], 6):
                for place, child in enumerate(children):
                    options = [self.yields[each][:2] for each in children]
                    options[place] = [tuple(map(str, range(len(self.yields[child][0]))))]
                    inner = (filled(patterns, sum(each, ())) for each in product(*options))
                    found |= {(child, filled([context], each)[0]) for each in inner}
        return [context for own, context in found if own == name]

    def _describes(self, name, context):
        fitting = (strings for word in self.words for strings in matches(context, word))
        if self.of_trees:
            fitting = (strings for strings in fitting if is_tree("t".join(strings)))
        return all(self.accepts.derives(name, strings) for strings in fitting)

    def has_context(self, name):
        return any(self._describes(name, each) for each in self._derivation_contexts(name))

    def is_context_deterministic(self):
        pairs = ((name, each) for name in self.yields for each in self._derivation_contexts(name))
        return all(self._describes(*pair) for pair in pairs)

    def _cuts(self, dimension):
        """Each context and non-empty part. The gaps between a tuple's strings are not empty."""
        for word in (word for word in self.words[:24] if len(word) <= 14):
            for width in range(1, dimension + 1):
                for ends in _stub_ends(word, width - 1) if self.of_trees else _ends(word, width):
                    pieces = [word[i:j] for i, j in zip((0, *ends), (*ends, None), strict=True)]
                    outer = "".join(f"{each}{at}" for at, each in enumerate(pieces[:-1:2]))
                    if any(pieces[1::2]):
                        yield outer + pieces[-1], tuple(pieces[1::2])

    def is_substitutable(self, dimension=1, key=lambda context, part: context):
        """Parts that have one key somewhere fit each other's contexts. A key of None is no key."""
        contexts, groups = defaultdict(set), defaultdict(set)
        for context, part in self._cuts(dimension):
            contexts[part].add(context)
            groups[key(context, part)].add(part)
        groups.pop(None, None)
        return all(
            self._fits(context, part)
            for parts in groups.values()
            for context in set().union(*(contexts[part] for part in parts))
            for part in _least(parts, 8)
            if len(parts) > 1
        )


def _ends(word, width):
    return combinations(range(len(word) + 1), 2 * width)


def _stub_ends(word, rank):
    """A subtree, and so many subtrees within it that do not overlap."""
    subtrees = [(i, j) for i, j in _ends(word, 1) if is_tree(word[i:j])]
    for (start, end), cut in product(subtrees, combinations(subtrees, rank)):
        ends = (start, *sum(cut, ()), end)
        if list(ends) == sorted(ends):
            yield ends


def has_an_unpumpable_word(accepts, words, window=8):
    """Evidence that a language is not context-free: some word has no two factors to pump."""

    def pumps(word):
        for i, l in combinations(range(len(word) + 1), 2):
            for j, k in product(range(i, l + 1), repeat=2) if l - i <= window else ():
                if j <= k and k - j < l - i:
                    u, v, w, x, y = word[:i], word[i:j], word[j:k], word[k:l], word[l:]
                    if accepts(u + w + y) and accepts(u + v + v + w + x + x + y):
                        return True
        return False

    return not all(map(pumps, words))
